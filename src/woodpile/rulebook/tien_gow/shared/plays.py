"""The plays of Tien Gow."""

from __future__ import annotations

from typing import Final

from woodpile.engine.moves import UNLISTED, Move
from woodpile.engine.plays import Ladder, Play, PlayTable, singles
from woodpile.engine.trick.state import DOWN
from woodpile.rulebook.common.tiles import CIVIL_KINDS, FAMILIES, TILES
from woodpile.words import mark, tr

#: The tiles in a hand.
HAND: Final = 8

CIVIL_PAIRS: Final = Ladder(mark("A civil pair falls only to a higher civil pair."))
MILITARY_PAIRS: Final = Ladder(mark("A military pair falls only to a higher military pair."))
SUPREME_ALONE: Final = Ladder(mark("Nothing beats the Supreme, and it beats nothing."))
_MIXED_RULE: Final = mark(
    "A mixed play falls only to a higher family with as many civil and as many military tiles."
)
#: The ladders of mixed plays, by their numbers of civil and military tiles.
MIXED: Final = {(civil, military): Ladder(_MIXED_RULE) for civil in (1, 2) for military in (1, 2)}


DOUBLE: Final = mark("Double {piece}")
BOTH_NINES: Final = mark("Both Nines")


def runs() -> list[Play]:
    """The two runs of the village games."""
    ladder = Ladder(mark("The Small Run falls only to the Big Run, and that to nothing."))
    return [
        Play(TILES.kinds("6-6 4-4 5-5"), mark("the Big Run"), ladder, 1),
        Play(TILES.kinds("1-1 3-3 2-2"), mark("the Small Run"), ladder, 0),
    ]


def _pairs() -> list[Play]:
    plays = [Play((kind, kind), DOUBLE, CIVIL_PAIRS, -kind) for kind in range(CIVIL_KINDS)]
    names = [BOTH_NINES, mark("Both Eights"), mark("Both Sevens"), mark("Both Fives")]
    for place, family in enumerate(FAMILIES):
        plays.append(Play(TILES.kinds(family[1]), names[place], MILITARY_PAIRS, -place))
    return [*plays, Play(TILES.kinds("4-2 2-1"), mark("the Supreme"), SUPREME_ALONE, 0)]


def _mixed() -> list[Play]:
    plays: list[Play] = []
    for place, (head, partners) in enumerate(FAMILIES):
        both = TILES.kinds(partners)
        for civil in (1, 2):
            for military in [both[:1], both[1:], both]:
                kinds = TILES.kinds(head) * civil + military
                ladder = MIXED[civil, len(military)]
                if len(kinds) == 4:
                    plays.append(Play(kinds, mark("{piece} Quartet"), ladder, -place))
                else:
                    plays.append(Play(kinds, mark("{first} and {second}"), ladder, -place, split=civil))
    return plays


def table_with(extra: list[Play]) -> PlayTable:
    rules = [
        mark("A civil tile falls only to a higher civil tile."),
        mark("A military tile falls only to a higher military tile."),
    ]
    table = PlayTable(TILES, singles(TILES, rules) + _pairs() + _mixed() + extra)
    table.book.add_each(DOWN)
    return table


TABLE: Final = table_with([])
SUPREME: Final = TABLE.number("4-2 2-1")
BIG_SIX: Final = TABLE.number("4-2")
LITTLE_THREE: Final = TABLE.number("2-1")


def is_mixed(play: Play) -> bool:
    return play.kinds[0] < CIVIL_KINDS <= play.kinds[-1]


def why_no_combination(move: Move, mixed: bool) -> str:
    tiles = TILES.names(move.kinds)
    if move.number != UNLISTED:
        return tr("Mixed plays are off in these house rules.")
    if mixed:
        return tr(
            "{tiles} are no combination. Lead one tile, a pair, the Supreme, or a mixed play from "
            "one family.",
            tiles=tiles,
        )
    return tr("{tiles} are no combination. Lead one tile, a pair or the Supreme.", tiles=tiles)
