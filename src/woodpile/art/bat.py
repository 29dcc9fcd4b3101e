"""The cards of Bất, as village prints in flat colours: a title over a figure, and vermilion backs."""

from __future__ import annotations

from woodpile.art import card, index, villagers
from woodpile.art.brush import NUMERALS, character
from woodpile.art.card import BLACK, PAPER, RED
from woodpile.art.glyphs import glyph
from woodpile.art.ink import Sketch, line, placed, shape

WIDTH, HEIGHT = card.WIDTH, 380

_SUITS = {"c": "文", "s": "索", "m": "萬", "t": "十"}
#: The cards that have no number, and their pictures.
_UNNUMBERED = {"CC": villagers.CARP, "TT": villagers.LOTUS, "OC": villagers.OLD_MAN}
#: A double rule round the picture, with a wave at its foot.
_FRAME = (
    line("M9 143H91V370H9Z", BLACK, 2.4)
    + line("M13 147H87V366H13Z", BLACK, 0.8)
    + line("M14 361" + "q6-9 12 0" * 6, BLACK, 1.4)
)


def _suit(code: str) -> str:
    """The letter of the suit whose band a card has. The Old Man has a band of his own."""
    return {"CC": "c", "TT": "c", "OC": "OC"}.get(code, code[1])


def _head(code: str) -> str:
    """A card with no number shows the 1 that it counts, beside its two letters."""
    if code not in _UNNUMBERED:
        return index.head(code, False)
    letters = glyph(code[0], 70, 28, RED, 6, 0.42) + glyph(code[1], 70, 63, RED, 6, 0.42)
    rank = placed(index.numeral("1"), -20, 0) + letters
    if code != "OC":
        return index.suited(rank, "c", False)
    colour, symbol, _sign = index.MARKS["OC"]
    return shape("M2 87H98V135H2Z", colour) + placed(symbol, 50, 111) + rank


def _picture(code: str) -> str:
    if code in _UNNUMBERED:
        return placed(_UNNUMBERED[code], 50, 160)
    rank, colour = int(code[0]), index.MARKS[code[1]].colour
    title = character(NUMERALS[rank - 1], 19, 155, 29, 33, PAPER) + character(
        _SUITS[code[1]], 52, 155, 29, 33, PAPER
    )
    return shape("M13 147H87V196H13Z", BLACK) + title + placed(villagers.villager(rank, colour), 44, 204)


def face(code: str) -> str:
    return card.printed(HEIGHT, _head(code) + _picture(code) + _FRAME)


def back() -> str:
    return card.back(HEIGHT, "#9c3019", "#f0c088")


def sketch(code: str) -> Sketch:
    return index.sketch(code, False, _suit(code))


def badge(code: str) -> Sketch:
    return index.badge(code, False, _suit(code))
