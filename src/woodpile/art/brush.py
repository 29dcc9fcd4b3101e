"""Chinese characters, as strokes that swell and taper."""

from __future__ import annotations

from math import hypot

from woodpile.art.ink import line

NUMERALS = "一二三四五六七八九"

#: Strokes in a box of 100 by 100, parted by semicolons. A stroke is two points, or three if it curves
#: towards the middle one. A point is its x, its y, and the stroke's width there.
_STROKES = {
    "一": "5 53 13,50 46 9,95 51 17",
    "二": "23 29 11,50 27 8,77 25 13;5 76 12,50 69 8,95 74 16",
    "三": "19 17 11,50 15 7,81 13 12;26 50 10,50 48 7,74 47 11;5 86 12,50 80 8,95 84 15",
    "四": "10 21 12,16 84 9;11 25 7,89 22 8;88 18 13,89 50 12,83 86 10;41 25 9,42 52 9,24 65 2;"
    "60 24 9,59 52 8;59 51 8,58 61 8,78 59 7;16 77 7,84 76 8",
    "五": "17 16 10,50 14 7,83 12 12;47 16 12,34 84 10;18 49 9,73 45 8;72 41 13,67 84 10;"
    "4 88 11,50 82 8,96 86 14",
    "六": "41 4 4,52 10 13,56 25 14;4 41 11,50 35 8,96 38 14;38 55 15,30 77 11,8 93 2;"
    "59 55 3,77 68 12,86 91 16",
    "七": "4 54 11,50 44 8,94 35 13;40 6 14,40 71 10;40 70 10,39 89 11,60 88 10;59 88 10,78 89 11,91 84 14",
    "八": "36 25 14,34 64 13,4 89 2;55 12 7,61 60 10,94 86 18",
    "九": "41 4 13,44 68 13,5 94 2;8 37 10,68 31 8;68 27 13,60 58 10,61 77 10;61 76 10,62 90 10,78 89 10;"
    "77 89 10,88 89 10,96 86 10;92 88 10,92 62 2",
    "線": "27 3 8,20 20 6,7 32 4;7 31 5,24 42 6;38 19 8,26 42 6,7 57 4;7 58 6,38 52 4;33 42 3,41 60 7;"
    "12 68 4,6 90 8;22 68 3,26 87 7;33 66 3,40 81 7;71 1 8,63 16 3;53 14 7,54 49 6;53 17 5,88 16 5;"
    "87 14 8,86 49 7;54 31 4,86 31 4;54 46 5,86 45 5;70 47 7,70 97 8;70 95 7,58 87 2;46 63 5,63 61 5;"
    "62 60 7,58 79 6,43 91 2;93 55 7,77 69 2;72 57 3,80 77 6,97 88 10",
    "索": "19 14 7,81 12 8;50 0 9,50 29 7;13 26 5,8 46 9;12 31 5,91 29 6;91 28 9,82 44 2;"
    "51 34 8,42 44 6,29 51 4;29 50 5,48 58 6;70 41 8,50 58 6,23 69 4;23 70 7,76 65 4;68 55 3,82 74 9;"
    "51 68 8,51 99 8;35 78 9,27 88 6,13 95 2;65 77 3,78 83 7,86 94 10",
    "貫": "28 4 8,22 39 7;27 7 5,78 6 5;77 4 8,73 41 7;22 37 5,75 36 5;52 7 7,48 37 6;"
    "3 23 7,50 20 5,97 22 8;27 46 8,27 84 7;27 48 5,74 47 5;73 45 9,73 84 8;27 59 4,73 59 4;"
    "27 70 4,73 70 4;27 81 5,73 81 5;41 86 9,30 95 6,13 99 2;59 86 3,74 90 7,85 98 9",
    "拾": "4 31 7,38 27 7;23 3 10,23 94 8;24 92 8,9 83 2;3 65 9,39 48 2;67 3 10,57 30 8,37 46 2;"
    "65 10 3,78 32 7,97 42 11;53 48 6,81 46 7;50 61 8,52 95 7;50 64 5,86 63 6;85 60 9,83 95 8;"
    "52 89 6,83 88 6",
    "萬": "8 13 7,92 12 8;33 1 8,36 23 6;67 1 8,63 23 6;25 28 8,28 55 7;25 30 5,75 29 5;75 27 9,72 55 7;"
    "27 41 4,73 41 4;28 52 5,72 52 5;50 30 7,50 81 7;14 62 8,14 98 8;14 65 5,87 64 5;87 62 9,85 98 8;"
    "85 96 7,72 91 2;28 84 7,68 79 4;63 71 3,73 87 7",
    "千": "76 6 13,52 18 9,20 22 2;4 50 11,50 45 8,96 47 13;50 17 12,50 70 14,50 99 7",
}

_Point = tuple[float, float, float]


def _outline(points: list[_Point]) -> str:
    """The stroke's two edges and its ends. All outlines wind alike, so crossing strokes leave no hole."""
    left, right = [], []
    for place, (x, y, width) in enumerate(points):
        before, after = points[max(place - 1, 0)], points[min(place + 1, len(points) - 1)]
        dx, dy = after[0] - before[0], after[1] - before[1]
        reach = width / 2 / hypot(dx, dy)
        left.append(f"{round(x + dy * reach)} {round(y - dx * reach)}")
        right.append(f"{round(x - dy * reach)} {round(y + dx * reach)}")
    right.reverse()
    way = "Q" if len(points) == 3 else "L"
    return f"M{left[0]}{way}{' '.join(left[1:])}L{right[0]}{way}{' '.join(right[1:])}Z"


def character(name: str, x: float, y: float, width: float, height: float, colour: str) -> str:
    """The character in a box whose top left corner is (x, y)."""
    outlines = []
    for stroke in _STROKES[name].split(";"):
        points = (map(float, point.split()) for point in stroke.split(","))
        outlines.append(_outline([(a, b, c) for a, b, c in points]))
    inked = line("".join(outlines), colour, 2, fill=colour)
    return f'<g transform="matrix({width / 100:g} 0 0 {height / 100:g} {x:g} {y:g})">{inked}</g>'
