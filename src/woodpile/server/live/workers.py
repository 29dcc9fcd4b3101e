"""Bots and other heavy work run in other processes: a compiled loop holds the GIL, and would stall every
table.
"""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from woodpile.bots import bot
from woodpile.errors import WoodpileError
from woodpile.table import Move, View
from woodpile.words import language, speaking, tr

T = TypeVar("T")

#: Four even on a small machine, so that a quick job shares a core with slow ones, and need not wait.
WORKERS = max(4, min(16, os.cpu_count() or 1))
_ATTEMPTS = 3


class WorkerError(WoodpileError):
    """The processes that were given a job kept dying."""


def _follow_parent() -> None:
    """Leaves Ctrl-C to the server, and ends this worker when the server is gone, however it went."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()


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
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[[], T]) -> tuple[T, float]:
        """A picklable job's result, in the caller's language, and the CPU seconds that it took."""
        for _attempt in range(_ATTEMPTS):
            if self._pool is None:
                self._pool = ProcessPoolExecutor(
                    WORKERS, multiprocessing.get_context("spawn"), _follow_parent
                )
            pool = self._pool
            try:
                return await asyncio.wrap_future(pool.submit(_timed, language(), job))
            except BrokenProcessPool:
                if self._pool is pool:
                    self._pool = None
        raise WorkerError(tr("The calculation was stopped before it ended. Try again."))

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
