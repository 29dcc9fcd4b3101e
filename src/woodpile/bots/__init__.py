"""Bots. Each is given a `View` and returns a `Move`, so none can know what its seat has not seen."""

from __future__ import annotations

from typing import Protocol

from woodpile.bots.baselines import RandomBot, RolloutBot
from woodpile.errors import WoodpileError
from woodpile.table import Move, View, checks
from woodpile.words import listing, tr
from woodpile.words.typed import did_you_mean, find_name, quoted

#: The bots by name, from the weakest.
LEVELS: dict[str, type[RandomBot | RolloutBot]] = {"random": RandomBot, "rollout": RolloutBot}
#: The opponent that people get unless they choose.
DEFAULT = "rollout"


class Bot(Protocol):
    """Any object with this method is a bot."""

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`."""


def level(typed: object) -> str:
    """The name of the bot that a person means by `typed`."""
    name = find_name(typed, LEVELS)
    if name is None:
        known = " " + tr("The bots are {names}.", names=listing(list(LEVELS)))
        message = tr("There is no bot called {name}.", name=quoted(typed))
        raise WoodpileError(message + (did_you_mean(typed, LEVELS) or known))
    return name


def bot(name: str, seed: int | None = None) -> Bot:
    """A bot by its name. Two with the same `seed`, shown the same views, make the same moves."""
    return LEVELS[level(name)](checks.seed(seed))
