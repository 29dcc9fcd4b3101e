"""The plays of Luan Chuo."""

from __future__ import annotations

from itertools import product
from typing import Final

from mypy_extensions import i64

from woodpile.engine.moves import Verb
from woodpile.engine.plays import Ladder, Play, PlayTable
from woodpile.rulebook.common.tiles import FAMILIES, tile_pack
from woodpile.words import mark

PACK: Final = tile_pack(
    {
        mark("Civil"): "6-6 1-1 4-4 3-1 5-5=3-3=2-2 6-5=6-4=6-1=5-1",
        mark("Red"): "5-4 4-3 4-1",
        mark("Black"): "6-3 6-2=5-3 5-2 3-2",
        mark("Hard"): "4-2=2-1",
    },
    copies=(4, 4),
    names={
        "5-4": (mark("Red Nine"), ""),
        "4-3": (mark("Red Seven"), ""),
        "4-1": (mark("Red Five"), ""),
        "6-3": (mark("Black Nine"), ""),
        "5-2": (mark("Black Seven"), ""),
        "3-2": (mark("Black Five"), ""),
    },
    art="paper",
)
#: Sets of kinds, as bits.
HARD: Final[i64] = PACK.mask("4-2 2-1")
LOW: Final[i64] = PACK.mask("6-5 6-4 6-1 5-1")


def _identical() -> list[Play]:
    plays: list[Play] = []
    for size in range(1, 5):
        for ranks in PACK.suits.values():
            ladder = Ladder(mark("Identical cards fall only to as many that are higher in the same suit."))
            for place, rank in enumerate(ranks):
                kinds = [kind for kind in rank if size == 1 or (HARD >> kind) & 1 == 0]
                plays += [Play((kind,) * size, mark("{n} × {piece}"), ladder, -place) for kind in kinds]
    return plays


def _mixed() -> list[Play]:
    rule = mark("A mixed play falls only to one of as many cards from a higher family.")
    ladders = [Ladder(rule) for _size in range(13)]
    plays: list[Play] = []
    for place, (head, partners) in enumerate(FAMILIES):
        first, second = PACK.kinds(partners)
        for civil, a, b in product(range(1, 5), range(5), range(5)):
            kinds = PACK.kinds(head) * civil + (first,) * a + (second,) * b
            if a + b > 0:
                plays.append(Play(kinds, mark("{n} of {piece}’s family"), ladders[len(kinds)], -place))
    return plays


_IDENTICAL: Final = _identical()
#: The plays of identical cards come first.
FIRST_MIXED: Final[i64] = len(_IDENTICAL)
TABLE: Final = PlayTable(PACK, _IDENTICAL + _mixed())
PASS: Final = TABLE.book.add(Verb("pass", mark("Pass")))
TAKE: Final = TABLE.book.add(Verb("take", mark("Take")))
DECLARE: Final = TABLE.book.add(Verb("declare", mark("Declare")))
CONTINUE: Final = TABLE.book.add(Verb("continue", mark("Continue")))
#: Every play but a low card alone.
LEADS: Final = TABLE.select(TABLE.where(lambda play: len(play.kinds) > 1 or (LOW >> play.kinds[0]) & 1 == 0))
