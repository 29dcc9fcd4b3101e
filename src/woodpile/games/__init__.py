"""The games: a package for each family, with its rule pages beside its code."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path

from woodpile.engine.definition import Definition
from woodpile.engine.figures import Figures
from woodpile.errors import OptionError
from woodpile.words import listing, tr
from woodpile.words.typed import did_you_mean, find_name, quoted

#: Each game's module, which has its definition in `GAMES`. It is imported when the game is first loaded.
_MODULES = {
    "tien-gow": "tien_gow.classic",
    "ancient-tiles": "tien_gow.classic",
    "folk-tien-gow": "tien_gow.folk",
    "xian-pai": "tien_gow.xian",
    "moving-mice": "tien_gow.mice",
    "nau-tin-kau": "tien_gow.nau",
    "bagchen": "bagchen.definition",
    "ho-hpai": "ho_hpai.definitions",
    "ho-hpai-culin": "ho_hpai.definitions",
    "tok": "ho_hpai.definitions",
    "six-tigers": "money.tigers",
    "kanhu": "money.kanhu",
    "kanhu-60": "money.kanhu",
    "cha-kau-tsz": "money.kanhu",
    "kanhu-120": "money.kanhu",
    "luan-chuo": "luan_chuo.definition",
}

NAMES = tuple(_MODULES)


def definition(typed: object) -> Definition:
    """The game that a person means by `typed`."""
    name = find_name(typed, NAMES)
    if name is None:
        known = " " + tr("The games are: {names}.", names=listing(NAMES))
        message = tr("There is no game called {name}.", name=quoted(typed))
        raise OptionError(message + (did_you_mean(typed, NAMES) or known))
    games: list[Definition] = import_module(f"{__name__}.{_MODULES[name]}").GAMES
    return next(game for game in games if game.name == name)


def figures(name: str) -> Figures:
    """What the lab counts in a game."""
    found: dict[str, Figures] = import_module(f"{__name__}.{folder(name).name}.figures").FIGURES
    return found[name]


def folder(name: str) -> Path:
    """Where a game's rule page and worked deal lie."""
    return Path(__file__).with_name(_MODULES[name].partition(".")[0])
