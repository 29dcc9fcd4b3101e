"""One socket's messages wait here, so that a slow socket holds up nobody else."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

TRY_AGAIN_LATER = 1013
#: A socket with more messages waiting is closed. Its client catches up when it connects again.
MOST_WAITING = 512


class Outbox:
    def __init__(self) -> None:
        #: `None` closes the socket.
        self._waiting: asyncio.Queue[str | None] = asyncio.Queue()

    def send(self, text: str) -> None:
        waiting = self._waiting.qsize()
        if waiting <= MOST_WAITING:
            self._waiting.put_nowait(text if waiting < MOST_WAITING else None)

    def close(self) -> None:
        """Closes the socket, after the messages that are waiting."""
        self._waiting.put_nowait(None)

    async def deliver(self, socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the latter is a send after the socket has closed
            while (text := await self._waiting.get()) is not None:
                await socket.send({"type": "websocket.send", "text": text})
            await socket.close(TRY_AGAIN_LATER)
