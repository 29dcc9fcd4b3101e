"""Sharing playouts among moves: in stages, after each of which those that are no longer in doubt drop out.

Stages count playouts and never time, so a search gives the same figures on any machine.
"""

from __future__ import annotations

from collections.abc import Callable
from math import hypot, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]

#: Samples come in rounds of one from each of so many independent chains.
CHAINS = 16
#: A 95% margin is so many standard errors: Student's t for that many chains.
MARGIN = 2.131
#: The first stage takes so small a part of the playouts, but no move drops out before so many rounds.
_FIRST_STAGE, _LEAST_ROUNDS = 10, 4
#: A move is out of the running when it is behind by so many standard errors, and its loss is known well
#: enough when that is so many.
_BEHIND, _MEASURED = 2.5, 25.0
#: A gap that varies by a usual payoff is given this share of the playouts as samples.
_SHARE = 0.5
#: One more sample might always have differed by so many usual payoffs.
_UNSEEN = 2.0
#: Finding a sample costs about as much as so many playouts, so that fewer moves than this are no quicker.
_LEAST_COST = 3
#: A usual payoff is taken to be at least this, even where nearly every deal is a draw.
LEAST_PAYOFF = 0.5


class Estimate(NamedTuple):
    """A mean, and its standard error."""

    mean: float
    error: float


def estimate(results: Numbers) -> Estimate:
    """Samples of one chain are alike, so the error is also worked out from the chains' own means."""
    by_chain = results.reshape(-1, CHAINS).mean(axis=0)
    variance = max(float(each.var(ddof=1)) / len(each) for each in (results, by_chain))
    return Estimate(float(results.mean()), variance**0.5)


def usual_payoff(mean_square: float) -> float:
    """The size of a usual payoff, from the mean of some payoffs' squares."""
    return max(LEAST_PAYOFF, sqrt(mean_square))


class Race:
    """Tries so many `moves`, which are known here by their places, with at most about so many `playouts`.

    `play` is given some of them and a number of rounds, and returns the chips that each won on each sample.
    The race is to tell the best so many `places` apart, in a game whose payoffs have a `usual` size.
    """

    def __init__(
        self,
        play: Callable[[list[int], int], list[int]],
        moves: int,
        playouts: int,
        places: int,
        usual: float,
    ) -> None:
        self._results = [np.empty(0) for _ in range(moves)]
        self._playouts, self._places, self._usual = playouts, places, usual
        self._behind: dict[int, Numbers] = {}
        #: The best of the moves that were tried on every sample.
        self.leader = 0
        running, done = list(range(moves)), 0
        rounds = max(_LEAST_ROUNDS, playouts // (_FIRST_STAGE * _round_cost(running)))
        rounds = max(1, min(rounds, playouts // _round_cost(running)))
        while rounds:
            chips = np.array(play(running, rounds), np.float64).reshape(-1, len(running))
            for move, column in zip(running, chips.T, strict=True):
                self._results[move] = np.concatenate([self._results[move], column])
            playouts -= rounds * _round_cost(running)
            done += rounds
            self.leader, *others = sorted(running, key=lambda move: -float(self._results[move].sum()))
            running = [self.leader]
            for move in others:
                if not self._is_settled(move, running):
                    running.append(move)
            if len(running) == 1 < moves:
                break
            running.sort()
            rounds = min(-(-done // 2), max(0, playouts) // _round_cost(running))

    def _is_settled(self, move: int, better: list[int]) -> bool:
        """Whether a move needs no more playouts, given the `better` ones that go on, from the best."""
        samples = len(self._results[move])
        gaps = [self._wary(self.gain(other, move), samples) for other in better]
        if sum(gap.mean > _BEHIND * gap.error for gap in gaps[: self._places]) == self._places:
            return True
        # The least error in all comes of giving each gap samples in proportion to its spread (Neyman).
        spread = min(gap.error for gap in gaps) * samples**0.5
        if samples > _SHARE * self._playouts * spread / self._usual:
            return True
        return self._varies(move) and gaps[0].mean > _MEASURED * gaps[0].error

    def _varies(self, move: int) -> bool:
        return bool(np.ptp(self._results[move]) or np.ptp(self._results[self.leader]))

    def _wary(self, gap: Estimate, samples: int) -> Estimate:
        """Allows for a result too rare to have shown in so many samples."""
        return Estimate(gap.mean, hypot(gap.error, _UNSEEN * self._usual / samples))

    def gain(self, move: int, other: int) -> Estimate:
        """How far a move is ahead of another, on the samples that both were tried on."""
        mine, theirs = self._results[move], self._results[other]
        return estimate(mine[: len(theirs)] - theirs[: len(mine)])

    def _beside_leader(self, move: int) -> Numbers:
        """Numbers, one for each sample, whose mean is how far a move is behind the leader.

        One that dropped out is measured through whichever of those that went on it is most like.
        """
        own, leader = self._results[move], self._results[self.leader]
        if len(own) == len(leader):
            return leader - own
        if move not in self._behind:
            ways = []
            for other, theirs in enumerate(self._results):
                if len(theirs) > len(own):
                    gaps = theirs[: len(own)] - own
                    ways.append(self._beside_leader(other) + gaps.mean())
                    # The fewer samples of this gap each count for more in the error.
                    ways[-1][: len(own)] += (gaps - gaps.mean()) * (len(leader) / len(own))
            self._behind[move] = min(ways, key=lambda way: float(way.var()))
        return self._behind[move]

    def loss(self, move: int) -> Estimate:
        """How far a move is behind the leader. One that dropped out is never put ahead."""
        gap = estimate(self._beside_leader(move))
        if move != self.leader and self._varies(move):
            gap = self._wary(gap, len(self._results[move]))
        return Estimate(max(0.0, gap.mean), gap.error)

    def chips(self, move: int) -> Estimate:
        """What the leader wins, less the move's loss."""
        leader = self._results[self.leader]
        error = estimate(leader - self._beside_leader(move)).error
        return Estimate(float(leader.mean()) - self.loss(move).mean, error)


def _round_cost(moves: list[int]) -> int:
    return CHAINS * max(_LEAST_COST, len(moves))
