"""The family of the banking games, and the option that both have."""

from __future__ import annotations

from typing import Final

from woodpile.authoring import Family, Number, mark
from woodpile.rulebook.banking.shared.rules import HIGHEST_BET

BANKING: Final = Family(
    mark("Banking games"),
    mark("Quick games against a banker, rebuilt from very little. Start with Bất. Chips are only a score."),
)

MAX_BET: Final = Number(
    "max_bet",
    default=3,
    title=mark("Highest bet"),
    text=mark("The most chips that a player may bet on a deal."),
    sources=(),
    low=1,
    high=HIGHEST_BET,
)
