"""Live tables: who is connected to each, and the one path by which a table changes."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from woodpile.errors import WoodpileError
from woodpile.server import messages
from woodpile.server.sitting import Sitting
from woodpile.server.store import OutOfDateError, Store
from woodpile.server.thinkers import Thinkers
from woodpile.words import language, speaking, tr

_log = logging.getLogger("woodpile")
_RETRY_SECONDS = 2


@dataclass(eq=False)
class Guest:
    """One connection. Messages wait in its `outbox`, so that a slow one holds up nobody else."""

    seat: int | None
    language: str = field(default_factory=language)
    outbox: asyncio.Queue[str] = field(default_factory=asyncio.Queue)


class Room:
    def __init__(self, sitting: Sitting, store: Store, thinkers: Thinkers) -> None:
        self.sitting = sitting
        self.guests: set[Guest] = set()
        self._store = store
        self._thinkers = thinkers
        self._lock = asyncio.Lock()
        self._changed = asyncio.Event()
        self._bots = asyncio.create_task(self._run_bots())

    def close(self) -> None:
        self._bots.cancel()

    def show(self, guest: Guest) -> None:
        with speaking(guest.language):
            guest.outbox.put_nowait(messages.table(self.sitting, guest.seat))

    async def handle(self, guest: Guest, text: str | bytes) -> None:
        try:
            request = messages.read_request(text)
            seat = guest.seat
            if seat is None:
                raise WoodpileError(tr("You are only watching this table."))
            if request.type == "check":
                guest.outbox.put_nowait(messages.checked(request, self._objection(seat, request.move)))
            elif request.type == "move":
                await self._change(request.version, lambda now: now.after_move(seat, request.move))
            elif request.type == "undo":
                await self._change(request.version, lambda now: now.after_undo(seat))
            else:
                await self._change(request.version, Sitting.after_next_deal)
        except WoodpileError as error:
            guest.outbox.put_nowait(messages.refused(error))

    def _objection(self, seat: int, move: str) -> str:
        try:
            self.sitting.after_move(seat, move)
        except WoodpileError as error:
            return str(error)
        return ""

    async def _change(self, version: int, change: Callable[[Sitting], Sitting]) -> None:
        """Makes a change that was decided at `version`. It is saved before anybody hears of it."""
        async with self._lock:
            if version != self.sitting.version:
                raise OutOfDateError(tr("The table has moved on; look again."))
            after = change(self.sitting)
            try:
                await asyncio.to_thread(self._store.save, self.sitting, after)
            except OutOfDateError:
                stored = await asyncio.to_thread(self._store.load, after.id)
                self._adopt(stored or self.sitting)
                raise
            self._adopt(after)

    def _adopt(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self._changed.set()
        for guest in self.guests:
            self.show(guest)

    async def _run_bots(self) -> None:
        while True:
            self._changed.clear()
            turn = self.sitting.deal.turn
            name = None if turn is None else self.sitting.seats[turn].bot
            if turn is None or name is None:
                await self._changed.wait()
                continue
            try:
                await self._play_bot(name, turn)
            except OutOfDateError:
                continue
            except Exception as error:
                if not isinstance(error, WoodpileError):
                    _log.exception("a bot failed")
                    error = WoodpileError(tr("A bot failed to move. It will try again."))
                for guest in self.guests:
                    guest.outbox.put_nowait(messages.refused(error))
                await asyncio.sleep(_RETRY_SECONDS)

    async def _play_bot(self, name: str, seat: int) -> None:
        """A run of a verb that repeats is made as one change, as a person's is."""
        start = self.sitting
        after = start
        while True:
            move = await self._thinkers.choose(name, after.deal.view(seat))
            after = after.after_move(seat, move)
            if after.deal.turn != seat or not start.game._rules.book.repeats(move):
                break
        await self._change(start.version, lambda _now: after)


class Rooms:
    """The rooms that have guests. Everything else is in the store."""

    def __init__(self, store: Store, thinkers: Thinkers) -> None:
        self._store = store
        self._thinkers = thinkers
        self._open: dict[str, Room] = {}

    @asynccontextmanager
    async def enter(self, sitting: Sitting, player: str | None) -> AsyncIterator[tuple[Room, Guest]]:
        room = self._open.get(sitting.id)
        if room is None:
            room = self._open[sitting.id] = Room(sitting, self._store, self._thinkers)
        guest = Guest(room.sitting.seat_of(player))
        room.guests.add(guest)
        try:
            room.show(guest)
            yield room, guest
        finally:
            room.guests.remove(guest)
            if not room.guests:
                room.close()
                del self._open[sitting.id]
