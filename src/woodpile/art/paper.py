"""Paper dominoes: long cream cards with black and red pips, under an index of their two numbers."""

from __future__ import annotations

from woodpile.art import card
from woodpile.art.card import BLACK, PAPER, RED
from woodpile.art.glyphs import glyph
from woodpile.art.ink import Sketch, line
from woodpile.art.tiles import layout
from woodpile.rulebook.common.tiles import RED_ENDS, pips

WIDTH, HEIGHT = card.WIDTH, 330

#: The heights of the six rows of pips.
_ROWS = (104, 136, 168, 232, 264, 296)


def _ink(end: int) -> str:
    return RED if end in RED_ENDS else BLACK


def face(code: str) -> str:
    parts = [glyph(str(end), x, 41, _ink(end), 9, 0.68) for end, x in zip(pips(code), (25, 75), strict=True)]
    parts.append(line("M47.5 41h5", BLACK, 5))
    parts.append(line("M9 78H91V321H9Z", BLACK, 2))
    parts.append(line("M17 200H38M62 200H83M50 195l6 5-6 5-6-5Z", BLACK, 1.6))
    for end, column, row, red in layout(code):
        radius, inset = (22, 14 if row == 0 else -14) if end == 1 else (13, 0)
        parts.append(
            f'<circle cx="{30 + 20 * column}" cy="{_ROWS[row] + inset}" r="{radius}" '
            f'fill="{RED if red else BLACK}"/>'
        )
    return card.printed(HEIGHT, "".join(parts))


def back() -> str:
    return card.back(HEIGHT, "#5e1c17", "#c9a57c")


def sketch(code: str) -> Sketch:
    """The card standing: each end as its number and one pip of its colour."""
    high, low = ([(f" {end} ● ", _ink(end), PAPER)] for end in pips(code))
    return [high, [(" ─── ", BLACK, PAPER)], low]


def badge(code: str) -> Sketch:
    """The card on one line, as its code."""
    high, low = ((str(end), _ink(end), PAPER) for end in pips(code))
    return [[("[", BLACK, PAPER), high, ("-", BLACK, PAPER), low, ("]", BLACK, PAPER)]]
