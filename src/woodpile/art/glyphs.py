"""Digits and Latin letters as strokes of even width, so that no picture depends on a font."""

from __future__ import annotations

from woodpile.art.ink import line, placed

#: Centre lines about the origin. Digits and capitals are 60 tall; small letters are 26 without ascenders.
_STROKES = {
    "-": "M-9 3H9",
    "0": "M0-30C-20-30-20 30 0 30S20-30 0-30ZM4-9L-4 9",
    "1": "M-14-19L2-30V30M-14 30H16",
    "2": "M-17-18C-13-35 18-34 18-13C18 1-8 13-18 30H19",
    "3": "M-16-23C-6-35 17-31 17-16C17-6 7-2-3-2C9-2 19 2 19 14C19 33-9 35-18 22",
    "4": "M10 30V-30L-20 14H21",
    "5": "M16-30H-12L-15-3C0-12 19-6 19 12C19 33-8 35-18 23",
    "6": "M13-28C-7-35-19-19-19 8C-19 38 19 37 19 12C19-11-13-12-19 8",
    "7": "M-19-30H19C7-13-2 7-5 30",
    "8": "M0-3C-22-7-21-30 0-30S22-7 0-3C-25 1-25 30 0 30S25 1 0-3Z",
    "9": "M-13 28C7 35 19 19 19-8C19-38-19-37-19-12C-19 11 13 12 19-8",
    "A": "M-20 30L0-30 20 30M-13 12H13",
    "B": "M-16 30V-30H-2C19-30 19-2-2-2H-16M-1-2C24-2 24 30-1 30H-16",
    "C": "M17-22C5-39-19-29-19 0S5 39 17 22",
    "D": "M-17-30H-6C27-30 27 30-6 30H-17Z",
    "E": "M15-30H-14V30H15M-14 0H10",
    "F": "M-13 30V-30H15M-13 0H10",
    "G": "M16-23C4-38-19-29-19 0C-19 32 7 35 18 24V4H3",
    "H": "M-17-30V30M17-30V30M-17 0H17",
    "I": "M0-30V30M-11-30H11M-11 30H11",
    "J": "M12-30V12C12 35-13 35-17 18",
    "K": "M-16-30V30M17-30L-16 8M-4-5L19 30",
    "L": "M-14-30V30H16",
    "M": "M-24 30V-30L0 12 24-30V30",
    "N": "M-17 30V-30L17 30V-30",
    "O": "M0-30C-25-30-25 30 0 30S25-30 0-30Z",
    "P": "M-15 30V-30H-2C24-30 24 5-2 5H-15",
    "Q": "M0-30C-25-30-25 30 0 30S25-30 0-30ZM3 14L20 37",
    "R": "M-16 30V-30H-2C22-30 22 2-2 2H-16M0 2L17 30",
    "S": "M16-23C4-36-17-30-17-15C-17 2 18-3 18 15C18 32-7 36-18 22",
    "T": "M-17-30H17M0-30V30",
    "U": "M-17-30V10C-17 37 17 37 17 10V-30",
    "V": "M-19-30L0 30 19-30",
    "W": "M-26-30L-15 30 0-16 15 30 26-30",
    "X": "M-18-30L18 30M18-30L-18 30",
    "Y": "M-19-30L0 3 19-30M0 3V30",
    "Z": "M-16-30H17L-17 30H18",
    "c": "M9-10C1-17-11-12-11 0S1 17 9 10",
    "m": "M-15 13V-13M-15-6C-11-16 0-15 0-5V13M0-6C4-16 15-15 15-5V13",
    "s": "M8-11C-8-19-16-4 0 0S8 19-9 11",
    "t": "M-2-16V5Q-2 16 9 13M-10-7H9",
}


def glyph(character: str, x: float, y: float, colour: str, weight: float, scale: float = 1) -> str:
    """The character centred on (x, y). `weight` is the stroke's width after scaling."""
    return placed(line(_STROKES[character], colour, round(weight / scale, 1)), x, y, scale)
