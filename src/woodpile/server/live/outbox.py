"""Messages that a socket cannot take at once wait here, so that a slow socket holds up nobody else."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from woodpile.server.live.protocol import AT_ONCE

TRY_AGAIN_LATER = 1013
#: A socket with more messages waiting is closed. Its client catches up when it connects again.
MOST_WAITING = 512


class Outbox:
    def __init__(self) -> None:
        #: `None` closes the socket.
        self._waiting: asyncio.Queue[str | None] = asyncio.Queue()
        #: Set only while nothing waits or is being sent, so that no message overtakes another.
        self._at_once: Callable[[str], bool] | None = None

    def send(self, text: str) -> None:
        if self._at_once and self._at_once(text):
            return
        self._at_once = None
        waiting = self._waiting.qsize()
        if waiting <= MOST_WAITING:
            self._waiting.put_nowait(text if waiting < MOST_WAITING else None)

    def close(self) -> None:
        """Closes the socket, after the messages that are waiting."""
        self._at_once = None
        self._waiting.put_nowait(None)

    async def deliver(self, socket: WebSocket) -> None:
        at_once = socket.scope.get("extensions", {}).get(AT_ONCE, {}).get("send")
        with suppress(WebSocketDisconnect, RuntimeError):  # the latter is a send after the socket has closed
            while True:
                self._at_once = at_once if self._waiting.empty() else None
                if (text := await self._waiting.get()) is None:
                    break
                await socket.send({"type": "websocket.send", "text": text})
            await socket.close(TRY_AGAIN_LATER)
