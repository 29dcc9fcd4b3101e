"""Chinese dominoes: black wood, with sunken pips of white and red."""

from __future__ import annotations

from woodpile.art.ink import Sketch, document
from woodpile.rulebook.common.tiles import RED_ENDS, pips

WIDTH, HEIGHT = 100, 240

#: Each end's pips as (column, row) on a grid of three by three, whose row 0 is at the tile's edge.
_PATTERNS = {
    1: [(1, 0)],
    2: [(0, 0), (2, 0)],
    3: [(0, 0), (1, 1), (2, 2)],
    4: [(0, 0), (2, 0), (0, 1), (2, 1)],
    5: [(0, 0), (2, 0), (1, 1), (0, 2), (2, 2)],
    6: [(0, 0), (2, 0), (0, 1), (2, 1), (0, 2), (2, 2)],
}

_WOOD = (
    '<linearGradient id="wood" x2=".7" y2="1">'
    '<stop stop-color="#302b28"/><stop offset=".35" stop-color="#191615"/>'
    '<stop offset="1" stop-color="#0b0a09"/>'
    "</linearGradient>"
    '<linearGradient id="edge" x2=".45" y2="1">'
    '<stop stop-color="#9a8b7d"/><stop offset=".3" stop-color="#4c433c"/>'
    '<stop offset="1" stop-color="#2a2420"/>'
    "</linearGradient>"
)
_BODY = (
    '<rect width="100" height="240" rx="11" fill="#050404"/>'
    '<rect x="2" y="2" width="96" height="236" rx="9.5" fill="url(#wood)" '
    'stroke="url(#edge)" stroke-width="2"/>'
)
_WHITE, _RED, _BLACK = "#f4ecdc", "#ff5a48", "#000000"


def _hollow(name: str, lit: str, paint: str, shade: str) -> str:
    """Paint in a hollow: the light comes from above, so the upper wall is the one in shade."""
    return (
        f'<radialGradient id="{name}" cx=".56" cy=".68" r=".74">'
        f'<stop offset=".25" stop-color="{lit}"/><stop offset=".68" stop-color="{paint}"/>'
        f'<stop offset="1" stop-color="{shade}"/></radialGradient>'
    )


def layout(code: str) -> list[tuple[int, int, int, bool]]:
    """Each pip as its end's value, its column, its row of six from the top, and whether it is red."""
    placed = []
    for lower, end in enumerate(pips(code)):
        for column, row in _PATTERNS[end]:
            red = end in RED_ENDS or (code == "6-6" and column == 0)
            placed.append((end, 2 - column, 5 - row, red) if lower else (end, column, row, red))
    return placed


def face(code: str) -> str:
    marks = []
    for end, column, row, red in layout(code):
        radius, inset = (22.0, 14) if end == 1 else (13.5, 0)
        paint = "red" if red else "white"
        x = 28 + 22 * column
        y = 28 + 32 * row + inset if row < 3 else HEIGHT - 28 - 32 * (5 - row) - inset
        marks.append(
            f'<circle cx="{x}" cy="{y + 1}" r="{radius + 1.2}" fill="#fff" opacity=".16"/>'
            f'<circle cx="{x}" cy="{y}" r="{radius + 0.5}" fill="url(#{paint})" stroke="#000"/>'
        )
    paints = _hollow("white", "#fffaf0", "#eadfca", "#857a68") + _hollow(
        "red", "#f6513e", "#d93425", "#6d120b"
    )
    return document(WIDTH, HEIGHT, f"<defs>{_WOOD}{paints}</defs>{_BODY}{''.join(marks)}")


def back() -> str:
    grain = (
        '<path d="M24 14c-5 60 6 120-1 212M49 12c6 70-7 140 2 216M75 14c-4 56 5 140-2 212" '
        'fill="none" stroke="#fff" stroke-opacity=".045" stroke-width="2.5" stroke-linecap="round"/>'
    )
    return document(WIDTH, HEIGHT, f"<defs>{_WOOD}</defs>{_BODY}{grain}")


def sketch(code: str) -> Sketch:
    """The tile standing: five characters wide, with a blank line between its ends."""
    grid = [[(" ", _WHITE, _BLACK)] * 5 for _ in range(7)]
    for _end, column, row, red in layout(code):
        grid[row if row < 3 else row + 1][1 + column] = ("●", _RED if red else _WHITE, _BLACK)
    return grid


def badge(code: str) -> Sketch:
    """The tile on one line, as its code."""
    high, low = ((str(end), _RED if end in RED_ENDS else _WHITE, _BLACK) for end in pips(code))
    return [[("[", _WHITE, _BLACK), high, ("-", _WHITE, _BLACK), low, ("]", _WHITE, _BLACK)]]
