"""Only one server may use a SQLite file, since a second would never hear of the first one's moves.

The server holds a lock on a file beside the database, which the system releases however the process ends,
and writes its address to another.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from woodpile.errors import WoodpileError
from woodpile.files import write_file
from woodpile.server.storage.database import StoreError, sqlite_path
from woodpile.words import tr

#: How long to wait for a server that holds the lock, but is only starting or is already stopping.
_WAIT_SECONDS = 60


class AlreadyServedError(WoodpileError):
    """Another server has the database, and answers at `address`."""

    def __init__(self, address: str) -> None:
        message = tr(
            "Woodpile is already running at {address} (to change its options, stop it first).",
            address=address,
        )
        super().__init__(message)
        self.address = address


@contextmanager
def sole_server(database: str) -> Iterator[Callable[[str], None]]:
    """Claims a database, and gives a function that tells later comers this server's address.

    Give that function an empty address when the server begins to stop. A later comer then waits to take over.
    """
    path = sqlite_path(database)
    if path is None:
        yield lambda _address: None
        return
    lock, note = FileLock(f"{path}.lock"), Path(f"{path}.address")

    def publish(address: str) -> None:
        # On a full disk the server still runs, and a second start only fails to name it.
        with suppress(OSError, WoodpileError):
            write_file(note, address.encode()) if address else note.unlink()

    _acquire(lock, note)
    try:
        publish("")
        yield publish
    finally:
        publish("")
        lock.release()


def _acquire(lock: FileLock, note: Path) -> None:
    deadline = time.monotonic() + _WAIT_SECONDS
    while time.monotonic() < deadline:
        try:
            lock.acquire(timeout=0.2)
            return
        except Timeout:
            with suppress(OSError):
                raise AlreadyServedError(note.read_text("utf-8")) from None
        except OSError as error:
            raise StoreError(tr("Cannot open the database: {problem}.", problem=error.strerror)) from None
    raise StoreError(tr("Another Woodpile is using this database, and does not answer. Stop it first."))
