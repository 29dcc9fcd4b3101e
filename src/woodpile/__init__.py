"""Woodpile: the traditional domino and money-card games of China, Korea, Tibet and Vietnam.

>>> import woodpile
>>> deal = woodpile.load("tien-gow").deal(seed=7)
>>> bot = woodpile.bot("random", seed=1)
>>> while not deal.over:
...     deal.play(bot.choose(deal.view(deal.turn)))
>>> sum(deal.payoffs)
0
"""

from __future__ import annotations

from importlib import import_module
from types import ModuleType

# This comes first: it decides how the modules below are loaded.
from woodpile.native import COMPILED

# isort: split
from woodpile.bots import Bot, bot
from woodpile.diagrams.methods import add_methods as _add_methods
from woodpile.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    NotationError,
    OptionError,
    RecordError,
    WoodpileError,
)
from woodpile.lab import Report, simulate
from woodpile.rulebook import register
from woodpile.table import CHANCE, POT, Deal, Game, Match, Move, Payment, View, games, load
from woodpile.table.records import read_record, write_record

_add_methods()

__version__ = "0.1.0"

__all__ = [
    "CHANCE",
    "COMPILED",
    "POT",
    "AmbiguousMoveError",
    "Bot",
    "Deal",
    "Game",
    "IllegalMoveError",
    "Match",
    "Move",
    "NotationError",
    "OptionError",
    "Payment",
    "RecordError",
    "Report",
    "View",
    "WoodpileError",
    "bot",
    "games",
    "load",
    "read_record",
    "register",
    "simulate",
    "write_record",
]


def __getattr__(name: str) -> ModuleType:
    """These modules are loaded when they are first used."""
    if name in ("authoring", "rl", "testing"):
        return import_module(f"woodpile.{name}")
    raise AttributeError(f"module 'woodpile' has no attribute {name!r}")
