"""Starting the server."""

from __future__ import annotations

import errno
import gc
import socket
from collections.abc import Callable
from contextlib import closing, suppress

import uvicorn
from starlette.types import ASGIApp

from woodpile.errors import WoodpileError
from woodpile.server.application import create_app
from woodpile.server.guard import middleware
from woodpile.server.guard.addresses import (
    ServerAddresses,
    is_loopback,
    network_addresses,
    read_public_url,
    url_of,
)
from woodpile.server.storage.store import Store, default_url
from woodpile.words import tr
from woodpile.words.typed import quoted

#: With no port given, the first of these that is free.
PORTS = range(8632, 8642)
#: How long an idle connection is kept. A request that is sent just as the server closes one is lost, so this
#: is longer than proxies and clients usually keep theirs, and they close first.
_IDLE_SECONDS = 620


def _listen(host: str, port: int | None) -> socket.socket:
    problem = ""
    for candidate in PORTS if port is None else [port]:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            listener = socket.create_server((host, candidate), family=family)
            # Connections inherit this. Without it, a message that follows another closely is held back.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
        except (OSError, TypeError, UnicodeError) as error:
            taken = getattr(error, "errno", None) == errno.EADDRINUSE
            problem = (
                tr("port {port} is in use; choose another with --port", port=candidate)
                if taken
                else str(error)
            )
            if not taken:
                break
    raise WoodpileError(tr("Cannot listen at {host}: {problem}.", host=quoted(host), problem=problem))


def configuration(app: ASGIApp) -> uvicorn.Config:
    """Messages are not compressed: that would cost more than making them."""
    return uvicorn.Config(
        app,
        log_level="warning",
        ws_max_size=middleware.MOST_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=3,
    )


def serve(
    host: str,
    port: int | None,
    database: str | None,
    ready: Callable[[str], None],
    *,
    public_url: str | None = None,
    keep_days: int | None = None,
    invite: Callable[[list[str]], None] = lambda _addresses: None,
) -> None:
    """Serves until interrupted. `ready` is given the address, once connections to it will be answered.

    `invite` is then given the addresses that other devices can use, the likeliest first, if there are any.
    """
    public = None if public_url is None else read_public_url(public_url)
    with _listen(host, port) as listener, closing(Store(database or default_url())) as store:
        address, bound = listener.getsockname()[:2]
        local = is_loopback(address)
        own = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
        outer = [] if local else [own] if own == address else network_addresses(6 if ":" in own else 4)
        network = [url_of(each, bound) for each in outer]
        addresses = ServerAddresses(local, public, next(iter(network), None), host)
        server = uvicorn.Server(configuration(create_app(store, addresses=addresses, keep_days=keep_days)))
        ready(f"{url_of(own, bound)}/")
        if others := [public] if public else network:
            invite([f"{each}/" for each in others])
        # The collector need not scan what is loaded by now, and can run seldom: moves make few cycles.
        gc.freeze()
        gc.set_threshold(20_000)
        with suppress(KeyboardInterrupt):
            server.run([listener])
