"""What a simulation found."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from woodpile.bots import caveats
from woodpile.lab.result import Reportable
from woodpile.lab.sums import Estimate
from woodpile.table import Game

if TYPE_CHECKING:
    from woodpile.lab.reports.document import Document


@dataclass(frozen=True)
class Report(Reportable):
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

    def _document(self, chosen: Sequence[str]) -> Document:
        from woodpile.lab.reports.results import of_report

        return of_report(self, self.deals, chosen)
