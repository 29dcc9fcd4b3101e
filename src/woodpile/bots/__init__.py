"""Bots. Each is given a `View` and returns a `Move`, so none can know what its seat has not seen."""

from __future__ import annotations

import re
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from woodpile.bots.solver import Solution, TooLargeError, solve
from woodpile.bots.worth import Worth
from woodpile.errors import WoodpileError
from woodpile.table import Move, View, checks
from woodpile.words import listing, mark, tr
from woodpile.words.typed import did_you_mean, find_name, quoted

__all__ = ["Solution", "TooLargeError", "Worth", "solve"]


class Level(NamedTuple):
    """`maker` is the bot's module and class. They are loaded when needed, since some need NumPy."""

    title: str
    text: str
    maker: str
    settings: tuple[str, ...] = ()


#: The bots by name, roughly from the weakest.
LEVELS = {
    "random": Level(
        mark("Random"), mark("Plays any legal move. Good for learning the pieces."), "baselines.RandomBot"
    ),
    "novice": Level(
        mark("Novice"),
        mark("A gentle opponent that makes a beginner’s mistakes."),
        "expert.Novice",
        ("weights",),
    ),
    "rollout": Level(
        mark("Rollout"),
        mark("Imagines the hidden pieces and plays the deal out a thousand times."),
        "baselines.RolloutBot",
    ),
    "expert": Level(
        mark("Expert"), mark("Learned by playing itself, and answers at once."), "expert.Expert", ("weights",)
    ),
    "master": Level(
        mark("Master"),
        mark("Works out what you probably hold, and thinks for about a second."),
        "master.Master",
        ("weights", "playouts"),
    ),
}
#: The opponent that people get unless they choose.
DEFAULT = "expert"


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


def bot(name: str, seed: int | None = None, **settings: object) -> Bot:
    """A bot by its name. Two with the same `seed`, shown the same views, make the same moves.

    `master` takes the setting `playouts`; it, `expert` and `novice` take `weights`, a file from
    `woodpile train`. Settings may also follow the name, as in "master:playouts=500,weights=mine.npz".
    """
    typed: object = name
    if isinstance(name, str):
        typed, _, written = name.partition(":")
        for setting in re.split(r",(?=\s*\w+\s*=)", written) if written.strip() else []:
            key, _, value = setting.partition("=")
            settings[key.strip()] = value.strip()
    chosen = level(typed)
    made = LEVELS[chosen]
    read: dict[str, Any] = {}
    for key, given in settings.items():
        found = find_name(key, made.settings)
        if found is None:
            message = tr("The bot {name} has no setting {setting}.", name=chosen, setting=quoted(key))
            known = " " + tr("It takes {names}.", names=listing(made.settings)) if made.settings else ""
            raise WoodpileError(message + known)
        read[found] = given
    module, _, maker = made.maker.partition(".")
    player: Bot = getattr(import_module(f"{__name__}.{module}"), maker)(checks.seed(seed), **read)
    return player
