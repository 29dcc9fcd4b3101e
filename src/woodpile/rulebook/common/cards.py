"""Money cards: the four-suit packs of Madiao and of the Hakka, and the three-suit packs."""

from __future__ import annotations

from functools import cache
from typing import Final, NamedTuple

from woodpile.engine.pack import Kinds, Pack, Piece
from woodpile.words import mark, markn


class _Suit(NamedTuple):
    """A suit. `aliases` are other characters that people type for it, and `cards` the names from 1 to 9."""

    letter: str
    name: str
    character: str
    aliases: str
    cards: list[str]


#: From the lowest suit.
_SUITS: Final = [
    _Suit(letter="c", name=mark("Coins"), character="錢", aliases="钱線线", cards=[
        mark("1 Coin"), mark("2 Coins"), mark("3 Coins"), mark("4 Coins"), mark("5 Coins"),
        mark("6 Coins"), mark("7 Coins"), mark("8 Coins"), mark("9 Coins"),
    ]),
    _Suit(letter="s", name=mark("Strings"), character="索", aliases="", cards=[
        mark("1 String"), mark("2 Strings"), mark("3 Strings"), mark("4 Strings"), mark("5 Strings"),
        mark("6 Strings"), mark("7 Strings"), mark("8 Strings"), mark("9 Strings"),
    ]),
    _Suit(letter="m", name=mark("Myriads"), character="萬", aliases="万貫贯", cards=[
        mark("1 Myriad"), mark("2 Myriads"), mark("3 Myriads"), mark("4 Myriads"), mark("5 Myriads"),
        mark("6 Myriads"), mark("7 Myriads"), mark("8 Myriads"), mark("9 Myriads"),
    ]),
    _Suit(letter="t", name=mark("Tens"), character="十", aliases="拾", cards=[
        mark("1 Ten"), mark("2 Tens"), mark("3 Tens"), mark("4 Tens"), mark("5 Tens"),
        mark("6 Tens"), mark("7 Tens"), mark("8 Tens"), mark("9 Tens"),
    ]),
]  # fmt: skip
_NUMERALS: Final = "一二三四五六七八九"
_UNSEEN: Final = markn("a card", "{n} cards")

#: The cards of a suit, from 1 to 9.
RANKS: Final = 9
#: The Hakka pack has every suit. The other packs lack the tens.
HAKKA_SUITS: Final = 4
THREE_SUITS: Final = 3

#: The Hakka cards that bear a red stamp.
HAKKA_REDS: Final = ("1c", "9c", "9s", "9m", "1t", "8t", "9t", "LI")


def card(suit: int, rank: int) -> int:
    """The kind of a suit card. Suits count from 0 for the coins, and ranks from 1."""
    return suit * RANKS + rank - 1


def of_rank(rank: int, suits: int) -> Kinds:
    """The cards of one rank in a pack of so many suits."""
    return tuple(card(suit, rank) for suit in range(suits))


def _suit_cards(suits: int, copies: int) -> list[Piece]:
    cards = []
    for suit in _SUITS[:suits]:
        word = suit.cards[0].removeprefix("1 ")
        for rank, name in enumerate(suit.cards, 1):
            numeral, signs = _NUMERALS[rank - 1], suit.character + suit.aliases
            spellings = [f"{suit.letter}{rank}", f"{rank} {suit.letter}", f"{rank} {word}", f"{rank} {word}s"]
            spellings += [f"{number}{sign}" for number in (rank, numeral) for sign in signs]
            cards.append(Piece(f"{rank}{suit.letter}", name, numeral + suit.character, copies, spellings))
    return cards


def _ranking(suits: int) -> dict[str, str]:
    return {
        suit.name: " ".join(f"{rank}{suit.letter}" for rank in range(RANKS, 0, -1))
        for suit in reversed(_SUITS[:suits])
    }


HAKKA: Final = Pack(
    [*_suit_cards(HAKKA_SUITS, copies=1), Piece("LI", mark("Extra Ace"))],
    suits=_ranking(HAKKA_SUITS) | {mark("No suit"): "LI"},
    art="hakka",
    unseen=_UNSEEN,
)


def _madiao() -> Pack:
    """Forty cards. The coins rank backwards, under two cards of less than a coin, and there is no 1 Ten."""
    numbered = _suit_cards(HAKKA_SUITS, copies=1)
    coins, others = numbered[:RANKS], [piece for piece in numbered[RANKS:] if piece.code != "1t"]
    cash = [
        Piece("HC", mark("Half Cash"), "半文", spellings=["½c", "1/2c", "半文錢", "半文钱"]),
        Piece("ZC", mark("Zero Cash"), "空沒文", spellings=["0c", "空没文"]),
    ]
    great = [
        Piece("HM", mark("Hundred Myriad"), "百萬", spellings=["Hundred", "百万", "百老"]),
        Piece("TM", mark("Thousand Myriad"), "千萬", spellings=["Thousand", "千万"]),
        Piece("MM", mark("Myriad Myriad"), "萬萬", spellings=["万万"]),
    ]
    ranking = _ranking(HAKKA_SUITS) | {
        mark("Tens"): "MM TM HM 9t 8t 7t 6t 5t 4t 3t 2t",
        mark("Coins"): "ZC HC 1c 2c 3c 4c 5c 6c 7c 8c 9c",
    }
    return Pack([*coins, *cash, *others, *great], suits=ranking, art="madiao", unseen=_UNSEEN)


MADIAO: Final = _madiao()
#: The cards of Madiao that bear a red seal: the highest and lowest of each suit, and two more of the tens.
MADIAO_REDS: Final = ("MM", "TM", "HM", "2t", "9m", "1m", "9s", "1s", "ZC", "9c")


@cache
def three_suits(copies: int) -> Pack:
    """The coins, strings and myriads and the three honours, with so many copies of each card."""
    honours = [
        Piece("WF", mark("White Flower"), copies=copies),
        Piece("RF", mark("Red Flower"), copies=copies),
        Piece("OT", mark("Old Thousand"), copies=copies),
    ]
    return Pack(
        _suit_cards(THREE_SUITS, copies) + honours,
        suits=_ranking(THREE_SUITS) | {mark("Honours"): "WF=RF=OT"},
        art="money",
        unseen=_UNSEEN,
    )


def _renamed(natives: list[str]) -> list[Piece]:
    """The cards of all four suits, under the `natives` that another pack gives them, in the same order."""
    return [
        Piece(piece.code, piece.name, native, spellings=[piece.native, *piece.spellings])
        for piece, native in zip(_suit_cards(HAKKA_SUITS, copies=1), natives, strict=True)
    ]


def _bat() -> Pack:
    """Thirty-eight cards, listed from the weakest. The Old Man stands in for the 1 Ten."""
    natives = [f"{rank} {suit}" for suit in ("văn", "xách", "vạn", "thập") for rank in range(1, RANKS + 1)]
    pieces = [
        Piece("CC", mark("Chi Chi")),
        Piece("TT", mark("Thang Thang")),
        *(piece for piece in _renamed(natives) if piece.code != "1t"),
        Piece("OC", mark("Old Man"), "ông cụ", spellings=["ong cu"]),
    ]
    suits = _ranking(HAKKA_SUITS) | {
        mark("Tens"): "9t 8t 7t 6t 5t 4t 3t 2t",
        mark("Coins"): "9c 8c 7c 6c 5c 4c 3c 2c 1c TT CC",
    }
    return Pack(pieces, suits={mark("Above every suit"): "OC"} | suits, art="bat", unseen=_UNSEEN)


BAT_CARDS: Final = _bat()

SIX_RED: Final = Pack(
    _renamed([numeral + suit for suit in "毛束貫拾" for numeral in _NUMERALS]),
    suits=_ranking(HAKKA_SUITS),
    art="six-red",
    unseen=_UNSEEN,
)
