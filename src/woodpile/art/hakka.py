"""The four-suit Hakka cards: a numeral over the suit's character, and black backs."""

from __future__ import annotations

from woodpile.art import card, figures, index
from woodpile.art.brush import NUMERALS, character
from woodpile.art.card import BLACK, PAPER
from woodpile.art.ink import Sketch, placed
from woodpile.rulebook.common.cards import HAKKA_REDS

WIDTH, HEIGHT = card.WIDTH, 362

_SUITS = {"c": "線", "s": "索", "m": "貫", "t": "拾"}


def face(code: str) -> str:
    red = code in HAKKA_REDS
    if code == "LI":
        picture = placed(figures.sprig(PAPER, BLACK, BLACK), 50, 154, 0.95) + card.seal(68, 322, 0.75)
    else:
        picture = card.seal(50, 241, 0.76) if red else ""
        picture += character(NUMERALS[int(code[0]) - 1], 17, 157, 66, 66, BLACK)
        picture += character(_SUITS[code[1]], 15, 262, 70, 76, BLACK)
    return card.printed(HEIGHT, index.head(code, red) + card.frame(143, HEIGHT - 10) + picture)


def back() -> str:
    return card.back(HEIGHT, "#131110", "#948676")


def sketch(code: str) -> Sketch:
    return index.sketch(code, code in HAKKA_REDS)


def badge(code: str) -> Sketch:
    return index.badge(code, code in HAKKA_REDS)
