"""Numbers about games: many deals played by bots."""

from woodpile.lab.comparison import compare
from woodpile.lab.duel import arena
from woodpile.lab.report import Report
from woodpile.lab.simulation import simulate

__all__ = ["Report", "arena", "compare", "simulate"]
