"""The pictures of the pieces."""

from __future__ import annotations

from functools import cache

from woodpile.app.errors import NotFoundError
from woodpile.art import BACK, STYLES
from woodpile.table import games, load
from woodpile.table.internals import rules_of
from woodpile.words import tr


@cache
def _codes() -> dict[str, set[str]]:
    """The pictures that each style has."""
    codes = {
        pack.art: {BACK, *(p.code for p in pack.pieces)} for pack in (rules_of(load(n)).pack for n in games())
    }
    return codes | {"dice": codes["tiles"]}


def svg(style: str, code: str) -> str:
    if code not in _codes().get(style, ()):
        raise NotFoundError(tr("There is no such picture."))
    return STYLES[style].svg(code)
