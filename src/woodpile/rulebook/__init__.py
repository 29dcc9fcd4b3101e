"""The games: a folder for each, with its rules, its page, its lessons and its weights."""

from __future__ import annotations

from importlib import import_module

from woodpile.engine.definition import Definition
from woodpile.errors import OptionError
from woodpile.words import listing, tr
from woodpile.words.typed import did_you_mean, find_name, quoted

#: Each game's package, which has its `DEFINITION`. It is imported when the game is first loaded.
_MODULES = {
    "tien-gow": "tien_gow.classic",
    "ancient-tiles": "tien_gow.ancient_tiles",
    "folk-tien-gow": "tien_gow.folk",
    "xian-pai": "tien_gow.xian_pai",
    "moving-mice": "tien_gow.moving_mice",
    "nau-tin-kau": "tien_gow.nau_tin_kau",
    "bagchen": "bagchen",
    "ho-hpai": "ho_hpai.classic",
    "ho-hpai-culin": "ho_hpai.culin",
    "tok": "ho_hpai.tok",
    "six-tigers": "money.six_tigers",
    "kanhu": "money.kanhu",
    "kanhu-60": "money.kanhu_60",
    "cha-kau-tsz": "money.cha_kau_tsz",
    "kanhu-120": "money.kanhu_120",
    "luan-chuo": "luan_chuo",
}

NAMES = tuple(_MODULES)


def definition(typed: object) -> Definition:
    """The game that a person means by `typed`."""
    name = find_name(typed, NAMES)
    if name is None:
        known = " " + tr("The games are: {names}.", names=listing(NAMES))
        message = tr("There is no game called {name}.", name=quoted(typed))
        raise OptionError(message + (did_you_mean(typed, NAMES) or known))
    found: Definition = import_module(f"{__name__}.{_MODULES[name]}").DEFINITION
    return found
