"""Money cards: the four-suit Hakka pack, and the three-suit packs."""

from __future__ import annotations

from functools import cache
from typing import Final

from woodpile.engine.pack import Pack, Piece
from woodpile.words import mark, markn

#: From the lowest suit: its letter, name, character, other characters, and cards from 1 to 9.
_SUITS: Final = [
    ("c", mark("Coins"), "錢", "钱線线", [
        mark("1 Coin"), mark("2 Coins"), mark("3 Coins"), mark("4 Coins"), mark("5 Coins"),
        mark("6 Coins"), mark("7 Coins"), mark("8 Coins"), mark("9 Coins"),
    ]),
    ("s", mark("Strings"), "索", "", [
        mark("1 String"), mark("2 Strings"), mark("3 Strings"), mark("4 Strings"), mark("5 Strings"),
        mark("6 Strings"), mark("7 Strings"), mark("8 Strings"), mark("9 Strings"),
    ]),
    ("m", mark("Myriads"), "萬", "万貫贯", [
        mark("1 Myriad"), mark("2 Myriads"), mark("3 Myriads"), mark("4 Myriads"), mark("5 Myriads"),
        mark("6 Myriads"), mark("7 Myriads"), mark("8 Myriads"), mark("9 Myriads"),
    ]),
    ("t", mark("Tens"), "十", "拾", [
        mark("1 Ten"), mark("2 Tens"), mark("3 Tens"), mark("4 Tens"), mark("5 Tens"),
        mark("6 Tens"), mark("7 Tens"), mark("8 Tens"), mark("9 Tens"),
    ]),
]  # fmt: skip
_NUMERALS: Final = "一二三四五六七八九"
_UNSEEN: Final = markn("a card", "{n} cards")

#: A suit card's kind is `RANKS` × its suit + its rank − 1.
RANKS: Final = 9

#: The Hakka cards that bear a red stamp.
HAKKA_REDS: Final = ("1c", "9c", "9s", "9m", "1t", "8t", "9t", "LI")


def _suit_cards(suits: int, copies: int) -> list[Piece]:
    cards = []
    for letter, _name, character, others, names in _SUITS[:suits]:
        for rank, name in enumerate(names, 1):
            numeral, word = _NUMERALS[rank - 1], names[0][2:]
            spellings = [f"{letter}{rank}", f"{rank} {letter}", f"{rank} {word}", f"{rank} {word}s"]
            spellings += [f"{number}{suit}" for number in (rank, numeral) for suit in character + others]
            cards.append(Piece(f"{rank}{letter}", name, numeral + character, copies, spellings))
    return cards


def _ranking(suits: int) -> dict[str, str]:
    return {
        name: " ".join(f"{rank}{letter}" for rank in range(RANKS, 0, -1))
        for letter, name, *_ in reversed(_SUITS[:suits])
    }


HAKKA: Final = Pack(
    [*_suit_cards(4, 1), Piece("LI", mark("Extra Ace"), "", 1)],
    _ranking(4) | {mark("No suit"): "LI"},
    "hakka",
    _UNSEEN,
)


@cache
def three_suits(copies: int) -> Pack:
    honours = [
        Piece("WF", mark("White Flower"), "", copies),
        Piece("RF", mark("Red Flower"), "", copies),
        Piece("OT", mark("Old Thousand"), "", copies),
    ]
    return Pack(
        _suit_cards(3, copies) + honours, _ranking(3) | {mark("Honours"): "WF=RF=OT"}, "money", _UNSEEN
    )
