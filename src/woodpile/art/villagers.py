"""The pictures on the cards of Bất. Each has its origin at the middle of its top edge."""

from __future__ import annotations

from typing import Final

from woodpile.art.card import BLACK, PAPER, RED
from woodpile.art.ink import line, placed

_STRAW, _GREEN, _PINK = "#e2b64f", "#3f8a5c", "#eb9c8c"


def _cut(path: str, fill: str) -> str:
    """A patch of one colour inside a black outline."""
    return line(path, BLACK, 1.6, fill=fill)


_FISH = (
    _cut("M0 28-7 40 0 36 7 40Z", RED)
    + _cut("M0 0Q15 12 0 30Q-15 12 0 0Z", RED)
    + line("M-5 9Q0 13 5 9M-4 16q2 3 4 0q2 3 4 0M-2 22q2 3 4 0M2 6h.1", PAPER, 1.1)
)
_FLOWER = _cut("M0 0Q-14 0-13-14Q-3-13 0 0Q14 0 13-14Q3-13 0 0Z", _PINK) + _cut(
    "M0 0Q-10-11 0-22Q10-11 0 0Z", _PINK
)
_EAR = _cut("M0 0Q-6-9 0-18Q6-9 0 0Z", _STRAW)

#: What the villager of each number holds, in a hand that is at the origin.
_LOADS: Final = [
    # A fan, a lantern, a fish, a basket, a lotus, an oar, a kite, a drum and a sheaf of rice.
    _cut("M0-2-12-24Q0-33 12-24Z", _STRAW) + line("M0-2-5-27M0-2 5-27", BLACK, 1),
    line("M0 0V12M0 38V48", BLACK, 1.4) + _cut("M-4 12H4Q18 25 4 38H-4Q-18 25-4 12Z", RED)
    + line("M-2 14Q-8 25-2 36M2 14Q8 25 2 36", PAPER, 1),
    line("M0 0V10", BLACK, 1.2) + placed(_FISH, 0, 10),
    line("M-10 22 0 0 10 22", BLACK, 1.2) + _cut("M-11 22H11L8 40H-8Z", _STRAW)
    + line("M-10 28H10M-9 34H9M-4 22-3 40M4 22 3 40", BLACK, 0.8),
    line("M0 14Q2-10 0-30", _GREEN, 2.2) + placed(_FLOWER, 0, -30, 0.9),
    line("M0-46V40M-4-46H4", BLACK, 2.4) + _cut("M0 34Q8 46 5 76H-5Q-8 46 0 34Z", _STRAW),
    line("M0 0Q-4-22 1-44", BLACK, 0.9) + _cut("M1-68 12-56 1-42-10-56Z", RED)
    + line("M1-66V-45M-8-56H10", PAPER, 1),
    line("M0 0V12", BLACK, 1.2) + _cut("M-9 12H9Q15 25 9 38H-9Q-15 25-9 12Z", RED)
    + line("M-8 17H8M-8 33H8M-7 18-3 32 0 18 3 32 7 18", PAPER, 1),
    line("M-3 14 0-4Q-2-24-9-30M0 14V-38M3 14 0-4Q2-24 9-30", BLACK, 1)
    + "".join(placed(_EAR, x, y, turn=x) for x, y in ((-8, -24), (8, -24), (0, -32))),
]  # fmt: skip

_FACE = _cut("M-10 22V32C-10 50 10 50 10 32V22Z", PAPER) + line(
    "M-7 32q2-2 5 0M2 32q3-2 5 0M-3 40q3 2 6 0", BLACK, 1.2
)


def villager(number: int, colour: str) -> str:
    """Someone in a conical hat and a tunic of `colour`, with the load of a `number` from 1 to 9."""
    return "".join(
        [
            _cut("M-13 104-16 140H-3L0 116 3 140H16L13 104Z", BLACK),
            _cut("M-14 140-21 147H-4V140ZM14 140 21 147H4V140Z", PAPER),
            _cut("M-5 46-16 53-27 82-20 86-13 68-17 118Q0 124 17 118L13 68 20 80 28 72 16 53 5 46Z", colour),
            line("M-5 49Q0 57 11 60M0 88V119", PAPER, 1.3),
            _cut("M-14 82H14V88H-14ZM-5 88-9 106H-3L0 88", _STRAW),
            placed(_LOADS[number - 1], 28, 74),
            _cut("M28 70a4 4 0 1 0 .1 0ZM-24 83a3.5 3.5 0 1 0 .1 0Z", PAPER),
            _FACE,
            _cut("M0 2 25 25Q0 31-25 25Z", _STRAW),
            line("M-8 10Q0 12 8 10M-16 18Q0 22 16 18", BLACK, 0.8),
        ]
    )


OLD_MAN: Final = "".join(
    [
        _cut("M-16 182-24 190H-4V182ZM10 182 18 190H-2V182Z", BLACK),
        _cut("M-12 52-24 62-30 112-22 118-27 182Q-3 188 21 182L15 100 29 96 20 62 6 52Z", RED),
        line("M-22 116-16 84M-4 128V180M-15 136-18 176M8 136 12 176", PAPER, 1.3),
        line("M29 190Q24 110 28 34Q29 18 20 22", BLACK, 3),
        _cut("M27 86a5 5 0 1 0 .1 0Z", PAPER),
        _cut("M-17 24V42C-17 66 11 66 11 42V24Z", PAPER),
        _cut("M-16 46Q-3 56 10 46Q14 80-3 108Q-20 80-16 46Z", "#fffdf6"),
        line("M-13 37q3-3 7 0M0 37q4-3 7 0M-5 45q2 2 4 0M-7 57h8M-3 66V96M-9 64V82M3 64V82", BLACK, 1.2),
        _cut("M-20 30Q-23 10-3 10T17 30Q-3 22-20 30Z", BLACK),
        line("M-17 23Q-3 15 14 23M-11 15 4 21", PAPER, 1),
    ]
)
CARP: Final = (
    _cut("M12 6a13 13 0 1 0 .1 0Z", _STRAW)
    + placed(_cut("M-5 12-12 20-6 20ZM5 12 12 20 6 20Z", _STRAW) + _FISH, 0, 44, 2.6, 4)
    + line("M-28 166q7-9 14 0t14 0t14 0t14 0M-21 180q7-9 14 0t14 0t14 0", _GREEN, 2.2)
)
LOTUS: Final = (
    line("M-2 190Q6 120 0 70M-6 190Q-20 160-12 140M4 190Q26 150 22 112", _GREEN, 3)
    + _cut("M-12 142Q-36 142-31 126Q-12 116 7 126Q12 142-12 142Z", _GREEN)
    + line("M-12 138-25 128M-12 138V125M-12 138 1 128", PAPER, 1)
    + _cut("M22 114Q11 102 22 86Q33 102 22 114Z", _PINK)
    + placed(_FLOWER, 0, 72, 2.3)
)
