"""The pictures of the pieces."""

from __future__ import annotations

from woodpile.app.errors import NotFoundError
from woodpile.art import STYLES
from woodpile.words import tr


def svg(style: str, code: str) -> str:
    if style not in STYLES or not STYLES[style].can_draw(code):
        raise NotFoundError(tr("There is no such picture."))
    return STYLES[style].svg(code)
