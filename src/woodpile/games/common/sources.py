"""The accounts from which the rules come."""

from __future__ import annotations

from typing import Final

from woodpile.engine.options import Source
from woodpile.words import mark

CELKO_KAM: Final = Source(
    "celko-kam",
    mark("Celko and Kam"),
    mark("their account of Tien Gow"),
    "https://www.pagat.com/domino/trick/tiengow.html",
)
NAVPIL: Final = Source(
    "navpil", mark("navpil"), mark("English pages on Chinese dominoes"), "https://navpil.github.io/gupai"
)
