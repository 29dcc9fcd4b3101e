"""Bots think in other processes: a compiled loop holds the GIL, and would stall every table."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from woodpile.bots import bot
from woodpile.table import Move, View

_MOST_WORKERS = 4
_ATTEMPTS = 3


def _follow_parent() -> None:
    """Leaves Ctrl-C to the server, and ends this worker when the server is gone, however it went."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()


def _choose(name: str, view: View) -> Move:
    return bot(name).choose(view)


class Thinkers:
    """A pool of workers that is started again if one of them dies."""

    def __init__(self) -> None:
        self._pool = self._new_pool()

    @staticmethod
    def _new_pool() -> ProcessPoolExecutor:
        workers = min(_MOST_WORKERS, os.cpu_count() or 1)
        return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _follow_parent)

    async def choose(self, name: str, view: View) -> Move:
        for _attempt in range(_ATTEMPTS - 1):
            pool = self._pool
            try:
                return await asyncio.wrap_future(pool.submit(_choose, name, view))
            except BrokenProcessPool:
                if self._pool is pool:
                    self._pool = self._new_pool()
        return await asyncio.wrap_future(self._pool.submit(_choose, name, view))

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
