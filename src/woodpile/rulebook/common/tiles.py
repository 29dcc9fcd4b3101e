"""The set of 32 Chinese dominoes."""

from __future__ import annotations

from typing import Final

from woodpile.engine.pack import Pack, Piece
from woodpile.words import mark, markn

#: Code, name, Chinese name, and other names that people type. Civil tiles come in identical pairs.
_CIVIL: Final = [
    ("6-6", mark("Heaven"), "天", "天牌"),
    ("1-1", mark("Earth"), "地", "地牌"),
    ("4-4", mark("Man"), "人", "人牌"),
    ("3-1", mark("Goose"), "鵝", "鹅 和 鵝牌 鹅牌 和牌"),
    ("5-5", mark("Plum"), "梅", "梅花 梅牌"),
    ("3-3", mark("Long Three"), "長三", "长三"),
    ("2-2", mark("Bench"), "板凳", ""),
    ("6-5", mark("Axe"), "斧頭", "斧头 ax"),
    ("6-4", mark("Red Ten"), "紅頭十", "红头十"),
    ("6-1", mark("Tall Seven"), "高腳七", "高脚七"),
    ("5-1", mark("Red Mallet Six"), "伶冧六", "mallet"),
]
_MILITARY: Final = [
    ("6-3", mark("Nine"), "九", ""),
    ("5-4", mark("Nine"), "九", ""),
    ("6-2", mark("Eight"), "八", ""),
    ("5-3", mark("Eight"), "八", ""),
    ("5-2", mark("Seven"), "七", ""),
    ("4-3", mark("Seven"), "七", ""),
    ("4-2", mark("Big Six"), "六", ""),
    ("4-1", mark("Five"), "五", ""),
    ("3-2", mark("Five"), "五", ""),
    ("2-1", mark("Little Three"), "三", ""),
]

#: The number of civil kinds; they come first in listed order.
CIVIL_KINDS: Final = len(_CIVIL)

#: The pairs of military tiles that rank alike, from high to low.
NINES: Final = "6-3 5-4"
EIGHTS: Final = "6-2 5-3"
SEVENS: Final = "5-2 4-3"
FIVES: Final = "4-1 3-2"

#: Each high civil tile with its military partners, from high to low.
FAMILIES: Final = [("6-6", NINES), ("1-1", EIGHTS), ("4-4", SEVENS), ("3-1", FIVES)]

RED_ENDS: Final = (1, 4)


def pips(code: str) -> tuple[int, int]:
    return int(code[0]), int(code[2])


def red_pips(code: str) -> int:
    """Every 1 and every 4 is red, and so is half of the double six."""
    return 6 if code == "6-6" else sum([end for end in pips(code) if end in RED_ENDS])


def tile_pack(
    suits: dict[str, str],
    copies: tuple[int, int] = (2, 1),
    names: dict[str, tuple[str, str]] | None = None,
    art: str = "tiles",
) -> Pack:
    """The 21 kinds under a game's own ranking. `copies` are those of each civil and each military kind.

    `names` replaces some tiles' names and native names; people may still type the usual ones.
    """
    pieces = []
    for kind, (code, name, native, others) in enumerate(_CIVIL + _MILITARY):
        spellings = [name, native, *others.split()]
        high, low = pips(code)
        for a, b in [(high, low), (low, high)]:
            # The last two are Unicode's dominoes, lying and standing.
            spellings += [f"{a}-{b}", f"{a}{b}", chr(0x1F031 + 7 * a + b), chr(0x1F063 + 7 * a + b)]
        shown = (names or {}).get(code, (name, native))
        pieces.append(Piece(code, *shown, copies[kind >= CIVIL_KINDS], spellings))
    unseen = markn("a tile", "{n} tiles") if art == "tiles" else markn("a card", "{n} cards")
    groups = {"nines": NINES, "eights": EIGHTS, "sevens": SEVENS, "fives": FIVES}
    return Pack(pieces, suits, art, unseen, groups | {"supreme": "4-2 2-1", "至尊": "4-2 2-1"})


def copies_without(codes: str) -> list[int]:
    """For `Rules`: the copies of each kind in one set from which these kinds are removed."""
    return [0 if piece.code in codes.split() else piece.copies for piece in TILES.pieces]


TILES: Final = tile_pack(
    {
        mark("Civil"): "6-6 1-1 4-4 3-1 5-5 3-3 2-2 6-5 6-4 6-1 5-1",
        mark("Military"): "6-3=5-4 6-2=5-3 5-2=4-3 4-2 4-1=3-2 2-1",
    }
)
