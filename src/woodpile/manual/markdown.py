"""The Markdown of rule pages: how it is parsed, and how other text is put into it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

#: What Markdown would take for markup within a line. An underscore inside a word is not.
_INLINE_MARKUP = re.compile(r"[\\`*\[\]<|]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
#: And at the start of a line: a heading, a quotation, a list or a fence.
_BLOCK_MARKUP = re.compile(r"^(\d+(?=[.)] )|(?=[#>~]|[-+] |--))")


def parser() -> MarkdownIt:
    """A page may be anybody's text, so HTML in it is only text, and it can load no image."""
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


def escaped(text: str) -> str:
    """Markdown that shows `text` as it is, on one line."""
    line = _INLINE_MARKUP.sub(r"\\\g<0>", " ".join(text.split("\n")).strip())
    return _BLOCK_MARKUP.sub(r"\1\\", line)


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [heads, ["---"] * len(heads), *rows])


def pieces(codes: Iterable[str]) -> str:
    """The code span that a page shows as these pieces."""
    return f"`{' '.join(codes)}`"
