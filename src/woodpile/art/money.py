"""The three-suit money cards, as woodblock prints: coins, strings of coins, faces and flowers."""

from __future__ import annotations

from woodpile.art import card, figures, index
from woodpile.art.brush import NUMERALS, character
from woodpile.art.card import BLACK, PAPER, RED
from woodpile.art.ink import Sketch, line, placed

WIDTH, HEIGHT = card.WIDTH, 400

#: The cards that bear a red seal.
SEALED = ("9m", "WF", "RF", "OT")

#: The middle of the frame, and the height inside its bars.
_MIDDLE, _ROOM = 266.5, 224

#: For each rank: how many stand in each row from the top, and their scale.
_COINS = {
    1: ([1], 2.1), 2: ([1, 1], 1.9), 3: ([1, 1, 1], 1.75), 4: ([1, 1, 1, 1], 1.45), 5: ([2, 1, 2], 1.05),
    6: ([2, 2, 2], 1.05), 7: ([2, 1, 2, 2], 1.05), 8: ([2, 2, 2, 2], 1.05), 9: ([2, 2, 1, 2, 2], 1.05),
}  # fmt: skip
_STRINGS = {
    1: ([1], 2.7), 2: ([1, 1], 1.55), 3: ([1, 2], 1.5), 4: ([2, 2], 1.5), 5: ([2, 1, 2], 1.05),
    6: ([2, 2, 2], 1.05), 7: ([2, 3, 2], 1.05), 8: ([3, 2, 3], 1.05), 9: ([3, 3, 3], 1.05),
}  # fmt: skip

_COIN = (
    f'<circle r="16" fill="#d9a64a" stroke="{BLACK}" stroke-width="2"/>'
    f'<circle r="12.6" fill="none" stroke="{BLACK}" stroke-width=".8"/>'
    + line("M-4-4H4V4H-4Z", BLACK, 1.8, fill=PAPER)
    + line("M-2-8.4H2M-2 8.4H2M-8.4-2V2M8.4-2V2", BLACK, 1.8)
)
_STRING = line("M0-23C-9-34 9-34 0-23V25M0 25-4 31M0 25 4 31M0 25V32", BLACK, 1.4) + "".join(
    f'<rect x="{x}" y="{y}" width="18" height="6.4" rx="3.2" fill="{fill}" stroke="{BLACK}" '
    'stroke-width="1.2"/>'
    for x, y, fill in zip(
        (-9, -8, -8, -9, -10, -10, -9),
        (-22, -15.6, -9.2, -2.8, 3.6, 10, 16.4),
        ("#2f8058", "#a9c9a4") * 4,
        strict=False,
    )
)
_CLOUD = line(
    "M-30 8H30M-18 14H18M-22 8C-34-4-18-14-12-5C-14-24 14-24 12-5C18-14 34-4 22 8M-4-2C-8-12 8-12 4-3",
    BLACK,
    1.8,
)


def _counted(unit: str, rows: list[int], scale: float, gap: float) -> str:
    """Copies of `unit` in rows that share the frame's height, `gap` apart within a row."""
    pitch = _ROOM / len(rows)
    copies = (
        placed(
            '<use href="#unit"/>',
            50 + gap * (place - (count - 1) / 2),
            round(_MIDDLE + pitch * (row - (len(rows) - 1) / 2), 1),
            scale,
        )
        for row, count in enumerate(rows)
        for place in range(count)
    )
    return f'<defs><g id="unit">{unit}</g></defs>{"".join(copies)}'


def coins(coin: str, rank: int) -> str:
    """So many copies of a `coin` 32 across, filling the frame."""
    clouds = placed(_CLOUD, 50, 192) + placed(_CLOUD, 50, 341, turn=180) if rank == 1 else ""
    return clouds + _counted(coin, *_COINS[rank], gap=38)


def strings(string: str, rank: int) -> str:
    """So many copies of a `string` of cash, 20 wide and 64 tall, filling the frame."""
    return _counted(string, *_STRINGS[rank], gap=25 if rank > 6 else 36)


def _picture(code: str) -> str:
    green, blue = index.MARKS["s"].colour, index.MARKS["m"].colour
    if code in ("WF", "RF"):
        petals, heart = ("#fffdf6", BLACK) if code == "WF" else (RED, PAPER)
        return card.seal(50, 180, 0.9) + placed(figures.sprig(petals, heart, green), 50, 209)
    if code == "OT":
        title = character("千", 15, 162, 36, 42, BLACK) + card.seal(70, 184, 0.66)
        return title + placed(figures.bust(3, RED, old=True), 50, 212)
    rank = int(code[0])
    if code[1] == "c":
        return coins(_COIN, rank)
    if code[1] == "s":
        return strings(_STRING, rank)
    title = character(NUMERALS[rank - 1], 14, 164, 34, 38, BLACK) + character("萬", 51, 162, 35, 42, BLACK)
    seal = card.seal(64, 354, 0.85) if code in SEALED else ""
    return title + placed(figures.bust(rank - 1, blue), 50, 212) + seal


def face(code: str) -> str:
    return card.printed(
        HEIGHT, index.head(code, code in SEALED) + _picture(code) + card.frame(143, HEIGHT - 10)
    )


def back() -> str:
    return card.back(HEIGHT, "#1b2438", "#a3977f")


def sketch(code: str) -> Sketch:
    return index.sketch(code, code in SEALED)


def badge(code: str) -> Sketch:
    return index.badge(code, code in SEALED)
