"""The rules of Ancient Tiles, which is Tien Gow with single tiles only."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from woodpile.engine.definition import Options
from woodpile.rulebook.tien_gow.classic.rules import TienGowRules

#: The options of Tien Gow that are always off in this game.
_ALWAYS_OFF: Final = {"mixed": False, "bonuses": False, "earned_sweep": False, "one_red": False}


@mypyc_attr(allow_interpreted_subclasses=True)
class AncientTilesRules(TienGowRules):
    """Ancient Tiles under one set of options. Its deals are played by `TienGowState`."""

    def __init__(self, options: Options) -> None:
        super().__init__({**options, **_ALWAYS_OFF}, combinations=False)
        self.open_downs = bool(options["open_discards"])
