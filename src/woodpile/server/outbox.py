"""One socket's messages wait here, so that a slow socket holds up nobody else."""

from __future__ import annotations

import asyncio
from collections import deque
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

TRY_AGAIN_LATER = 1013
#: A socket with more messages waiting is closed. Its client catches up when it connects again.
MOST_WAITING = 512


class Outbox:
    def __init__(self) -> None:
        #: `None` closes the socket.
        self._waiting: deque[str | None] = deque()
        self._idle: asyncio.Future[None] | None = None

    def send(self, text: str | None) -> None:
        if len(self._waiting) <= MOST_WAITING:
            self._waiting.append(text if len(self._waiting) < MOST_WAITING else None)
        if self._idle and not self._idle.done():
            self._idle.set_result(None)

    def hang_up(self) -> None:
        """Closes the socket, after the messages that are waiting."""
        self.send(None)

    async def deliver(self, socket: WebSocket) -> None:
        loop = asyncio.get_running_loop()
        with suppress(WebSocketDisconnect, RuntimeError):  # the latter is a send after the socket has closed
            while True:
                if not self._waiting:
                    self._idle = loop.create_future()
                    await self._idle
                if (text := self._waiting.popleft()) is None:
                    break
                await socket.send({"type": "websocket.send", "text": text})
            await socket.close(TRY_AGAIN_LATER)
