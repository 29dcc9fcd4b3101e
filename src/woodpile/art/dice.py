"""A throw of two Chinese dice: ivory, with a large red 1 and a red 4."""

from __future__ import annotations

from woodpile.art.card import BLACK, PAPER, RED
from woodpile.art.ink import Sketch, document, placed
from woodpile.rulebook.common.tiles import RED_ENDS, pips

WIDTH, HEIGHT = 200, 92

#: Each face's pips as (column, row) from its centre, the step of that grid, and the pips' radius.
_FACES = {
    1: ([(0, 0)], 0, 21),
    2: ([(0, -1), (0, 1)], 18, 11.5),
    3: ([(-1, -1), (0, 0), (1, 1)], 21, 10),
    4: ([(-1, -1), (1, -1), (-1, 1), (1, 1)], 17, 11.5),
    5: ([(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)], 21, 9.5),
    6: ([(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)], 22, 9),
}

_PAINTS = (
    '<defs><linearGradient id="ivory" x2=".6" y2="1">'
    '<stop stop-color="#fffaec"/><stop offset="1" stop-color="#e9dcbd"/></linearGradient>'
    '<radialGradient id="red" cx=".56" cy=".68" r=".74">'
    '<stop offset=".3" stop-color="#dc3a29"/><stop offset="1" stop-color="#84150c"/></radialGradient>'
    '<radialGradient id="black" cx=".56" cy=".68" r=".74">'
    '<stop offset=".2" stop-color="#38302b"/><stop offset=".8" stop-color="#0b0a09"/></radialGradient></defs>'
)
_DIE = (
    '<rect x="-46" y="-46" width="92" height="92" rx="17" fill="#b9a781"/>'
    '<rect x="-44" y="-45" width="87" height="87" rx="16" fill="url(#ivory)"/>'
)


def _pair(left: str, right: str) -> str:
    return document(WIDTH, HEIGHT, _PAINTS + placed(_DIE + left, 46, 46) + placed(_DIE + right, 154, 46))


def _pips(number: int) -> str:
    places, step, radius = _FACES[number]
    paint = "red" if number in RED_ENDS else "black"
    return "".join(
        f'<circle cx="{column * step}" cy="{row * step - 1}" r="{radius}" fill="url(#{paint})"/>'
        for column, row in places
    )


def face(code: str) -> str:
    high, low = pips(code)
    return _pair(_pips(high), _pips(low))


def back() -> str:
    return _pair("", "")


def _ink(number: int) -> str:
    return RED if number in RED_ENDS else BLACK


def sketch(code: str) -> Sketch:
    """The dice side by side: each three characters square, with a rule between them."""
    grid = [[("│" if x == 3 else " ", BLACK, PAPER) for x in range(7)] for _ in range(3)]
    for centre, number in zip((1, 5), pips(code), strict=True):
        for column, row in _FACES[number][0]:
            grid[1 + row][centre + column] = ("●", _ink(number), PAPER)
    return grid


def badge(code: str) -> Sketch:
    """The throw on one line, as its code."""
    high, low = ((str(number), _ink(number), PAPER) for number in pips(code))
    return [[("(", BLACK, PAPER), high, ("-", BLACK, PAPER), low, (")", BLACK, PAPER)]]
