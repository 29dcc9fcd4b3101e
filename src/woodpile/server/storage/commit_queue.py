"""Commits the tables' changes. Those that arrive during one commit share the next, and so its wait for
the disk.
"""

from __future__ import annotations

import asyncio
from concurrent.futures import ThreadPoolExecutor

from woodpile.errors import WoodpileError
from woodpile.server.storage.database import BusyError
from woodpile.server.storage.store import Change, Store
from woodpile.words import language, speaking

_MOST_AT_ONCE = 500

_Waiting = tuple[Change, str, "asyncio.Future[None]"]


class CommitQueue:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "commits")
        self._waiting: list[_Waiting] = []
        self._writing: asyncio.Task[None] | None = None

    def save(self, change: Change) -> asyncio.Future[None]:
        """Returns a future that is done when the change is on the disk, or has the error that refused it."""
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((change, language(), saved))
        if self._writing is None:
            self._writing = asyncio.create_task(self._write())
        return saved

    async def _write(self) -> None:
        try:
            while batch := self._waiting[:_MOST_AT_ONCE]:
                del self._waiting[:_MOST_AT_ONCE]
                errors = await asyncio.wrap_future(self._thread.submit(self._commit, batch))
                for (_change, _language, saved), error in zip(batch, errors, strict=True):
                    if not saved.done():
                        saved.set_exception(error) if error else saved.set_result(None)
        finally:
            self._writing = None

    def _commit(self, batch: list[_Waiting]) -> list[Exception | None]:
        try:
            with speaking(batch[0][1]):
                # Every server writes its tables in the same order, which avoids deadlocks.
                self._store.save(sorted([change for change, _, _ in batch], key=lambda c: c.after.id))
        except Exception as error:
            if len(batch) == 1 or self._fails_all(error):
                return [error] * len(batch)
            return self._commit_singly(batch)
        return [None] * len(batch)

    def _commit_singly(self, batch: list[_Waiting]) -> list[Exception | None]:
        """Tries each change alone, so that one table's error does not fail the others."""
        errors: list[Exception | None] = []
        for each in batch:
            errors += errors[-1:] if errors and isinstance(errors[-1], BusyError) else self._commit([each])
        return errors

    def _fails_all(self, error: Exception) -> bool:
        """Whether the fault is the database's, so that trying each change alone would only take longer."""
        if isinstance(error, BusyError):
            return True
        try:
            self._store.check()
        except WoodpileError:
            return True
        return False

    def close(self) -> None:
        """Finishes the commit that is under way. Nobody has been told of the changes that still wait."""
        if self._writing:
            self._writing.cancel()
        self._thread.shutdown()
