"""The index of a money card, which names it within the top 140 units, and its forms in the terminal."""

from __future__ import annotations

from typing import NamedTuple

from woodpile.art.card import BLACK, BLOSSOM, PAPER, RED
from woodpile.art.glyphs import glyph
from woodpile.art.ink import Sketch, line, placed, shape


class Mark(NamedTuple):
    """A suit, or a card of no suit: its ink, its symbol about the origin, and its sign in the terminal."""

    colour: str
    symbol: str
    sign: str


_HEART = "M0-3a3 3 0 1 0 .01 0Z"

MARKS = {
    "c": Mark("#94590a", shape("M0-18a18 18 0 1 0 .01 0ZM-5-5H5V5H-5Z", PAPER), "◎"),
    "s": Mark("#1d6a45", line("M-9-11H9M-9 0H9M-9 11H9", PAPER, 7) + line("M0-18V18", PAPER, 3), "≡"),
    "m": Mark("#2a5099", shape("M0-19 15 0 0 19-15 0Z", PAPER), "◆"),
    "t": Mark("#5a1f4c", shape("M-15-15h12v12h-12ZM3-15h12v12H3ZM-15 3h12v12h-12ZM3 3h12v12H3Z", PAPER), "#"),
    "WF": Mark(BLACK, line(BLOSSOM, PAPER, 3.5) + shape(_HEART, PAPER), "○"),
    "RF": Mark(RED, shape(BLOSSOM + _HEART, PAPER), "●"),
    "OT": Mark(BLACK, shape("M0-17 19 15H-19Z", PAPER), "▲"),
    "OC": Mark(RED, shape("M0-16 24 14H-24Z", PAPER), "▲"),
    "LI": Mark(BLACK, shape("M0-19 5-6 19-5 8 4 12 17 0 10-12 17-8 4-19-5-5-6Z", PAPER), "*"),
}

#: The centres of two capitals that stand side by side.
_CENTRES = {"WF": (33, 76), "RF": (31, 72), "OT": (30, 71), "LI": (33, 70)}


def _corner(sealed: bool) -> str:
    return shape("M71 2H90Q98 2 98 10V29Z", RED) if sealed else ""


def mark(code: str, suit: str = "") -> Mark:
    """`suit` is the letter of the card's suit, where its code does not end with that."""
    return MARKS[suit or (code if code in _CENTRES else code[1])]


def _band(colour: str) -> str:
    return f'<rect x="2" y="87" width="96" height="48" fill="{colour}"/>'


def numeral(digit: str) -> str:
    return glyph(digit, 50, 45, BLACK, 12, 0.94)


def suited(rank: str, suit: str, sealed: bool) -> str:
    """A drawing of the `rank`, over a band with the letter and symbol of the `suit`."""
    colour, symbol, _sign = MARKS[suit]
    signs = glyph(suit, 28, 111, PAPER, 7.5) + placed(symbol, 72, 111)
    return _band(colour) + rank + signs + _corner(sealed)


def head(code: str, sealed: bool) -> str:
    """The rank over a band with the suit's letter and symbol. A sealed card has a red corner."""
    if code not in _CENTRES:
        return suited(numeral(code[0]), code[1], sealed)
    colour, symbol, _sign = mark(code)
    letters = [glyph(letter, x, 53, colour, 9, 0.7) for letter, x in zip(code, _CENTRES[code], strict=True)]
    return "".join([_band(colour), *letters, placed(symbol, 50, 112), _corner(sealed)])


def sketch(code: str, sealed: bool, suit: str = "") -> Sketch:
    """The card standing: its code, a band with its sign, and its seal if it has one."""
    colour, _symbol, sign = mark(code, suit)
    return [
        [(f" {code}  " if code.isalpha() else f" {code[0]} {code[1]} ", BLACK, PAPER)],
        [(f"  {sign}  ", PAPER, colour)],
        [("  ■  " if sealed else "     ", RED, PAPER)],
        [("     ", BLACK, PAPER)],
    ]


def badge(code: str, sealed: bool, suit: str = "") -> Sketch:
    """The card on one line, as its code. A sealed card has red brackets."""
    edge = RED if sealed else BLACK
    return [[("[", edge, PAPER), (code, mark(code, suit).colour, PAPER), ("]", edge, PAPER)]]
