"""Playing an experiment's blocks in slices: here, in other processes, or on a cluster."""

from __future__ import annotations

import os
import time
from collections import deque
from collections.abc import Generator
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from woodpile.lab.sums import Sums
from woodpile.table import Game, checks
from woodpile.words import language, speaking

if TYPE_CHECKING:
    from woodpile.lab.workers import Pending, Pool

#: Blocks are numbered below 2**32.
MOST_DEALS = 4 * 10**9
MOST_WORKERS = 256
#: Compiled loops ignore Ctrl-C, and a match is one such loop.
LONGEST_MATCH = 100_000

#: How long a slice should take, in seconds, and how many times the blocks played so far it may have.
_SLICE = 0.25
_GROWTH = 8
#: The slices in flight for each worker.
_AHEAD = 4

Result = TypeVar("Result")


@dataclass(frozen=True)
class Experiment(Generic[Result]):
    """So many deals, cut into numbered blocks that can be played anywhere, in any order."""

    seed: int
    deals: int
    block_length: int

    @property
    def blocks(self) -> int:
        return -(-self.deals // self.block_length)

    def deals_in(self, block: int) -> int:
        return min(self.block_length, self.deals - block * self.block_length)

    def participants(self) -> tuple[list[Game], list[str]]:
        """The games that are played, and the names of the bots."""
        raise NotImplementedError

    def play(self, blocks: range) -> list[Sums]:
        raise NotImplementedError

    def result(self, sums: list[Sums]) -> Result:
        """What follows from the sums of the first blocks, or of all."""
        raise NotImplementedError

    def run(self, workers: int = 1, cluster: str | None = None) -> Result:
        with closing(progress(self, workers, cluster)) as steps:
            return self.result(deque(steps, maxlen=1)[0])


def match_length(asked: int | None, usual: int) -> int:
    return checks.number("match_length", usual if asked is None else asked, 1, LONGEST_MATCH)


def cores() -> int:
    """How many this process may use."""
    found = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(found, MOST_WORKERS)


def _timed(experiment: Experiment[Result], spoken: str, blocks: range) -> tuple[list[Sums], float]:
    """A slice's sums, and the seconds that it took. An error is in the language that is `spoken`."""
    start = time.perf_counter()
    with speaking(spoken):
        return experiment.play(blocks), time.perf_counter() - start


def _pool(experiment: Experiment[Result], workers: int, cluster: str | None) -> AbstractContextManager[Pool]:
    from woodpile.lab import workers as pools

    work = partial(_timed, experiment, language())
    if cluster is None and workers == 1:
        return pools.alone(work)
    parcel = pools.packed(work, *experiment.participants())
    return pools.in_processes(parcel, workers) if cluster is None else pools.on_cluster(parcel, cluster)


def progress(
    experiment: Experiment[Result], workers: int, cluster: str | None = None
) -> Generator[list[Sums]]:
    """Yields the sums so far, empty at first, after each slice and several times a second while it waits.

    They are always those of the first so many blocks, so stopping early favours no quick or slow deal.
    Closing the generator ends the work.
    """
    blocks = experiment.blocks
    workers = min(checks.number("workers", workers, 1, MOST_WORKERS), blocks)
    total: list[Sums] = []
    flying: deque[Pending[tuple[list[Sums], float]]] = deque()
    start, size, spent = 0, 1, 0.0
    with _pool(experiment, workers, cluster) as pool:
        while flying or start < blocks:
            hands = pool.size()
            while start < blocks and len(flying) < (_AHEAD * hands if pool.apart else 1):
                # Slices shrink towards the end, so that the workers finish together.
                share = max((blocks - start) // (2 * hands), min(size, blocks // hands) // 4, 1)
                stop = start + (min(size, share) if pool.apart else size)
                flying.append(pool.submit(range(start, min(stop, blocks))))
                start = stop
            if (done := flying[0]()) is not None:
                flying.popleft()
                sums, seconds = done
                total = [a + b for a, b in zip(total, sums, strict=True)] if total else sums
                spent += seconds
                size = max(1, int(total[0].blocks * min(_GROWTH, _SLICE / max(spent, 1e-6))))
            yield total
