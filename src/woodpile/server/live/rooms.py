"""The rooms that are in use on this server, and what they share. Everything else is in the store."""

from __future__ import annotations

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any

from woodpile.app.opponents import SHIPPED, Opponents
from woodpile.errors import WoodpileError
from woodpile.server.live.room import Room
from woodpile.server.live.workers import Workers
from woodpile.server.storage.commit_queue import CommitQueue
from woodpile.server.storage.notifications import Notifications
from woodpile.server.storage.store import Store, StoreError
from woodpile.words import tr

_log = logging.getLogger("woodpile")
_HEARTBEAT_SECONDS = 5
#: After missing this many heartbeats a server is taken to be gone, and its players to be away.
_MISSED_HEARTBEATS = 3
_DAY = 24 * 3600
_UNSTARTED_DAYS = 30
_EXPIRY_SECONDS = 3600


class Rooms:
    def __init__(
        self, store: Store, workers: Workers, keep_days: int | None = None, opponents: Opponents = SHIPPED
    ) -> None:
        """Tables that nobody has changed for `keep_days` are deleted."""
        self.store = store
        self.commit_queue = CommitQueue(store)
        self.workers = workers
        self.opponents = opponents
        self._open: dict[str, Room] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._name = secrets.token_hex(8)
        self._notifications = (
            Notifications(store, self._on_notification, self._on_reconnect)
            if store.database.postgres
            else None
        )
        if self._notifications:
            self.start_task(self._send_heartbeats())
        self.start_task(self._expire(keep_days))

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        if self._notifications:
            self._notifications.close()
        self.commit_queue.close()

    def check(self) -> None:
        """Raises a `StoreError` if the tables here cannot follow what other servers do."""
        if self._notifications and not self._notifications.hearing:
            raise StoreError(tr("The database’s notifications do not arrive."))

    def start_task(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    @asynccontextmanager
    async def use(self, table_id: str) -> AsyncIterator[Room]:
        """Keeps a table's room open, and brings it up to date first.

        The room is registered before the table is loaded, so that it misses no notification meanwhile.
        """
        room = self._open.get(table_id)
        first = room is None
        if room is None:
            room = self._open[table_id] = Room(table_id, self)
        room.users += 1
        try:
            await room.catch_up()
            if first and self._notifications:
                self._notifications.publish(f"who {table_id} 0")
            yield room
        finally:
            self.release(room)

    def release(self, room: Room) -> None:
        room.users -= 1
        if not room.users:
            del self._open[room.id]

    # Servers that share a database send each other three kinds of notification:
    #   moved TABLE VERSION               a change has been committed;
    #   here TABLE VERSION SERVER SEATS   these seats are connected to that server;
    #   who TABLE 0                       every server with this table open should send "here".

    def announce(self, room: Room) -> None:
        """Tells the other servers which of a room's seats are connected here."""
        if self._notifications and room.loaded:
            seats = " ".join(map(str, room.connected()))
            self._notifications.publish(f"here {room.id} {room.table_state.version} {self._name} {seats}")

    def _on_notification(self, text: str) -> None:
        kind, table_id, version, *more = text.split()
        room = self._open.get(table_id)
        if room is None:
            return
        if kind == "who":
            self.announce(room)
            return
        room.catch_up_later(int(version))
        if kind == "here" and more[0] != self._name:
            until = time.monotonic() + _MISSED_HEARTBEATS * _HEARTBEAT_SECONDS
            room.remote_seats[more[0]] = (set(map(int, more[1:])), until)
            if room.loaded:
                room.send_presence()

    def _on_reconnect(self) -> None:
        for room in self._open.values():
            room.catch_up_later(None)
            if self._notifications:
                self._notifications.publish(f"who {room.id} 0")

    async def _send_heartbeats(self) -> None:
        while True:
            await asyncio.sleep(_HEARTBEAT_SECONDS)
            for room in self._open.values():
                if room.connections:
                    self.announce(room)
                    room.send_presence()

    async def _expire(self, keep_days: int | None) -> None:
        while True:
            now = time.time()
            oldest = None if keep_days is None else now - keep_days * _DAY
            try:
                while await asyncio.to_thread(self.store.expire, now - _UNSTARTED_DAYS * _DAY, oldest):
                    pass
            except WoodpileError as error:
                _log.warning("old tables were not deleted: %s", error)
            await asyncio.sleep(_EXPIRY_SECONDS)
