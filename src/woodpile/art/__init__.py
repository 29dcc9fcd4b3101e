"""Drawings of the pieces: SVG for the browser and the docs, and characters for the terminal."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from woodpile.art import dice, hakka, money, paper, tiles
from woodpile.art.ink import Sketch

#: In place of a piece's code: the back that all of a pack's pieces share.
BACK = "back"


@dataclass(frozen=True)
class Style:
    """How one sort of pack is drawn. `ratio` is a piece's height over its width.

    `millimetres` is a real piece's width, at which it is printed.
    """

    ratio: float
    face: Callable[[str], str]
    back: Callable[[], str]
    sketch: Callable[[str], Sketch]
    badge: Callable[[str], Sketch]
    millimetres: float

    def svg(self, code: str) -> str:
        return self.back() if code == BACK else self.face(code)


#: The styles, by the names that packs give as their `art`.
STYLES = {
    "tiles": Style(tiles.HEIGHT / tiles.WIDTH, tiles.face, tiles.back, tiles.sketch, tiles.badge, 24),
    "hakka": Style(hakka.HEIGHT / hakka.WIDTH, hakka.face, hakka.back, hakka.sketch, hakka.badge, 21),
    "money": Style(money.HEIGHT / money.WIDTH, money.face, money.back, money.sketch, money.badge, 22),
    "paper": Style(paper.HEIGHT / paper.WIDTH, paper.face, paper.back, paper.sketch, paper.badge, 24),
    "dice": Style(dice.HEIGHT / dice.WIDTH, dice.face, dice.back, dice.sketch, dice.badge, 30),
}
