"""Drawings of the pieces: SVG for the browser and the docs, and characters for the terminal."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType

from woodpile.art import bat, dice, hakka, madiao, money, paper, plain, six_red, tiles
from woodpile.art.ink import Sketch
from woodpile.engine.pack import CODE, Pack
from woodpile.errors import DefinitionError
from woodpile.rulebook.common.cards import BAT_CARDS, HAKKA, MADIAO, SIX_RED, three_suits
from woodpile.rulebook.common.tiles import TILES
from woodpile.words import listing, tr
from woodpile.words.typed import quoted

#: In place of a piece's code: the back that all of a pack's pieces share.
BACK = "back"

_GRADIENT = re.compile(r'<(\w+Gradient) id="(\w+)".*?</\1>')


@dataclass(frozen=True)
class Style:
    """How one sort of pack is drawn. `ratio` is a piece's height over its width.

    `millimetres` is a real piece's width, at which it is printed. `pack` has the pieces that the style can
    draw; without one, it can draw any.
    """

    ratio: float
    face: Callable[[str], str]
    back: Callable[[], str]
    sketch: Callable[[str], Sketch]
    badge: Callable[[str], Sketch]
    millimetres: float
    pack: Pack | None

    def can_draw(self, code: str) -> bool:
        if self.pack is None:
            return CODE.fullmatch(code) is not None
        return code == BACK or any(piece.code == code for piece in self.pack.pieces)

    def svg(self, code: str) -> str:
        return self.back() if code == BACK else self.face(code)

    def flat(self, code: str) -> str:
        """The picture with each gradient as its middle colour, which prints more evenly."""
        svg = self.svg(code)
        for found in _GRADIENT.finditer(svg):
            colours = re.findall(r'stop-color="([^"]+)"', found[0])
            svg = svg.replace(found[0], "").replace(f"url(#{found[2]})", colours[(len(colours) - 1) // 2])
        return svg


def _style(art: ModuleType, millimetres: float, pack: Pack | None) -> Style:
    return Style(art.HEIGHT / art.WIDTH, art.face, art.back, art.sketch, art.badge, millimetres, pack)


#: The styles, by the names that packs give as their `art`.
STYLES = {
    "plain": _style(plain, 30, None),
    "tiles": _style(tiles, 24, TILES),
    "hakka": _style(hakka, 21, HAKKA),
    "madiao": _style(madiao, 24, MADIAO),
    "money": _style(money, 22, three_suits(1)),
    "bat": _style(bat, 23, BAT_CARDS),
    "six-red": _style(six_red, 24, SIX_RED),
    "paper": _style(paper, 24, TILES),
    "dice": _style(dice, 30, TILES),
}


def style_of(pack: Pack) -> Style:
    """The style that a pack names. Raises `DefinitionError` unless it exists and can draw every piece."""
    if pack.art not in STYLES:
        message = tr(
            "There is no art called {name}. The styles are {names}.",
            name=quoted(pack.art),
            names=listing(list(STYLES)),
        )
        raise DefinitionError(message)
    style = STYLES[pack.art]
    for piece in pack.pieces:
        if not style.can_draw(piece.code):
            message = tr(
                "The art {name} has no picture of {code}. Leave out the pack’s art, to have plain cards.",
                name=quoted(pack.art),
                code=quoted(piece.code),
            )
            raise DefinitionError(message)
    return style
