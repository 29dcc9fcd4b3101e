"""A live table: who is connected to it, and the one path by which it changes."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Callable, Collection, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from woodpile.app.table_state import OutOfDateError, TableState
from woodpile.errors import WoodpileError
from woodpile.server.guard.limits import LimitError
from woodpile.server.live import messages
from woodpile.server.live.outbox import Outbox
from woodpile.server.live.workers import WorkerError
from woodpile.server.storage.store import Change, StoreError
from woodpile.table.internals import rules_of
from woodpile.table.painter import Painter
from woodpile.words import language, speaking, tr

if TYPE_CHECKING:
    from woodpile.server.live.rooms import Rooms

_log = logging.getLogger("woodpile")
_RETRY_SECONDS = 2
#: How long the server that made a change has to itself, to move the bots that follow.
_HEAD_START_SECONDS = 3

#: Makes the next state of a table from the present one, perhaps with a new table, or refuses.
Transition = Callable[[TableState], TableState | tuple[TableState, TableState]]


class NoTableError(WoodpileError):
    def __init__(self) -> None:
        super().__init__(tr("There is no such table."))


@dataclass(eq=False)
class Guest:
    """One connection."""

    player: str | None
    client: str
    outbox: Outbox = field(default_factory=Outbox)
    language: str = field(default_factory=language)


class Room:
    table_state: TableState

    def __init__(self, table_id: str, rooms: Rooms) -> None:
        self.id = table_id
        self.guests: dict[Guest, Painter] = {}
        #: How many connections, requests and tasks keep the room open.
        self.users = 0
        self.loaded = False
        #: The client whose allowance the bots think on: the one that last made something happen.
        self.sponsor = ""
        #: For each other server, the seats that are connected to it, and until when to believe that.
        self.elsewhere: dict[str, tuple[set[int], float]] = {}
        self._rooms = rooms
        self._store = rooms.store
        self._lock = asyncio.Lock()
        self._away: list[int] = []
        self._announced: set[int] = set()
        self._bots_at_work = False
        self._bots_wait_until = 0.0

    # Who is here

    def connected(self) -> set[int]:
        """The seats that are connected to this server."""
        players = {guest.player for guest in self.guests}
        return {n for n, seat in enumerate(self.table_state.seats) if seat.player and seat.player in players}

    def here(self) -> set[int]:
        now = time.monotonic()
        return self.connected().union(*[seats for seats, until in self.elsewhere.values() if until > now])

    def _count_heads(self) -> bool:
        """Notes who is away, and returns whether that has changed."""
        if (connected := self.connected()) != self._announced:
            self._announced = connected
            self._rooms.announce(self)
        here, before = self.here(), self._away
        self._away = [n for n, seat in enumerate(self.table_state.seats) if seat.player and n not in here]
        return self._away != before

    def tell_presence(self, but: Guest | None = None) -> None:
        if self._count_heads():
            for guest in self.guests.keys() - {but}:
                guest.outbox.send(messages.presence(self._away))

    def admit(self, guest: Guest) -> None:
        self.guests[guest] = Painter(self.table_state.game)
        self.sponsor = self.sponsor or guest.client
        self.tell_presence(but=guest)
        self.show(guest)
        self._wake_bots()

    def dismiss(self, guest: Guest) -> None:
        self.guests.pop(guest, None)
        self.tell_presence()

    def show(self, guest: Guest, ack: str | None = None) -> None:
        self._send([guest], guest, ack)

    def reassure(self, guest: Guest, version: int) -> None:
        """Answers a guest who asks whether it has missed anything."""
        if version == self.table_state.version:
            guest.outbox.send(messages.presence(self._away))
        else:
            self.show(guest)

    def _send(self, guests: Collection[Guest], asker: Guest | None, ack: str | None) -> None:
        table_state = self.table_state
        for spoken in {guest.language for guest in guests}:
            with speaking(spoken):
                shared = messages.facts(table_state, self._away)
                for guest in guests:
                    if guest.language != spoken:
                        continue
                    if table_state.challenge and table_state.seat_of(guest.player) is None:
                        # Nobody watches a challenge, not even the device that its seat has moved from.
                        guest.outbox.hang_up()
                    else:
                        own_ack = ack if guest is asker else None
                        guest.outbox.send(
                            messages.table(table_state, shared, guest.player, self.guests[guest], own_ack)
                        )

    # Changes

    async def catch_up(self) -> None:
        """Takes in what other servers have done, or at first loads the table."""
        async with self._lock:
            await self._catch_up()

    async def _catch_up(self) -> None:
        if self.loaded:
            stored = await asyncio.to_thread(self._store.latest, self.table_state)
        else:
            stored = await asyncio.to_thread(self._store.load, self.id)
        if stored is None:
            raise NoTableError
        if not self.loaded:
            self.table_state, self.loaded = stored, True
        elif stored.version != self.table_state.version:
            self._bots_wait_until = time.monotonic() + _HEAD_START_SECONDS
            self._adopt(stored)

    def hear_of(self, version: int | None) -> None:
        """Catches up in the background with a version that another server has reached, or may have."""

        async def follow() -> None:
            with suppress(WoodpileError):
                async with self._lock:
                    if version is None or version > self.table_state.version:
                        await self._catch_up()

        if not self.loaded:
            version = None
        if version is None or version > self.table_state.version:
            self._in_background(follow())

    async def change(
        self,
        step: Transition,
        seen: int | None = None,
        asker: Guest | None = None,
        request: str | None = None,
        ack: str | None = None,
    ) -> None:
        """Makes a change, which is committed before anybody hears of it.

        `seen` is the version at which it was decided. `request` identifies it for good: if that has been
        applied before, the `asker` is only sent its `ack` again.
        """
        async with self._lock:
            if seen is not None and seen > self.table_state.version:
                await self._catch_up()
            while True:
                before = self.table_state
                try:
                    made = step(before)
                    after, opens = (made, None) if isinstance(made, TableState) else made
                    after = after._replace(version=before.version + 1)
                    await self._rooms.commit_queue.save(Change(before, after, request, opens))
                except WoodpileError as error:
                    if await self._was_applied(request, error):
                        if asker:
                            self.show(asker, ack)
                        return
                    if isinstance(error, OutOfDateError) and self.table_state is not before:
                        continue  # another server was first, and the change may still make sense
                    raise
                self._bots_wait_until = 0
                self._adopt(after, asker, ack)
                return

    async def _was_applied(self, request: str | None, error: WoodpileError) -> bool:
        """A request that fails may be a repeat, or its commit may have been made and then not confirmed."""
        try:
            applied = bool(request and await asyncio.to_thread(self._store.has_applied, self.id, request))
            if applied or isinstance(error, (OutOfDateError, StoreError)):
                await self._catch_up()
        except StoreError:
            if request and not isinstance(error, StoreError):
                raise  # there is no telling, so this is no time to call the request stale
            return False
        return applied

    def _adopt(self, table_state: TableState, asker: Guest | None = None, ack: str | None = None) -> None:
        reseated = table_state.seats is not self.table_state.seats
        self.table_state = table_state
        if reseated:
            self._count_heads()
        self._send(self.guests, asker, ack)
        self._wake_bots()

    # Bots

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        self.users += 1
        self._rooms.run(work).add_done_callback(lambda _task: self._rooms.release(self))

    def _wake_bots(self) -> None:
        """Bots play on when everybody has gone, so that whoever comes back finds a person's turn."""
        if not self._bots_at_work and self.table_state.due_bot:
            self._bots_at_work = True
            self._in_background(self._run_bots())

    async def _run_bots(self) -> None:
        failures = 0
        try:
            while name := self.table_state.due_bot:
                if (wait := self._bots_wait_until - time.monotonic()) > 0:
                    await asyncio.sleep(min(wait, 0.05))
                    continue
                try:
                    await self._play_bot(name, failures)
                    failures = 0
                except OutOfDateError:
                    continue
                except Exception as error:
                    # A bot that cannot move with one seed may with another.
                    failures += not isinstance(error, (LimitError, StoreError, WorkerError))
                    if not isinstance(error, WoodpileError):
                        _log.exception("a bot failed")
                        error = WoodpileError(tr("A bot failed to move. It will try again."))
                    if not self.guests:
                        return
                    for guest in self.guests:
                        guest.outbox.send(messages.refused(error))
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._bots_at_work = False

    async def _play_bot(self, name: str, attempt: int) -> None:
        """A run of a verb that repeats is made as one change, as a person's is."""
        start = ahead = self.table_state
        seat = start.deal.turn
        assert seat is not None
        while True:
            move = await self._rooms.think(self.sponsor, name, ahead.deal.view(seat), ahead.bot_seed(attempt))
            ahead = ahead.after_move(seat, move)
            if ahead.deal.turn != seat or not rules_of(start.game).book.repeats(move):
                break

        def step(now: TableState) -> TableState:
            if now.settled != start.settled or now.due_bot != name:
                raise OutOfDateError
            return now.with_deal(ahead.deal)

        await self.change(step)
