"""Notifications between the servers that share a PostgreSQL database, by its LISTEN and NOTIFY.

A notification only says which table to load again. Each server also repeats its own every few seconds, so
losing one causes no more than a short delay. A connection can also die without closing, so a server that has
heard nothing sends a notification to itself, and connects again if that does not arrive.
"""

from __future__ import annotations

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from woodpile.errors import WoodpileError
from woodpile.server.storage.store import CHANNEL, Store

_log = logging.getLogger("woodpile")
_WAIT_SECONDS = 1
#: After so long with no notification, the connection is taken to be dead.
SILENT_SECONDS = 10.0
_PROBE = "probe"


class Notifications:
    def __init__(self, store: Store, receive: Callable[[str], None], connected: Callable[[], None]) -> None:
        """`receive` is given each notification. `connected` is called whenever some may have been missed."""
        self._store = store
        self._receive = receive
        self._connected = connected
        self._loop = asyncio.get_running_loop()
        self._unsent: list[str] = []
        self._sending: asyncio.Task[None] | None = None
        self._closed = threading.Event()
        self._heard = time.monotonic()
        self._listener = threading.Thread(target=self._keep_listening, name="notifications", daemon=True)
        self._listener.start()

    @property
    def hearing(self) -> bool:
        """Whether notifications are arriving. If not, this server's tables miss the others' moves."""
        return time.monotonic() - self._heard < SILENT_SECONDS

    def publish(self, text: str) -> None:
        self._unsent.append(text)
        if self._sending is None:
            self._sending = asyncio.create_task(self._send())

    async def _send(self) -> None:
        try:
            while self._unsent:
                texts, self._unsent = self._unsent, []
                with suppress(WoodpileError):
                    await asyncio.to_thread(self._store.notify, texts)
        finally:
            self._sending = None

    def _keep_listening(self) -> None:
        failed = False
        while not self._closed.is_set():
            try:
                # A new pool makes a new connection. Those in the engine's may have died with the last one.
                pooled = self._store.database.engine.pool.recreate().connect()
                driver: Any = pooled.driver_connection
                pooled.detach()
                with closing(driver):
                    driver.autocommit = True
                    driver.execute(f"LISTEN {CHANNEL}")
                    failed = False
                    self._listen(driver)
            except Exception as error:
                if not failed and not self._closed.is_set():
                    _log.warning("lost the database's notifications; trying again: %s", type(error).__name__)
                failed = True
                self._closed.wait(_WAIT_SECONDS)

    def _listen(self, driver: Any) -> None:
        self._loop.call_soon_threadsafe(self._connected)
        began = time.monotonic()
        while not self._closed.is_set():
            silence = time.monotonic() - max(began, self._heard)
            if silence > SILENT_SECONDS:
                raise TimeoutError
            if silence > SILENT_SECONDS / 3 or self._heard < began:
                self._loop.call_soon_threadsafe(self.publish, _PROBE)
            for notice in driver.notifies(timeout=min(_WAIT_SECONDS, SILENT_SECONDS / 10)):
                self._heard = time.monotonic()
                if notice.payload != _PROBE:
                    self._loop.call_soon_threadsafe(self._receive, notice.payload)

    def close(self) -> None:
        self._closed.set()
        self._listener.join(2 * _WAIT_SECONDS)
