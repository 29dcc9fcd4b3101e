"""The digits and Latin letters of the indices, as strokes of even width."""

from __future__ import annotations

from woodpile.art.ink import line, placed

#: Centre lines about the origin. Digits and capitals are 60 tall; small letters are 26 without ascenders.
_STROKES = {
    "1": "M-14-19L2-30V30M-14 30H16",
    "2": "M-17-18C-13-35 18-34 18-13C18 1-8 13-18 30H19",
    "3": "M-16-23C-6-35 17-31 17-16C17-6 7-2-3-2C9-2 19 2 19 14C19 33-9 35-18 22",
    "4": "M10 30V-30L-20 14H21",
    "5": "M16-30H-12L-15-3C0-12 19-6 19 12C19 33-8 35-18 23",
    "6": "M13-28C-7-35-19-19-19 8C-19 38 19 37 19 12C19-11-13-12-19 8",
    "7": "M-19-30H19C7-13-2 7-5 30",
    "8": "M0-3C-22-7-21-30 0-30S22-7 0-3C-25 1-25 30 0 30S25 1 0-3Z",
    "9": "M-13 28C7 35 19 19 19-8C19-38-19-37-19-12C-19 11 13 12 19-8",
    "F": "M-13 30V-30H15M-13 0H10",
    "I": "M0-30V30M-11-30H11M-11 30H11",
    "L": "M-14-30V30H16",
    "O": "M0-30C-25-30-25 30 0 30S25-30 0-30Z",
    "R": "M-16 30V-30H-2C22-30 22 2-2 2H-16M0 2L17 30",
    "T": "M-17-30H17M0-30V30",
    "W": "M-26-30L-15 30 0-16 15 30 26-30",
    "c": "M9-10C1-17-11-12-11 0S1 17 9 10",
    "m": "M-15 13V-13M-15-6C-11-16 0-15 0-5V13M0-6C4-16 15-15 15-5V13",
    "s": "M8-11C-8-19-16-4 0 0S8 19-9 11",
    "t": "M-2-16V5Q-2 16 9 13M-10-7H9",
}


def glyph(character: str, x: float, y: float, colour: str, weight: float, scale: float = 1) -> str:
    """The character centred on (x, y). `weight` is the stroke's width after scaling."""
    return placed(line(_STROKES[character], colour, round(weight / scale, 1)), x, y, scale)
