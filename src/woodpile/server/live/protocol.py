"""uvicorn's WebSockets, made to let go of a client that has stopped reading.

uvicorn closes a socket that misses its pings, but closing waits until all that was written has been sent.
To a client that does not read, that is never, and its seat would never be shown as away.
"""

from __future__ import annotations

import asyncio
from typing import cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

#: A socket is dropped when the system's buffer for it has been too full for a message for so long.
STALLED_SECONDS = 10.0


class ImpatientProtocol(WebSocketsSansIOProtocol):
    _stalled: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # With this, `pause_writing` is called as soon as anything is left unsent.
        cast(asyncio.Transport, transport).set_write_buffer_limits(0)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stalled = self.loop.call_later(STALLED_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_timer()

    def shutdown(self) -> None:
        super().shutdown()
        if self._stalled:
            self.transport.abort()

    def _stop_timer(self) -> None:
        if self._stalled:
            self._stalled.cancel()
            self._stalled = None
