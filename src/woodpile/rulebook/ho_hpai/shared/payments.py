"""The three games' tables of values."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from woodpile.engine.definition import Options
from woodpile.engine.ledger import Reason
from woodpile.rulebook.ho_hpai.shared.winning_rules import FULL_DRAGON, NAMES, TWO_THREE_KAO, Scale
from woodpile.words import mark

HAND: Final = Reason(mark("for the winning hand"))
FED: Final = Reason(mark("for discarding the tile that won"))
ANTE: Final = Reason(mark("as the ante"))
POT_WON: Final = Reason(mark("for a win without another’s discard"))


def _scale(
    options: Options, straights: list[int], military_dragons: int, pair: Callable[[int, int], int]
) -> Scale:
    pairs = [[pair(a, b) for b in range(len(NAMES))] for a in range(len(NAMES))]
    return Scale(bool(options["sok"]), bool(options["split"]), straights, military_dragons, pairs)


def _by_dragons(options: Options, straights: list[int], plain: int) -> Scale:
    return _scale(options, straights, 5, lambda a, b: 3 if a == b and a <= TWO_THREE_KAO else plain)


def ho_hpai_scale(options: Options) -> Scale:
    return _by_dragons(options, [3, 5, 4, 4, 3, 3], int(options["plain_win"]))


def culin_scale(options: Options) -> Scale:
    return _by_dragons(options, [3, 5, 3, 3, 4, 3], 1)


def tok_scale(options: Options) -> Scale:
    def pair(a: int, b: int) -> int:
        dragons = [a, b].count(FULL_DRAGON)
        return 2 + dragons if options["count"] == "triplet" else 1 + min(dragons, 1)

    return _scale(options, [3, 7, 4, 4, 3, 3], 6, pair)
