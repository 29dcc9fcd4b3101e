"""What a simulation found."""

from __future__ import annotations

from dataclasses import dataclass, field

from woodpile.bots import caveats
from woodpile.lab.sums import Estimate
from woodpile.table import Game


@dataclass(frozen=True)
class Report:
    """The result of `simulate`. Payoffs are in chips a deal.

    `mean_payoffs` has the seats as they sit, and `mean_payoffs_from_dealer` has each deal's dealer first.
    Each mean has a 95% interval, `(low, high)`, in the matching list of `intervals`. These treat whole
    matches as the independent samples, and are infinite if there was only one.

    `measures` has every figure by its name, such as "dealer.wins" or "draws", as `(mean, low, high)`.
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
    measures: dict[str, Estimate] = field(default_factory=dict, repr=False)

    @property
    def caveats(self) -> list[str]:
        """A sentence for each bot that was not trained on the rules that it played, or has no weights."""
        return caveats(self.bots, [self.game])
