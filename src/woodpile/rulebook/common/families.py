"""The families in which the games are shown."""

from __future__ import annotations

from typing import Final

from woodpile.engine.definition import Family
from woodpile.words import mark

TIEN_GOW: Final = Family(
    mark("Tien Gow and its relatives"),
    mark("Tricks with dominoes. Learn Tien Gow first: the others all build on it."),
)
KOREAN: Final = Family(
    mark("Draw and discard"),
    mark("Korean games in the manner of rummy, with no ranking to learn. Start with Ho-Hpai."),
)
MONEY: Final = Family(
    mark("Money cards"),
    mark("Tricks with numbered suits. Start with Kanhu; Six Tigers is the deepest, Madiao the oldest."),
)
LARGE: Final = Family(
    mark("Large packs of dominoes"),
    mark("Big hands and many combinations. These come easier once you know Tien Gow."),
)
