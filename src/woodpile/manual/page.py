"""From a game's rule page to plain Markdown.

A page is Markdown with three additions:

- a code span of pieces, like `6-6 6-3`, becomes their pictures;
- `[attested: KEY, KEY]` and `[reconstructed]` grade the rule before them, the keys being the game's sources;
- a paragraph like `{{options}}` is made from the code or the worked deal (see `parts`).
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from woodpile.manual import parts
from woodpile.rulebook import definition
from woodpile.table import Game
from woodpile.table.internals import definition_of, rules_of
from woodpile.words import template, tr

_PART = re.compile(r"\{\{(\w+)(?: ([\d-]+))?\}\}")
_GRADE = re.compile(r"\[(?:attested: ([-\w, ]+)|reconstructed)\]")
_SPAN = re.compile(r"`([^`]+)`")


@dataclass(frozen=True)
class Markup:
    """How a medium shows pieces (given their codes), and a grade (given its text and whether attested)."""

    pieces: Callable[[list[str]], str]
    grade: Callable[[str, bool], str]


def blocks(name: str) -> list[str]:
    """A game's page in English, as the paragraphs that are translated one by one."""
    return (definition(name).required_file("page.md")).read_text(encoding="utf-8").strip().split("\n\n")


def rule_page(game: Game, markup: Markup) -> str:
    """The page in the language in force. Options that differ from the defaults are pointed out."""
    codes = {piece.code for piece in rules_of(game).pack.pieces}

    def expand(block: str) -> str:
        part = _PART.fullmatch(block)
        return parts.make(game, part[1], part[2]) if part else template(block)

    def span(found: re.Match[str]) -> str:
        words = found[1].split()
        return markup.pieces(words) if codes.issuperset(words) else found[0]

    def grade(found: re.Match[str]) -> str:
        if found[1] is None:
            return markup.grade(tr("reconstructed"), False)
        names = [tr(definition_of(game).sources[key].name) for key in found[1].split(", ")]
        return markup.grade(tr("attested: {sources}", sources="; ".join(names)), True)

    text = "\n\n".join(map(expand, blocks(game.name)))
    return _GRADE.sub(grade, _SPAN.sub(span, text)) + "\n"
