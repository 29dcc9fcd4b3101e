"""The plays of Bagchen, and what each throw of the dice makes of them."""

from __future__ import annotations

from collections.abc import Callable
from itertools import combinations_with_replacement
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine.moves import Verb
from woodpile.engine.pack import Kinds
from woodpile.engine.plays import Ladder, Play, PlayTable, singles
from woodpile.engine.trick.state import DOWN
from woodpile.rulebook.common.tiles import CIVIL_KINDS, EIGHTS, NINES, pips, tile_pack
from woodpile.words import mark

PACK: Final = tile_pack(
    {
        mark("Sky"): "6-6 1-1 4-4 3-1 5-5=3-3=2-2 6-5=6-4=6-1=5-1",
        mark("Earth"): "6-3=5-4 6-2=5-3 5-2=4-3 4-2 4-1=3-2 2-1",
    },
    copies=(4, 2),
    names={
        code: (name, "")
        for codes, name in [
            ("6-6", mark("Chief")),
            ("1-1", mark("Minister")),
            ("4-4", mark("Lama")),
            ("3-1", mark("Bird")),
            ("5-5", mark("Sister Ten")),
            ("3-3", mark("Sister Six")),
            ("2-2", mark("Sister Four")),
            ("6-5", mark("Person Eleven")),
            ("6-4", mark("Person Ten")),
            ("6-1", mark("Person Seven")),
            ("5-1", mark("Person Six")),
            (NINES, mark("Nine")),
            (EIGHTS, mark("Eight")),
            ("5-2 4-3", mark("Seven")),
            ("4-2", mark("Mother")),
            ("4-1 3-2", mark("Five")),
            ("2-1", mark("Son")),
        ]
        for code in codes.split()
    },
)
_SKY_RANKS: Final = PACK.suits["Sky"]
_EARTH_RANKS: Final = PACK.suits["Earth"]

MOTHER: Final[i64] = PACK.kind("4-2")
SON: Final[i64] = PACK.kind("2-1")
CHIEF: Final[i64] = PACK.kind("6-6")
#: Sets of kinds, as bits.
SKY: Final[i64] = (1 << CIVIL_KINDS) - 1
EARTH: Final[i64] = (1 << PACK.size) - 1 - SKY
MOTHER_AND_SON: Final[i64] = PACK.mask("4-2 2-1")
CHIEFS: Final[i64] = PACK.mask(f"6-6 {NINES}")
#: The kinds that two dice name in two ways.
UNEVEN: Final[i64] = PACK.mask(" ".join([p.code for p in PACK.pieces if pips(p.code)[0] != pips(p.code)[1]]))
#: For each kind, the other tile of its rank of earth, or itself.
TWIN: Final = vec[i64](
    list(range(CIVIL_KINDS)) + [sum(rank) - k if len(rank) == 2 else k for rank in _EARTH_RANKS for k in rank]
)

_SIZES: Final = (2, 3, 4)
_SEVERAL: Final = mark("{n} × {piece}")
_SKY_SETS: Final = [
    Ladder(mark("Identical sky tiles fall only to as many that are identical and higher.")) for _n in _SIZES
]
_EARTH_SETS: Final = [
    Ladder(mark("Earth tiles of one rank fall only to as many of one higher rank.")) for _n in _SIZES
]


def _of_rank(rank: Kinds, size: int) -> list[Kinds]:
    """Every way to take `size` tiles from one rank of earth."""
    ways = combinations_with_replacement(rank, size)
    return [way for way in ways if all(way.count(kind) <= 2 for kind in rank)]


def _sets() -> list[Play]:
    plays: list[Play] = []
    for size, sky, earth in zip(_SIZES, _SKY_SETS, _EARTH_SETS, strict=True):
        for place, rank in enumerate(_SKY_RANKS):
            plays += [Play((kind,) * size, _SEVERAL, sky, -place) for kind in rank]
        for place, rank in enumerate(_EARTH_RANKS):
            plays += [Play(kinds, _SEVERAL, earth, -place) for kinds in _of_rank(rank, size)]
    return plays


def _mixed(head: int, name: str, ladders: dict[tuple[int, int], Ladder]) -> list[Play]:
    """The mixed plays of the sky's and the earth's rank number `head`."""
    return [
        Play(_SKY_RANKS[head] * sky + kinds, name, ladder, -head)
        for (sky, earth), ladder in ladders.items()
        for kinds in _of_rank(_EARTH_RANKS[head], earth)
    ]


def _unbeaten(codes: str, name: str) -> Play:
    return Play(PACK.kinds(codes), name, Ladder(mark("Nothing beats this combination.")), 0)


def _specials() -> list[Play]:
    single = Ladder(mark("The mare falls only to the stallion, and that to nothing."))
    double = Ladder(mark("The double mare falls only to the double stallion, and that to nothing."))
    return [
        _unbeaten("4-2 2-1", mark("Mother and Son")),
        Play(PACK.kinds("4-1 2-1"), mark("the Mare"), single, 0),
        Play(PACK.kinds("4-3 4-2"), mark("the Stallion"), single, 1),
        Play(PACK.kinds("4-1 4-1 2-1 2-1"), mark("the Double Mare"), double, 0),
        Play(PACK.kinds("4-3 4-3 4-2 4-2"), mark("the Double Stallion"), double, 1),
        _unbeaten("4-3 4-2 4-1 2-1", mark("the Complete Horse")),
    ]


_MIXED_RULE: Final = mark(
    "Mixed ministers fall only to mixed chiefs with as many sky and as many earth tiles."
)
_MIXED: Final = {(sky, earth): Ladder(_MIXED_RULE) for sky in (1, *_SIZES) for earth in (1, *_SIZES)}
_MINISTERS: Final = _mixed(1, mark("{n} Mixed Ministers"), _MIXED)
_SPECIALS: Final = _specials()
#: These may be led only while they are point tiles.
_FAMILIES: Final = [
    _unbeaten(codes, mark("Mothers and Sons")) for codes in ("4-2 4-2 2-1", "4-2 2-1 2-1", "4-2 4-2 2-1 2-1")
]
TABLE: Final = PlayTable(
    PACK,
    singles(PACK)
    + _sets()
    + _mixed(0, mark("{n} Mixed Chiefs"), _MIXED)
    + _MINISTERS
    + _SPECIALS
    + _FAMILIES,
)

_BOOK: Final = TABLE.book
_BOOK.add_each(DOWN)
CHARITY_VERB: Final = Verb("charity", mark("Charity"))
#: The three lots of charities follow each other: naming no suit, sky, and earth.
CHARITY: Final[i64] = min([int(_BOOK.add_each(CHARITY_VERB, suit)) for suit in ("", "sky", "earth")])
REDEAL: Final = _BOOK.add(Verb("redeal", mark("Redeal")))
KEEP: Final = _BOOK.add(Verb("keep", mark("Keep")))
SEEK_VERB: Final = Verb("seek", mark("Seek"))
SEEK_WITH_MOTHER: Final = _BOOK.add(SEEK_VERB, (int(MOTHER),))
SEEK_WITH_SON: Final = _BOOK.add(SEEK_VERB, (int(SON),))
ACCEPT: Final = _BOOK.add(Verb("accept", mark("Accept")))
PASS: Final = _BOOK.add(Verb("pass", mark("Pass")))
DICE: Final = _BOOK.add_each(Verb("dice", chance=True))
TOSS: Final[i64] = min([int(_BOOK.add(Verb("toss", chance=True), (), str(seat))) for seat in range(4)])


def _where(test: Callable[[Play], bool]) -> vec[i64]:
    return TABLE.select(TABLE.where(test))


#: Sets of plays.
MIXED_MINISTERS: Final = _where(lambda play: play in _MINISTERS)
SPECIALS: Final = _where(lambda play: play in _SPECIALS)
SKY_SETS: Final = _where(lambda play: play.ladder in _SKY_SETS)
HIGH_SKY_SETS: Final = _where(lambda play: play.ladder in _SKY_SETS and play.kinds[0] not in _SKY_RANKS[-1])
EARTH_SETS: Final = _where(lambda play: play.ladder in _EARTH_SETS)


@final
class Throw:
    """All that follows from the tile that the first dice name."""

    def __init__(self, named: int) -> None:
        kinds = {int(MOTHER), int(SON)} if named in (MOTHER, SON) else {named, int(TWIN[named])}
        #: The point tiles, and the high tiles, as bits.
        self.points: Final[i64] = sum([1 << kind for kind in kinds])
        high = [
            [rank for rank in ranks if not kinds.issuperset(rank)][:2] for ranks in (_SKY_RANKS, _EARTH_RANKS)
        ]
        self.high: Final[i64] = sum([1 << kind for ranks in high for rank in ranks for kind in rank])
        pure = TABLE.where(lambda play: kinds.issuperset(play.kinds))
        plain = TABLE.where(lambda play: kinds.isdisjoint(play.kinds) and play not in _FAMILIES)
        #: The plays with no point tile, and those with either none or nothing else.
        self.plain: Final = TABLE.select(plain)
        self.leads: Final = TABLE.select(plain + pure)
        #: Each play's points when it is led.
        self.worth: Final = vec[i64]([_worth(play, kinds) for play in TABLE.plays])


def _worth(play: Play, points: set[int]) -> int:
    mothers, sons = play.kinds.count(MOTHER), play.kinds.count(SON)
    pairs = min(mothers, sons) if mothers + sons == len(play.kinds) else 0
    return pairs + (len(play.kinds) if play.kinds[0] in points else 0)


THROWS: Final = [Throw(kind) for kind in range(PACK.size)]
