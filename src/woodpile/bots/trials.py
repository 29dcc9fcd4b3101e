"""The compiled half of `master`'s playouts: many deals that wait for the network together."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.encoding.rows import Rows
from woodpile.encoding.tables import advance
from woodpile.engine import bits
from woodpile.engine.observing.observer import Observer
from woodpile.engine.rng import Random
from woodpile.engine.sight import Sight
from woodpile.engine.state import NONE, OVER


@final
class Trials:
    """Plays each of `moves` out on every sample, which is a dealt pack and the steps so far.

    All moves meet the same luck on a sample. While `rows` has any, `step` wants an action for each.
    `chips` then has the seat's results, sample by sample.
    """

    def __init__(
        self,
        observers: list[Observer],
        sight: Sight,
        samples: list[tuple[list[int], list[int]]],
        moves: list[int],
        rows: Rows,
        key: int,
    ) -> None:
        self.rows: Final = rows
        self.chips: Final = bits.zeros(len(samples) * len(moves))
        self._observers: Final = observers
        self._sight: Final = sight
        self._samples: Final = samples
        self._moves: Final = moves
        self._luck: Final = [Random(key) for _ in observers]
        #: Each observer's trial, or `NONE`; and the next trial to begin.
        self._trials: Final = bits.zeros(len(observers))
        self._next: i64 = 0
        rows.keep(0)
        for lane in range(len(observers)):
            self._begin(lane)
            self._go_on(lane)

    def _begin(self, lane: int) -> None:
        self._trials[lane] = NONE
        if self._next < len(self.chips):
            trial: int = self._next
            self._trials[lane] = trial
            self._next += 1
            observer = self._observers[lane]
            dealt, steps = self._samples[trial // len(self._moves)]
            self._luck[lane].select(trial // len(self._moves), 0)
            observer.begin(vec[i64](dealt), self._sight.dealer, self._sight.carry)
            for step in steps:
                observer.apply(step)
            observer.apply(self._moves[trial % len(self._moves)])

    def _go_on(self, lane: int) -> None:
        observer = self._observers[lane]
        while self._trials[lane] != NONE:
            advance(observer, self._luck[lane], True, None)
            if observer.state.turn != OVER:
                self.rows.add(observer)
                return
            self.chips[self._trials[lane]] = observer.state.ledger.payoffs[self._sight.seat]
            self._begin(lane)

    def step(self, actions: list[int]) -> None:
        self.rows.keep(0)
        row = 0
        for lane, observer in enumerate(self._observers):
            if self._trials[lane] != NONE:
                observer.apply(actions[row])
                row += 1
                self._go_on(lane)
