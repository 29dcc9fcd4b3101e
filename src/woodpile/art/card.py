"""What all paper cards share: the stock, the inks, the printed frame, the red seal and the back."""

from __future__ import annotations

from woodpile.art.ink import document, line, placed, rounded

WIDTH = 100
PAPER, BLACK, RED = "#f4ead2", "#1d1815", "#c32a1c"

#: Five petals about the origin, 36 across.
BLOSSOM = "M-5-7A7 7 0 1 1 5-7A7 7 0 1 1 8.2 2.6A7 7 0 1 1 0 8.6A7 7 0 1 1-8.2 2.6A7 7 0 1 1-5-7Z"

_STOCK = (
    '<linearGradient id="stock" x2=".6" y2="1">'
    '<stop stop-color="#faf3e1"/><stop offset="1" stop-color="#eaddbe"/></linearGradient>'
)


def _blank(height: int, fill: str, edge: str) -> str:
    return (
        f'<rect x="1" y="1" width="98" height="{height - 2}" rx="9" fill="{fill}" '
        f'stroke="{edge}" stroke-width="2"/>'
    )


def printed(height: int, body: str) -> str:
    """The picture of a cream card that bears `body`."""
    blank = _blank(height, "url(#stock)", "#85714f")
    return document(WIDTH, height, f"<defs>{_STOCK}</defs>{blank}{rounded(body)}")


def frame(top: int, bottom: int) -> str:
    """The block's border: thin at the sides, with a notched bar at each end."""
    bars = "".join(
        f'<rect x="9" y="{y - 4}" width="82" height="8" fill="{BLACK}"/>'
        + line(f"M14 {y + 1.5}" + "l4-3 4 3" * 9, PAPER, 1.2)
        for y in (top + 4, bottom - 4)
    )
    return line(f"M9 {top}H91V{bottom}H9Z", BLACK, 2) + bars


def seal(x: float, y: float, scale: float = 1, turn: float = -7) -> str:
    """A red stamp, 44 across, cut with a plum blossom."""
    block = f'<rect x="-22" y="-22" width="44" height="44" rx="5" fill="{RED}"/>'
    border = line("M-17-17H17V17H-17Z", PAPER, 1.8)
    flower = placed(line(BLOSSOM, PAPER, 3.2) + line("M0 0h.1", PAPER, 8), 0, 1, 0.68)
    return f'<g class="seal">{placed(block + border + flower, x, y, scale, turn)}</g>'


def back(height: int, colour: str, edge: str) -> str:
    """A back of one colour, with a faint lattice and an edge that shows on a dark table."""
    steps = (height - 24) // 38
    top = (height - 38 * steps) / 2
    lattice = "".join(
        f"M{x} {top:g}" + "".join(f"l{way * (-1) ** step} 38" for step in range(steps))
        for x, way in ((12, 38), (50, -38), (50, 38), (88, -38))
    )
    pattern = line(f"M12 {top:g}H88V{height - top:g}H12Z", edge, 2.5) + line(lattice, edge, 1.5)
    return document(WIDTH, height, f'{_blank(height, colour, edge)}<g opacity=".3">{rounded(pattern)}</g>')
