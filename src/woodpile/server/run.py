"""Starting the server."""

from __future__ import annotations

import errno
import socket
from collections.abc import Callable
from contextlib import closing, suppress

import uvicorn

from woodpile.errors import WoodpileError
from woodpile.server import guard
from woodpile.server.app import create_app
from woodpile.server.store import Store, default_url
from woodpile.words import tr
from woodpile.words.typed import quoted

#: With no port given, the first of these that is free.
PORTS = range(8632, 8642)


def _listen(host: str, port: int | None) -> socket.socket:
    problem = ""
    for candidate in PORTS if port is None else [port]:
        try:
            return socket.create_server(
                (host, candidate), family=socket.AF_INET6 if ":" in host else socket.AF_INET
            )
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


def serve(host: str, port: int | None, database: str | None, ready: Callable[[str], None]) -> None:
    """Serves until interrupted. `ready` is given the address, once connections to it will be answered."""
    with _listen(host, port) as listener, closing(Store(database or default_url())) as store:
        address, bound = listener.getsockname()[:2]
        app = create_app(store, local=guard.is_loopback(address))
        config = uvicorn.Config(
            app, log_level="warning", ws_max_size=guard.MOST_BYTES, timeout_graceful_shutdown=3
        )
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
        ready(f"http://[{shown}]:{bound}/" if ":" in shown else f"http://{shown}:{bound}/")
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
