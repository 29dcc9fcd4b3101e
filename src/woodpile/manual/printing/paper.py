"""The PDF document, with its type, its inks and the pictures of pieces. Lengths are in millimetres."""

from __future__ import annotations

import re
import unicodedata
from typing import Final, NamedTuple

from fpdf import FPDF
from fpdf.drawing import GraphicsContext
from fpdf.drawing_primitives import Transform
from fpdf.prefs import ViewerPreferences
from fpdf.svg import SVGObject

from woodpile.art import Style

SIZES: Final = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}

Colour = tuple[int, int, int]
INK: Final = (29, 24, 21)
SOFT: Final = (104, 92, 80)
RED: Final = (176, 38, 26)
RULE: Final = (205, 194, 176)
TINT: Final = (248, 243, 232)

_ENCODING: Final = "windows-1252"
_POINT: Final = 25.4 / 72
#: Vietnamese puts a second accent above a circumflex, as in “Bất”. The fonts have each part, not the whole.
_STACKED: Final = {
    unicodedata.normalize("NFC", letter + combining): (letter, accent)
    for letter in "âêôÂÊÔ"
    for combining, accent in [
        ("\N{COMBINING ACUTE ACCENT}", "\N{ACUTE ACCENT}"),
        ("\N{COMBINING GRAVE ACCENT}", "`"),
    ]
}
_SUBSTITUTES: Final = str.maketrans({"−": "–"} | {whole: letter for whole, (letter, _) in _STACKED.items()})


class UnprintableError(Exception):
    """Text with letters that the standard fonts lack."""


def can_print(text: str) -> bool:
    return text.encode(_ENCODING, "ignore").decode(_ENCODING) == text


class Type(NamedTuple):
    """A standard font, which every PDF reader has, at a size in points."""

    family: str
    style: str
    size: float
    colour: Colour = INK

    @property
    def leading(self) -> float:
        return self.size * _POINT * 1.28


class Paper(FPDF):
    """A document whose pages have this `size`, for a pack that is drawn in this `style`."""

    def __init__(self, size: tuple[float, float], style: Style) -> None:
        super().__init__(unit="mm", format=size)
        self.style: Final = style
        self.core_fonts_encoding = _ENCODING
        self.viewer_preferences = ViewerPreferences(print_scaling="None")
        self.set_auto_page_break(False)
        self.set_creator("Woodpile")
        self._pictures: dict[tuple[Style, str], SVGObject] = {}
        self._widths: dict[tuple[str, str, str], float] = {}

    def piece(self, code: str, x: float, y: float, width: float, style: Style | None = None) -> None:
        """Draws a piece or a back with its top left corner at (x, y), by default in the pack's style."""
        style = style or self.style
        if (style, code) not in self._pictures:
            self._pictures[style, code] = SVGObject(style.flat(code))
        picture = self._pictures[style, code]
        assert picture.viewbox
        placed = GraphicsContext()
        placed.transform = Transform.scaling(width / picture.viewbox[2]).translate(x, y)
        placed.add_item(picture.base_group, False)
        self.draw_path(placed, copy=False)

    def _in(self, type_: Type, text: str) -> str:
        """Takes up a type, and returns the text in the letters that it has."""
        self.set_font(type_.family, type_.style, type_.size)
        text = text.translate(_SUBSTITUTES)
        try:
            text.encode(_ENCODING)
        except UnicodeEncodeError:
            raise UnprintableError(text) from None
        return text

    def measure(self, type_: Type, text: str) -> float:
        key = (type_.family, type_.style, text)
        if key not in self._widths:
            self._widths[key] = self.get_string_width(self._in(type_, text)) / type_.size
        return self._widths[key] * type_.size

    def lines(self, type_: Type, text: str, width: float) -> list[str]:
        """`text` broken between words, to fit in `width` where its words do."""
        lines: list[str] = []
        space, used = self.measure(type_, " "), 0.0
        for word in re.findall(r"(?:\d )*\S+", text):  # a run of digits stays together
            used += space + self.measure(type_, word)
            if lines and used <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
                used = self.measure(type_, word)
        return lines

    def put(self, type_: Type, text: str, x: float, top: float, shift: float = 0) -> None:
        """One line. With a `shift` of 0.5 it is centred on `x`, and with 1 it ends there."""
        left = x - shift * self.measure(type_, text)
        self.set_text_color(*type_.colour)
        base, em = top + type_.leading * 0.76, type_.size * _POINT
        self.text(left, base, self._in(type_, text))
        for place, whole in enumerate(text):
            if whole in _STACKED:
                right = left + self.measure(type_, text[: place + 1])
                rise = 0.36 if whole.isupper() else 0.16
                self.text(right - 0.26 * em, base - rise * em, _STACKED[whole][1])

    def stroke(self, x1: float, y1: float, x2: float, y2: float, colour: Colour, width: float = 0.2) -> None:
        self.set_draw_color(*colour)
        self.set_line_width(width)
        self.line(x1, y1, x2, y2)
