"""Exact sums over blocks of deals, and the estimates that follow from them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import NamedTuple

from woodpile.lab.tally import Tally

_Z95 = 1.959963984540054


class Estimate(NamedTuple):
    """A mean over deals, and its 95% interval."""

    mean: float
    low: float
    high: float


class Played(NamedTuple):
    """A deal that is kept for a record. `number` is its place in its block."""

    dealt: list[int]
    dealer: int
    carry: int
    number: int
    steps: list[int]


def _student_95(freedom: int) -> float:
    """The 97.5th percentile of Student's t: exact for 1 to 3, then Fisher's expansion (within 0.1%)."""
    if freedom < 4:
        return (12.706205, 4.302653, 3.182446)[freedom - 1]
    z = _Z95
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    # The built-in `sum` rounds differently from Python 3.12 on, which would change a report's last digits.
    return reduce(add, (term / float(freedom**power) for power, term in enumerate(terms)))


@dataclass(frozen=True)
class Sums:
    """A `Tally` as a value. All are integers, so the order of adding up makes no difference.

    The blocks are the independent samples: within one, a deal depends on those before it.
    """

    blocks: int
    deals: int
    deals_squared: int
    columns: tuple[int, ...]
    #: The deals themselves, in the order of adding up, if they are to be recorded.
    kept: tuple[Played, ...] = ()

    @classmethod
    def of(cls, tally: Tally, kept: Sequence[Played] = ()) -> Sums:
        return cls(tally.rows, tally.deals, tally.deals_squared, tuple(tally.sums()), tuple(kept))

    def __add__(self, other: Sums) -> Sums:
        return Sums(
            self.blocks + other.blocks,
            self.deals + other.deals,
            self.deals_squared + other.deals_squared,
            tuple(a + b for a, b in zip(self.columns, other.columns, strict=True)),
            self.kept + other.kept,
        )

    def total(self, column: int) -> int:
        return self.columns[3 * column]

    def _variance(self, column: int) -> float:
        """That of total ÷ deals, a ratio since the last block can be short."""
        total, squares, by_deals = self.columns[3 * column : 3 * column + 3]
        # The sum over blocks of (its total − mean × its deals)², times deals² to keep it whole.
        scatter = squares * self.deals**2 - 2 * total * self.deals * by_deals + total**2 * self.deals_squared
        return scatter * self.blocks / ((self.blocks - 1) * self.deals**4)

    def mean(self, column: int) -> Estimate:
        """A column's mean, with Student's interval. One block gives no interval."""
        mean = self.total(column) / self.deals
        if self.blocks < 2:
            return Estimate(mean, -math.inf, math.inf)
        margin = _student_95(self.blocks - 1) * math.sqrt(self._variance(column))
        return Estimate(mean, mean - margin, mean + margin)

    def count(self, column: int) -> Estimate:
        """The mean of something that is never negative. What was never seen has no known upper bound."""
        mean, low, high = self.mean(column)
        return Estimate(mean, max(low, 0.0), high if mean else math.inf)

    def share(self, column: int) -> Estimate:
        """The share of deals in which something happened, with Wilson's interval, which suits rare things.

        It takes as many independent deals as would give the variance that was seen between blocks: at most
        the deals that were played, and only one a block if no variance was seen.
        """
        share = self.total(column) / self.deals
        if self.blocks < 2:
            return Estimate(share, 0.0, 1.0)
        variance = self._variance(column)
        deals = min(self.deals, share * (1 - share) / variance) if variance else self.blocks
        spread = _student_95(self.blocks - 1) ** 2 / deals
        middle = (share + spread / 2) / (1 + spread)
        margin = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
        return Estimate(share, middle - margin if share else 0.0, middle + margin if share < 1 else 1.0)

    def p_value(self, column: int) -> float:
        """For a column of paired differences, the chance of a total so far from 0 if their signs were luck.

        This is the normal form of the sign-flip test. Unlike Student's, it cannot be swayed by a few
        blocks that happen to agree.
        """
        total, squares = self.columns[3 * column : 3 * column + 2]
        return math.erfc(abs(total) / math.sqrt(2 * squares)) if total else 1.0


def holm(p_values: Sequence[float]) -> list[float]:
    """The p-values of many tests, raised by Holm's method to allow for how many there are."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[index]))
        adjusted[index] = highest
    return adjusted
