"""The outlaws on the cards of Madiao: standing figures with their weapons, each in a box of 82 by 180."""

from __future__ import annotations

from woodpile.art import figures
from woodpile.art.card import BLACK, PAPER, RED
from woodpile.art.ink import line, placed, shape

# The origin is the middle of the box's top edge. A weapon stands at x = 0, and is gripped at y = 92.

_POLE = line("M0 30V176", BLACK, 3)
_WEAPONS = [
    # A spear with a tassel, a glaive, an axe, a sword, a pennant, a mace and a trident.
    _POLE + shape("M0 0Q7 16 0 28Q-7 16 0 0Z", BLACK) + shape("M0 28 7 44H-7Z", RED),
    _POLE + line("M-2 48V6Q14 16 7 48Z", BLACK, 1.6, fill=PAPER) + line("M-5 49H8", BLACK, 3.5),
    _POLE + line("M0 14V30", BLACK, 3) + line("M2 26-9 17Q-17 31-9 45L2 36Z", BLACK, 1.6, fill=PAPER),
    line("M-3 82V24L0 14 3 24V82Z", BLACK, 1.6, fill=PAPER) + line("M-7 83H7M0 83V103", BLACK, 3.5),
    _POLE + line("M0 2V30", BLACK, 3) + line("M0 4-24 9-17 14-21 19-11 22 0 36Z", BLACK, 1.4, fill=RED),
    line("M0 50V112", BLACK, 3.5) + line("M0 26l7 7v12l-7 7-7-7V33ZM0 26V52", BLACK, 1.6, fill=PAPER),
    _POLE + line("M0 4V30M-7 10V23Q0 34 7 23V10", BLACK, 2.6),
]

#: Each garment's outline, and the lines cut into it: a long gown, and a tunic of scale armour.
_GARMENTS = [
    ("M-8 56-20 64-17 104-28 164Q0 171 28 164L17 104 20 64 8 56Z", "M-10 116-17 158M10 116 17 158M0 130V161"),
    ("M-8 56-21 63-17 104-26 142H-5L0 122 5 142H26L17 104 21 63 8 56Z",
     "M-17 118q3 5 6 0q3 5 6 0M5 118q3 5 6 0q3 5 6 0M-20 130q3 5 6 0q3 5 6 0M8 130q3 5 6 0q3 5 6 0"),
]  # fmt: skip


def hero(number: int, colour: str) -> str:
    """A man dressed in `colour`. Thirty numbers in a row give thirty different men."""
    garment, cuts = _GARMENTS[number % len(_GARMENTS)]
    parts = [
        line("M-19 136-16 160H-7L-5 136ZM19 136 16 160H7L5 136Z", BLACK, 1.6, fill=PAPER),
        shape("M-17 158H-6V177H-26Q-26 171-17 170ZM17 158H6V177H26Q26 171 17 170Z", BLACK),
        line(garment, BLACK, 1.8, fill=colour),
        line(cuts, PAPER, 1.3),
        line("M-19 64Q-36 80-34 92L-17 106-13 97-22 88-15 80Z", BLACK, 1.8, fill=colour),
        line("M19 64Q29 72 31 86L27 118Q16 108 15 82Z", BLACK, 1.8, fill=colour),
        line("M-9 58 5 84M9 58 0 75", PAPER, 2.6),
        line("M-17 101H17V108H-17ZM-3 108-7 126H-1L0 108", BLACK, 1.4, fill=PAPER),
        placed(_WEAPONS[number % len(_WEAPONS)], 30, 0),
        line("M30 87a5 5 0 1 0 .1 0Z", BLACK, 1.5, fill=PAPER),
        placed(figures.head(number), -1, 4, 0.62),
    ]
    return "".join(parts)
