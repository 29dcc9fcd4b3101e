"""Output in an encoding that is not Unicode, as Windows uses for a pipe or a file."""

from __future__ import annotations

import codecs
import io
import sys
import unicodedata

_HANDLER = "woodpile.look_alike"
#: The signs that Woodpile prints, and what stands for each where it is missing.
_SIGNS = (
    dict.fromkeys("−–—─", "-")
    | dict.fromkeys("‘’‚", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("█■", "#")
    | {"×": "x", "÷": "/", "±": "+/-", "†": "+", "·": "-", "•": "*", "✓": "0", "│": "|"}
    | {"▲": "^", "●": "o", "○": "O", "◎": "@", "≡": "=", "◆": "*"}
)


def _look_alike(character: str) -> str:
    """A sign's stand-in, or a letter without its accents, or else a question mark for each column."""
    if character in _SIGNS:
        return _SIGNS[character]
    plain = "".join(c for c in unicodedata.normalize("NFKD", character) if not unicodedata.combining(c))
    if plain.isascii():
        return plain
    return "??" if unicodedata.east_asian_width(character) in ("W", "F") else "?"


def _replace(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_look_alike, error.object[error.start : error.end])), error.end


def tolerate_any_encoding() -> None:
    """Keeps the standard streams from failing on a character that their encoding lacks."""
    codecs.register_error(_HANDLER, _replace)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, _HANDLER), (sys.stderr, _HANDLER)):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
