"""The server's worker processes. A compiled loop holds the GIL, so in the server it would stall every table.

There are two lanes, each with its own workers and its own `FairQueue`, so that light work never waits for
heavy work. The heavy lane's workers have a lower priority than the server.
"""

from __future__ import annotations

import asyncio
import sys
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from functools import partial
from importlib import import_module
from typing import Any, TypeVar

import loky
import psutil

from woodpile.bots import bot
from woodpile.bots.own import BotError
from woodpile.bots.playing import legal_choice
from woodpile.errors import WoodpileError
from woodpile.rulebook.registry import registered
from woodpile.server.live.fair_queue import Asker, FairQueue
from woodpile.table import Move, View
from woodpile.words import language, speaking, tr
from woodpile.workers.parcel import sending
from woodpile.workers.pool import ProcessPool

T = TypeVar("T")

#: One person can use every core. The two further workers are those that a `FairQueue` keeps for others.
HEAVY_WORKERS = min(16, loky.cpu_count()) + 2
LIGHT_WORKERS = 3
_ATTEMPTS = 3
#: A job that nobody waits for may run on for so long, which is about what it costs to replace its worker.
_GRACE_SECONDS = 1.0
#: This halves a worker's share of a busy core. With much less, any other program would starve the hints.
_NICENESS = 3


class WorkerError(WoodpileError):
    """A job was not done, because its workers kept dying or the server is stopping."""


def choose(name: str, view: View, seed: int) -> Move:
    """A bot's move. It is here so that a worker need import no more of the server than this."""
    try:
        player = bot(name, seed)
    except WoodpileError as error:  # it may name the host's files, which the table must not be told
        raise BotError(str(error)) from None
    return legal_choice(view, player, name)


def _timed(spoken: str, job: Callable[[], T]) -> tuple[T, float]:
    start = time.process_time()
    with speaking(spoken):
        return job(), time.process_time() - start


def _get_ready(heavy: bool) -> None:
    """A new worker's first job, so that a spare one has loaded its code by the time it is needed."""
    if heavy:
        process = psutil.Process()
        windows = sys.platform == "win32"
        process.nice(psutil.BELOW_NORMAL_PRIORITY_CLASS if windows else min(19, process.nice() + _NICENESS))
    import_module("woodpile.app.review" if heavy else "woodpile.app.pages")


class _Worker:
    """A pool of one process, so that it can die or be killed without harm to the others' jobs."""

    def __init__(self, heavy: bool) -> None:
        self.games = registered()
        self.pool = ProcessPool(1, sending(self.games))
        self.pool.submit(_get_ready, heavy)


class Lane:
    """Workers that start when they are first needed, and the queue for them."""

    def __init__(self, size: int, heavy: bool) -> None:
        self.queue = FairQueue(size)
        self._size = size
        self._heavy = heavy
        self._workers: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self._closed = False

    async def run(self, asker: Asker, job: Callable[[], T]) -> T:
        """The result of a picklable job, in the caller's language. It is repeated if its worker dies.

        If the caller is cancelled, a job that is waiting never starts, and one that is running is stopped.
        """
        async with self.queue.turn(asker) as turn:
            for _attempt in range(_ATTEMPTS):
                start = time.monotonic()
                try:
                    result, seconds = await self._attempt(job)
                except BrokenExecutor:
                    continue
                else:
                    start = time.monotonic() - seconds
                    return result
                finally:
                    # A job that fails or is stopped reports no CPU time, so it is charged by the clock.
                    turn.seconds += time.monotonic() - start
        raise WorkerError(tr("The calculation was stopped before it ended. Try again."))

    async def _attempt(self, job: Callable[[], T]) -> tuple[T, float]:
        if self._closed:
            raise WorkerError(tr("The server is stopping. Try again when it is back."))
        worker = self._take_worker()
        running: Future[tuple[T, float]] | None = None
        try:
            running = worker.pool.submit(_timed, language(), job)
            await _ended(running)
            if self._closed:
                raise BrokenExecutor
            return running.result()
        except asyncio.CancelledError:
            if running is not None:
                await _ended(running, _GRACE_SECONDS)
            raise
        finally:
            if running is not None and running.done() and not isinstance(running.exception(), BrokenExecutor):
                self._idle.append(worker)
            else:
                self._dismiss(worker)

    def _take_worker(self) -> _Worker:
        """After a game is registered, new workers that know it take over."""
        games = registered()
        for stale in [worker for worker in self._idle if worker.games != games]:
            self._idle.remove(stale)
            self._dismiss(stale)
        worker = self._idle.pop() if self._idle else self._start_worker()
        # Once jobs overlap, a spare is kept ready, so that the next person need not wait for one to start.
        if not self._idle and 1 < len(self._workers) < self._size:
            self._idle.append(self._start_worker())
        return worker

    def _start_worker(self) -> _Worker:
        self._workers.add(worker := _Worker(self._heavy))
        return worker

    def _dismiss(self, worker: _Worker) -> None:
        if worker in self._workers:
            self._workers.remove(worker)
            asyncio.get_running_loop().run_in_executor(None, worker.pool.kill)

    def close(self) -> None:
        """Kills the workers. Every job that is running or waiting raises a `WorkerError`."""
        self._closed = True
        while self._workers:
            self._workers.pop().pool.kill()


async def _ended(running: Future[Any], seconds: float | None = None) -> None:
    """Waits for a job to end, or for so many seconds, and never cancels it."""
    ended = asyncio.wrap_future(running)
    ended.add_done_callback(asyncio.Future.exception)  # the caller reads any error from `running`
    await asyncio.wait([ended], timeout=seconds)


class Workers:
    """`light` is for jobs that take a moment, such as a rule page, and `heavy` for those that search."""

    def __init__(self) -> None:
        self.light = Lane(LIGHT_WORKERS, heavy=False)
        self.heavy = Lane(HEAVY_WORKERS, heavy=True)

    async def bot_move(self, asker: Asker, name: str, view: View, seed: int) -> Move:
        return await self.heavy.run(asker, partial(choose, name, view, seed))

    def close(self) -> None:
        self.light.close()
        self.heavy.close()
