"""Pieces that have no drawings of their own: a cream card that shows the piece's code."""

from __future__ import annotations

from textwrap import wrap

from woodpile.art import card
from woodpile.art.card import BLACK, PAPER, RED
from woodpile.art.glyphs import glyph
from woodpile.art.ink import Sketch, line, placed

WIDTH, HEIGHT = card.WIDTH, 200

#: A longer code runs along the card, as a title does on a book's spine.
_MOST_ACROSS = 3
#: The room for the code, across the card and along it.
_ACROSS, _ALONG = 84, 168
#: The widths of the glyphs, with the space between two, where they differ from the usual.
_USUAL_WIDTH = 54
_WIDTHS = {"-": 34, "1": 46, "I": 38, "M": 66, "W": 68}
_CAPITAL_HEIGHT = 60
#: Lower-case letters are drawn as capitals of this size.
_SMALL = 0.76
_SKETCH_WIDTH = 5


def _lettering(code: str, room: float) -> str:
    """The code on one line about the origin, as large as fits in a width of `room`."""
    sizes = [_SMALL if character.islower() else 1 for character in code]
    widths = [_WIDTHS.get(c, _USUAL_WIDTH) * size for c, size in zip(code.upper(), sizes, strict=True)]
    x, parts = -sum(widths) / 2, []
    for character, size, width in zip(code.upper(), sizes, widths, strict=True):
        parts.append(glyph(character, x + width / 2, _CAPITAL_HEIGHT * (1 - size) / 2, BLACK, 9.5, size))
        x += width
    return placed("".join(parts), 0, 0, round(min(1, room / sum(widths)), 3))


def face(code: str) -> str:
    x, y = WIDTH / 2, HEIGHT / 2
    if len(code) > _MOST_ACROSS:
        return card.printed(HEIGHT, placed(_lettering(code, _ALONG), x, y, turn=90))
    # Only rules, since any figure might be taken for a suit.
    ornament = line("M-26-3H26M-26 3H26", RED, 1.6)
    ends = placed(ornament, x, 30) + placed(ornament, x, HEIGHT - 30)
    return card.printed(HEIGHT, ends + placed(_lettering(code, _ACROSS), x, y))


def back() -> str:
    return card.back(HEIGHT, "#1f2a26", "#a39a80")


def sketch(code: str) -> Sketch:
    """The card standing, three lines high, with its code on the second and if need be the third."""
    lines = ["", *wrap(code, _SKETCH_WIDTH, break_on_hyphens=False), ""][:3]
    return [[(text.center(_SKETCH_WIDTH), BLACK, PAPER)] for text in lines]


def badge(code: str) -> Sketch:
    """The card on one line, as its code."""
    return [[(f"[{code}]", BLACK, PAPER)]]
