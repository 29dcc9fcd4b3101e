"""The plays of Tien Gow and its relatives: which tiles go together, and what beats what."""

from __future__ import annotations

from typing import Final

from woodpile.engine.moves import UNLISTED, Move
from woodpile.engine.plays import Ladder, Play, PlayTable, singles
from woodpile.engine.trick.state import DOWN
from woodpile.rulebook.common.tiles import CIVIL_KINDS, EIGHTS, FAMILIES, FIVES, NINES, SEVENS, TILES
from woodpile.words import mark, tr

#: The tiles in a hand.
HAND: Final = 8
#: The tiles in a quartet, which is a whole family. No other play has as many.
QUARTET_SIZE: Final = 4

SUPREME_TILES: Final = "4-2 2-1"
BIG_RUN_TILES: Final = "6-6 4-4 5-5"
SMALL_RUN_TILES: Final = "1-1 3-3 2-2"

CIVIL_PAIRS: Final = Ladder(mark("A civil pair falls only to a higher civil pair."))
MILITARY_PAIRS: Final = Ladder(mark("A military pair falls only to a higher military pair."))
SUPREME_ALONE: Final = Ladder(mark("Nothing beats the Supreme, and it beats nothing."))
_RUNS: Final = Ladder(mark("The Small Run falls only to the Big Run, and that to nothing."))
_MIXED_RULE: Final = mark(
    "A mixed play falls only to a higher family with as many civil and as many military tiles."
)
#: The ladders of mixed plays, by their numbers of civil and military tiles.
_MIXED: Final = {(civil, military): Ladder(_MIXED_RULE) for civil in (1, 2) for military in (1, 2)}

CIVIL_PAIR_NAME: Final = mark("Double {piece}")
MILITARY_PAIR_NAMES: Final = {
    NINES: mark("Both Nines"),
    EIGHTS: mark("Both Eights"),
    SEVENS: mark("Both Sevens"),
    FIVES: mark("Both Fives"),
}


def runs() -> list[Play]:
    """The two runs of the village games."""
    return [
        Play(TILES.kinds(BIG_RUN_TILES), mark("the Big Run"), _RUNS, rank=1),
        Play(TILES.kinds(SMALL_RUN_TILES), mark("the Small Run"), _RUNS, rank=0),
    ]


def _pairs() -> list[Play]:
    """Civil pairs, military pairs and the Supreme. Tiles and families are listed from high to low."""
    plays = [Play((kind, kind), CIVIL_PAIR_NAME, CIVIL_PAIRS, rank=-kind) for kind in range(CIVIL_KINDS)]
    for place, family in enumerate(FAMILIES):
        name = MILITARY_PAIR_NAMES[family.partners]
        plays.append(Play(TILES.kinds(family.partners), name, MILITARY_PAIRS, rank=-place))
    return [*plays, Play(TILES.kinds(SUPREME_TILES), mark("the Supreme"), SUPREME_ALONE, rank=0)]


def _mixed() -> list[Play]:
    """Two to four tiles of one family, with at least one of each suit."""
    plays: list[Play] = []
    for place, family in enumerate(FAMILIES):
        partners = TILES.kinds(family.partners)
        for civil in (1, 2):
            for military in [partners[:1], partners[1:], partners]:
                kinds = TILES.kinds(family.head) * civil + military
                ladder = _MIXED[civil, len(military)]
                if len(kinds) == QUARTET_SIZE:
                    plays.append(Play(kinds, mark("{piece} Quartet"), ladder, rank=-place))
                else:
                    plays.append(Play(kinds, mark("{first} and {second}"), ladder, rank=-place, split=civil))
    return plays


def table_with(extra: list[Play]) -> PlayTable:
    """A new table of the plays of Tien Gow and some `extra` ones, with the moves that put a tile down."""
    rules = [
        mark("A civil tile falls only to a higher civil tile."),
        mark("A military tile falls only to a higher military tile."),
    ]
    table = PlayTable(TILES, singles(TILES, rules) + _pairs() + _mixed() + extra)
    table.book.add_each(DOWN)
    return table


TABLE: Final = table_with([])


def with_civil_trumps(table: PlayTable) -> PlayTable:
    """The table in which any civil single beats a military single."""
    rule = mark("A military tile falls to a higher military tile, or to any civil tile.")
    ladder = Ladder(rule, trumps=table.plays[0].ladder)
    military = table.plays[CIVIL_KINDS : TILES.size]
    return table.extended([Play(play.kinds, play.name, ladder, play.rank) for play in military])


def is_mixed(play: Play) -> bool:
    """Whether a play has both civil and military tiles."""
    return min(play.kinds) < CIVIL_KINDS <= max(play.kinds)


def is_run(play: Play) -> bool:
    return play.ladder is _RUNS


def why_no_combination(move: Move, mixed: bool) -> str:
    """Why some tiles may not be led together, where `mixed` plays are allowed or not."""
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
