"""Numbers about games: many deals played by bots."""

from woodpile.lab.report import Report
from woodpile.lab.simulation import simulate

__all__ = ["Report", "simulate"]
