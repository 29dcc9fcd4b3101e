"""The Six Red cards of Sichuan: a numeral and a suit's sign, each cut out of a heavy block of ink."""

from __future__ import annotations

from woodpile.art import card, index
from woodpile.art.brush import NUMERALS, character
from woodpile.art.card import BLACK, PAPER, RED
from woodpile.art.ink import Sketch, line, shape

WIDTH, HEIGHT = card.WIDTH, 340

#: The cards that are known to be printed in red. The pack is named for six.
REDS = ("9s", "9m", "1t")

_SUITS = {"c": "毛", "s": "束", "m": "貫", "t": "拾"}


def face(code: str) -> str:
    ink = RED if code in REDS else BLACK
    blocks = shape("M50 143 90 160V226L50 236 10 226V160ZM10 236 50 246 90 236V316L50 332 10 316Z", ink)
    borders = line("M50 149 85 164V222L50 231 15 222V164ZM15 243 50 251 85 243V313L50 326 15 313Z", PAPER, 1)
    signs = character(NUMERALS[int(code[0]) - 1], 23, 166, 54, 52, PAPER)
    signs += character(_SUITS[code[1]], 24, 257, 52, 56, PAPER)
    return card.printed(HEIGHT, index.head(code, code in REDS) + blocks + borders + signs)


def back() -> str:
    return card.back(HEIGHT, "#3b1a1e", "#b39480")


def sketch(code: str) -> Sketch:
    return index.sketch(code, code in REDS)


def badge(code: str) -> Sketch:
    return index.badge(code, code in REDS)
