"""Only one server may use a SQLite file, since a second would never hear of the first one's moves.

The server holds a lock on a file beside the database, which the system releases however the process ends,
and writes its address to another. The lock is a transaction on an empty database, which works on any system.
"""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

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
    note = Path(f"{path}.address")

    def publish(address: str) -> None:
        # On a full disk the server still runs, and a second start only fails to name it.
        with suppress(OSError, WoodpileError):
            write_file(note, address.encode()) if address else note.unlink()

    with ExitStack() as stack:
        try:
            lock = stack.enter_context(closing(sqlite3.connect(f"{path}.lock", 0.2, isolation_level=None)))
            _acquire(lock, note)
        except sqlite3.Error as error:
            raise StoreError(tr("Cannot open the database: {problem}.", problem=error)) from None
        stack.callback(publish, "")
        publish("")
        yield publish


def _acquire(lock: sqlite3.Connection, note: Path) -> None:
    deadline = time.monotonic() + _WAIT_SECONDS
    while time.monotonic() < deadline:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
        with suppress(OSError):
            raise AlreadyServedError(note.read_text("utf-8"))
    raise StoreError(tr("Another Woodpile is using this database, and does not answer. Stop it first."))
