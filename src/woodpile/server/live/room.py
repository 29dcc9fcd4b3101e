"""A live table: who is connected to it, and the one path by which it changes."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Callable, Collection, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from woodpile.app import table_messages
from woodpile.app.bot_turns import BotTurn
from woodpile.app.errors import NoTableError, OutOfDateError
from woodpile.app.table_state import TableState
from woodpile.bots.own import BotError
from woodpile.errors import WoodpileError
from woodpile.server.live.fair_queue import Asker
from woodpile.server.live.outbox import Outbox
from woodpile.server.live.waiting import AbandonedError, unless
from woodpile.server.live.workers import WorkerError
from woodpile.server.storage.store import Change, StoreError
from woodpile.table import Move
from woodpile.table.painter import Painter
from woodpile.words import language, speaking, tr

if TYPE_CHECKING:
    from woodpile.server.live.rooms import Rooms

_log = logging.getLogger("woodpile")
_RETRY_SECONDS = 2
#: After another server has changed a table, this one waits so long for it to move the bots that follow.
_OTHER_SERVER_SECONDS = 3

#: Makes the next state of a table from the present one, perhaps with a new table, or refuses.
Transition = Callable[[TableState], TableState | tuple[TableState, TableState]]


@dataclass(eq=False)
class Connection:
    """One open socket. `player` identifies the person, and `client` the address that the limits count."""

    player: str | None
    client: str
    outbox: Outbox = field(default_factory=Outbox)
    language: str = field(default_factory=language)

    @property
    def asker(self) -> Asker:
        return Asker(self.client, self.player)


class Room:
    """A table that is in use on this server. `Rooms.use` opens one."""

    table_state: TableState

    def __init__(self, table_id: str, rooms: Rooms) -> None:
        self.id = table_id
        self.connections: dict[Connection, Painter] = {}
        #: How many connections, requests and tasks keep the room open.
        self.users = 0
        self.loaded = False
        #: The person whose work the bots' thinking counts as: the one who last changed the table.
        self.charged: Asker | None = None
        #: For each other server, the seats that are connected to it, and until when to believe that.
        self.remote_seats: dict[str, tuple[set[int], float]] = {}
        self._rooms = rooms
        self._store = rooms.store
        self._lock = asyncio.Lock()
        self._away: list[int] = []
        self._announced: set[int] = set()
        self._bots_running = False
        self._bots_wait_until = 0.0
        #: Set when the table changes or somebody leaves, either of which may make a bot's search pointless.
        self._changed = asyncio.Event()

    # Who is here

    def connected(self) -> set[int]:
        """The seats that are connected to this server."""
        players = {connection.player for connection in self.connections}
        return {n for n, seat in enumerate(self.table_state.seats) if seat.player and seat.player in players}

    def present(self) -> set[int]:
        """The seats that are connected to any server."""
        now = time.monotonic()
        return self.connected().union(*[seats for seats, until in self.remote_seats.values() if until > now])

    def _update_away(self) -> bool:
        """Notes who is away, and returns whether that has changed."""
        if (connected := self.connected()) != self._announced:
            self._announced = connected
            self._rooms.announce(self)
        present, before = self.present(), self._away
        self._away = [n for n, seat in enumerate(self.table_state.seats) if seat.player and n not in present]
        return self._away != before

    def send_presence(self, but: Connection | None = None) -> None:
        if self._update_away():
            for connection in self.connections.keys() - {but}:
                connection.outbox.send(table_messages.presence(self._away))

    def connect(self, connection: Connection) -> None:
        self.connections[connection] = Painter(self.table_state.game)
        self.charged = self.charged or connection.asker
        self.send_presence(but=connection)
        self._send_table(connection)
        self._start_bots()

    def disconnect(self, connection: Connection) -> None:
        self.connections.pop(connection, None)
        self._changed.set()
        self.send_presence()

    def _send_table(self, connection: Connection, ack: str | None = None) -> None:
        self._send([connection], connection, ack)

    async def sync(self, connection: Connection, version: int) -> None:
        """Answers a page that asks whether the table is still at `version`."""
        if version > self.table_state.version:
            await self.catch_up()
        if version == self.table_state.version:
            connection.outbox.send(table_messages.presence(self._away))
        else:
            self._send_table(connection)

    def _send(self, connections: Collection[Connection], asker: Connection | None, ack: str | None) -> None:
        table_state = self.table_state
        for spoken in {connection.language for connection in connections}:
            with speaking(spoken):
                shared = table_messages.shared_part(table_state, self._away)
                for connection in connections:
                    if connection.language != spoken:
                        continue
                    if not table_state.admits(connection.player):
                        # A challenge's seat has moved to another device, so this one may see no more.
                        connection.outbox.close()
                    else:
                        own_ack = ack if connection is asker else None
                        connection.outbox.send(
                            table_messages.table(
                                table_state, shared, connection.player, self.connections[connection], own_ack
                            )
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
            self._bots_wait_until = time.monotonic() + _OTHER_SERVER_SECONDS
            self._publish(stored)

    def catch_up_later(self, version: int | None) -> None:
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
        transition: Transition,
        seen: int | None = None,
        asker: Connection | None = None,
        request: str | None = None,
        ack: str | None = None,
    ) -> None:
        """Makes a change, which is committed before anybody is sent it.

        `seen` is the version on which the request was based, and `request` is its key in the database. If
        that key has been applied before, the `asker` is only sent its `ack` again.
        """
        async with self._lock:
            if seen is not None and seen > self.table_state.version:
                await self._catch_up()
            while True:
                before = self.table_state
                try:
                    made = transition(before)
                    after, opens = (made, None) if isinstance(made, TableState) else made
                    after = after._replace(version=before.version + 1)
                    await self._rooms.commit_queue.save(Change(before, after, request, opens))
                except WoodpileError as error:
                    if await self._was_applied(request, error):
                        if asker:
                            self._send_table(asker, ack)
                        return
                    if isinstance(error, OutOfDateError) and self.table_state is not before:
                        continue  # another server was first, and the change may still make sense
                    raise
                self._bots_wait_until = 0
                self._publish(after, asker, ack)
                return

    async def _was_applied(self, request: str | None, error: WoodpileError) -> bool:
        """Whether a request that failed is in the database all the same.

        It may be a repeat, or its commit may have been made and then not confirmed.
        """
        try:
            applied = bool(request and await asyncio.to_thread(self._store.has_applied, self.id, request))
            if applied or isinstance(error, (OutOfDateError, StoreError)):
                await self._catch_up()
        except StoreError:
            if request and not isinstance(error, StoreError):
                raise  # it may have been applied, so report the database's failure and not the refusal
            return False
        return applied

    def _publish(
        self, table_state: TableState, asker: Connection | None = None, ack: str | None = None
    ) -> None:
        """Takes a committed state as the present one, sends it to everybody and starts the bots."""
        reseated = table_state.seats is not self.table_state.seats
        self.table_state = table_state
        self._changed.set()
        if reseated:
            self._update_away()
        self._send(self.connections, asker, ack)
        self._start_bots()

    # Bots

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        self.users += 1
        self._rooms.start_task(work).add_done_callback(lambda _task: self._rooms.release(self))

    def _start_bots(self) -> None:
        if not self._bots_running and self.table_state.bot_to_move:
            self._bots_running = True
            self._in_background(self._run_bots())

    async def _run_bots(self) -> None:
        failures = 0
        try:
            while self.table_state.bot_to_move:
                if (wait := self._bots_wait_until - time.monotonic()) > 0:
                    await asyncio.sleep(min(wait, 0.05))
                    continue
                try:
                    await self._play_bot(failures)
                    failures = 0
                except OutOfDateError:
                    continue
                except AbandonedError:
                    if not self._is_awaited():
                        return
                except Exception as error:
                    # A bot that cannot move with one seed may with another.
                    failures += not isinstance(error, (StoreError, WorkerError))
                    if isinstance(error, BotError) or not isinstance(error, WoodpileError):
                        # The cause may name a piece in the bot's hand, so only the log has it.
                        _log.error("a bot failed: %s", error, exc_info=not isinstance(error, BotError))
                        error = WoodpileError(tr("A bot failed to move. It will try again."))
                    if not self.connections:
                        return
                    for connection in self.connections:
                        connection.outbox.send(table_messages.refused(error))
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._bots_running = False

    async def _play_bot(self, attempt: int) -> None:
        turn = BotTurn(self.table_state, attempt, self._rooms.opponents)
        while not turn.finished:
            move = turn.instant_move()
            turn.play(await self._search(turn) if move is None else move)
        await self.change(turn.apply)

    def _is_awaited(self) -> bool:
        """Whether anybody waits for the bots. Friends who play by turns do, even when none is connected."""
        people = [seat for seat in self.table_state.seats if seat.player and not seat.bot]
        return bool(self.connections) or len(people) > 1

    async def _search(self, turn: BotTurn) -> Move:
        async def pointless() -> None:
            while self._is_awaited() and not turn.is_stale(self.table_state):
                self._changed.clear()
                await self._changed.wait()

        if not self._is_awaited():
            raise AbandonedError
        asker = self.charged or Asker("")
        return await unless(
            pointless(), self._rooms.workers.bot_move(asker, turn.bot, turn.view(), turn.seed())
        )
