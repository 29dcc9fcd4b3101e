"""Numbers about games: many deals played by bots."""

from woodpile.lab.chances import Odds, odds
from woodpile.lab.comparison import Comparison, Difference, compare
from woodpile.lab.duel import Standing, arena
from woodpile.lab.fitting.answer import fit
from woodpile.lab.report import Report
from woodpile.lab.simulation import simulate
from woodpile.lab.sums import Estimate

__all__ = [
    "Comparison",
    "Difference",
    "Estimate",
    "Odds",
    "Report",
    "Standing",
    "arena",
    "compare",
    "fit",
    "odds",
    "simulate",
]
