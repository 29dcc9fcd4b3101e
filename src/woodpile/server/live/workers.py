"""Bots and other heavy work run in other processes: a compiled loop holds the GIL, and would stall every
table.
"""

from __future__ import annotations

import asyncio
import os
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import TypeVar

from woodpile.bots import bot
from woodpile.engine.definition import Definition
from woodpile.errors import WoodpileError
from woodpile.rulebook.registry import registered
from woodpile.table import Move, View
from woodpile.words import language, speaking, tr
from woodpile.workers.parcel import sending
from woodpile.workers.pool import ProcessPool

T = TypeVar("T")

#: Four even on a small machine, so that a quick job shares a core with slow ones, and need not wait.
WORKERS = max(4, min(16, os.cpu_count() or 1))
_ATTEMPTS = 3


class WorkerError(WoodpileError):
    """The processes that were given a job kept dying."""


def _timed(spoken: str, job: Callable[[], T]) -> tuple[T, float]:
    start = time.process_time()
    with speaking(spoken):
        return job(), time.process_time() - start


def choose(name: str, view: View, seed: int) -> Move:
    """A bot's move. It is here so that a worker need import no more of the server than this."""
    return bot(name, seed).choose(view)


class Workers:
    """A pool of workers. They start when they are first needed, and again if one of them dies."""

    def __init__(self) -> None:
        self._pool: ProcessPool | None = None
        self._games: list[Definition] = []

    def _current_pool(self) -> ProcessPool:
        """After a game is registered, new workers that know it take over."""
        games = registered()
        if self._pool is None or games != self._games:
            if self._pool is not None:
                self._pool.retire()
            self._pool, self._games = ProcessPool(WORKERS, sending(games)), games
        return self._pool

    async def run(self, job: Callable[[], T]) -> tuple[T, float]:
        """A picklable job's result, in the caller's language, and the CPU seconds that it took."""
        for _attempt in range(_ATTEMPTS):
            pool = self._current_pool()
            try:
                return await asyncio.wrap_future(pool.submit(_timed, language(), job))
            except BrokenExecutor:
                if self._pool is pool:
                    self._pool = None
        raise WorkerError(tr("The calculation was stopped before it ended. Try again."))

    def close(self) -> None:
        if self._pool is not None:
            self._pool.close()
