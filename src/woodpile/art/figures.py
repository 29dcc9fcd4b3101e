"""The woodblock pictures of the money cards: busts and flowers, each in a box of 82 by 170."""

from __future__ import annotations

from woodpile.art.card import BLACK, BLOSSOM, PAPER
from woodpile.art.ink import line, placed, shape

# The origin is the middle of the box's top edge, and the brow is at y = 44.

#: Each hat's block, and the lines cut into it.
_HATS = [
    ("M-21 50Q-26 26-9 22Q-13 7 0 7T9 22Q26 26 21 50Q0 36-21 50Z", "M-8 23H8M-19 39Q0 28 19 39"),
    ("M-21 48V28H-14V16Q0 2 14 16V28H21V48Q0 39-21 48ZM-21 33Q-37 22-37 35T-21 38ZM21 33Q37 22 37 35T21 38Z",
     "M-13 29H13M-17 39Q0 33 17 39"),
    ("M-37 48Q-16 36-4 16Q-8 6 0 5Q8 6 4 16Q16 36 37 48Q0 42-37 48Z", "M0 21V39M-5 25-14 40M5 25 14 40"),
    ("M-21 49-26 14 0 7 26 14 21 49Q0 38-21 49Z", "M-18 39Q0 31 18 39M0 15l6 6-6 6-6-6Z"),
    ("M-27 76Q-31 24-3 20V13Q-7 2 17 3Q8 8 3 13V20Q31 24 27 76L19 68V46L0 41-19 46V68Z",
     "M-20 39 0 34 20 39M0 24V33M-24 50V66M24 50V66"),
]  # fmt: skip

#: Each beard's block, and the lines cut into it.
_BEARDS = [
    ("M0 73Q-12 70-17 84Q-9 75 0 76Q9 75 17 84Q12 70 0 73ZM-4 85H4Q4 98 0 106Q-4 98-4 85Z", ""),
    ("M-20 64Q-17 78-8 73Q0 70 8 73Q17 78 20 64Q26 98 0 112Q-26 98-20 64Z",
     "M-5 80H5M0 88V104M-8 86-6 100M8 86 6 100"),
    ("M0 73Q-9 71-18 72Q-10 80 0 76Q10 80 18 72Q9 71 0 73Z", ""),
]  # fmt: skip

_BROWS = ["M-15 54Q-10 50-5 53M15 54Q10 50 5 53", "M-16 50-5 54M16 50 5 54"]


def bust(number: int, colour: str, old: bool = False) -> str:
    """A man in a robe of `colour`. Fifteen numbers in a row give fifteen different men."""
    parts = [
        line("M-40 170V116Q-36 101-12 94H12Q36 101 40 116V170Z", BLACK, 2, fill=colour),
        line("M-29 116Q-25 130-28 143M29 116Q25 130 28 143M-35 152Q-18 141 0 144Q18 141 35 152"
             "M-34 162Q-18 152-6 154M34 162Q18 152 6 154M0 144V166", PAPER, 1.6),
        line("M-11 84V93L-18 97-3 121-11 133-2 136 18 97 11 93V84Z", BLACK, 1.8, fill=PAPER),
        line("M-11 93 0 111M11 93-3 121", BLACK, 1.6),
    ]  # fmt: skip
    return "".join(parts) + head(number, old)


def head(number: int, old: bool = False) -> str:
    """The face and hat of a `bust`."""
    hat, hat_cuts = _HATS[number % len(_HATS)]
    beard, beard_cuts = _BEARDS[number % len(_BEARDS)]
    parts = [
        line("M-19 56C-28 52-26 72-18 71M19 56C28 52 26 72 18 71", BLACK, 1.8, fill=PAPER),
        line("M-19 40V64C-19 98 19 98 19 64V40Z", BLACK, 2, fill=PAPER),
        line(_BROWS[number % len(_BROWS)], BLACK, 2.6),
        line("M-14 60Q-10 57-5 60M14 60Q10 57 5 60M-1 59-4 68Q0 71 4 68M-4 81Q0 83 4 81", BLACK, 1.5),
        line("M-9 60v.5M9 60v.5", BLACK, 3.4),
    ]  # fmt: skip
    if old:
        parts.append(line("M-19 68Q-14 78 0 72Q14 78 19 68Q26 108 0 134Q-26 108-19 68Z", BLACK, 1.8, PAPER))
        parts.append(
            line("M-5 80H5M0 88V122M-7 86Q-9 100-5 114M7 86Q9 100 5 114M-14 82V98M14 82V98", BLACK, 1.2)
        )
    else:
        parts += [shape(beard, BLACK), line(beard_cuts, PAPER, 1.3) if beard_cuts else ""]
    return "".join([*parts, shape(hat, BLACK), line(hat_cuts, PAPER, 1.5)])


def _blossom(petals: str, heart: str) -> str:
    stamens = "M0 0V-8M0 0 7.6-2.5M0 0 4.7 6.5M0 0-4.7 6.5M0 0-7.6-2.5"
    return line(BLOSSOM, BLACK, 1.4, fill=petals) + line(stamens, heart, 1) + line("M0 0h.1", heart, 5)


def sprig(petals: str, heart: str, leaves: str) -> str:
    """A flowering branch in a vase."""
    leaf = line("M0 0Q-9-12 0-26Q9-12 0 0Z", BLACK, 1.4, fill=leaves) + line("M0-4V-18", PAPER, 1)
    vase = "M-10 118H10Q3 128 12 134C28 146 20 160 11 165V169H-11V165C-20 160-28 146-12 134Q-3 128-10 118Z"
    return "".join(
        [
            line("M0 120C6 96-10 70 6 34M0 102-18 80M0 90 18 76", BLACK, 3),
            *(placed(leaf, x, y, turn=a) for x, y, a in ((2, 112, 62), (0, 114, -72), (-2, 62, -58))),
            placed(_blossom(petals, heart), 5, 28, 1.45, 8),
            placed(_blossom(petals, heart), -20, 80, 0.85, -20),
            placed(_blossom(petals, heart), 20, 73, 0.8, 30),
            shape(vase, BLACK),
            line("M-14 141H14M-15 156H15M-16 151l4-5 4 5 4-5 4 5 4-5 4 5 4-5 4 5", PAPER, 1.3),
        ]
    )
