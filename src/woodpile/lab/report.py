"""What a simulation found."""

from __future__ import annotations

import math
from dataclasses import dataclass

from woodpile.lab.tally import Tally
from woodpile.table import Game

_Z95 = 1.959963984540054


@dataclass(frozen=True)
class Report:
    """The result of `simulate`. Payoffs are in chips a deal.

    `mean_payoffs` has the seats as they sit, and `mean_payoffs_from_dealer` has each deal's dealer first.
    Each mean has a 95% interval, `(low, high)`, in the matching list of `intervals`. These treat whole
    matches as the independent samples, and are infinite if there was only one.
    """

    game: Game
    bots: list[str]
    seed: int
    match_length: int
    deals: int
    matches: int
    moves: int
    mean_payoffs: list[float]
    intervals: list[tuple[float, float]]
    mean_payoffs_from_dealer: list[float]
    intervals_from_dealer: list[tuple[float, float]]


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
    return sum(term / float(freedom**power) for power, term in enumerate(terms))


def _interval(tally: Tally, column: int) -> tuple[float, float]:
    """The interval of chips ÷ deals, a ratio since matches can differ in length."""
    if tally.matches < 2:
        return -math.inf, math.inf
    chips, deals = tally.chips[column], tally.deals
    # The sum over matches of (its chips − mean × its deals)², times deals² to keep it whole.
    scatter = (
        tally.chips_squared[column] * deals**2
        - 2 * chips * deals * tally.chips_by_deals[column]
        + chips**2 * tally.deals_squared
    )
    error = math.sqrt(scatter * tally.matches / (tally.matches - 1) / deals**4)
    margin = _student_95(tally.matches - 1) * error
    return chips / deals - margin, chips / deals + margin


def summarise(tally: Tally, game: Game, bots: list[str], seed: int, match_length: int) -> Report:
    means = [chips / tally.deals for chips in tally.chips]
    intervals = [_interval(tally, column) for column in range(len(means))]
    seats = game.seats
    return Report(
        game=game,
        bots=bots,
        seed=seed,
        match_length=match_length,
        deals=tally.deals,
        matches=tally.matches,
        moves=tally.moves,
        mean_payoffs=means[:seats],
        intervals=intervals[:seats],
        mean_payoffs_from_dealer=means[seats:],
        intervals_from_dealer=intervals[seats:],
    )
