"""From a game's rule page to plain Markdown.

A page is Markdown with three additions:

- a code span of pieces, like `6-6 6-3`, becomes their pictures;
- `[attested: KEY, KEY]` and `[reconstructed]` grade the rule before them, the keys being the game's sources;
- a paragraph like `{{options}}` is made from the code or the worked deal (see `parts`).

A game with no `page.md` gets the page that `default_page` makes.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from woodpile.errors import WoodpileError
from woodpile.manual import parts
from woodpile.manual.default_page import default_page
from woodpile.manual.game_files import errors_in, file_label, read_text
from woodpile.rulebook import definition
from woodpile.table import Game
from woodpile.table.internals import definition_of, rules_of
from woodpile.words import mark, template, tr
from woodpile.words.typed import pick_name, quoted

GRADE = re.compile(r"\[(?:attested: ([^\]\\]+)|reconstructed)\]")

_FILE = "page.md"
_PART = re.compile(r"^[ \t]*\{\{(.*)\}\}[ \t]*$", re.MULTILINE)
_SPAN = re.compile(r"`([^`]+)`")


@dataclass(frozen=True)
class Markup:
    """How a medium shows pieces (given their codes), and a grade (given its text and whether attested)."""

    pieces: Callable[[list[str]], str]
    grade: Callable[[str, bool], str]


def _paragraphs(text: str) -> list[str]:
    return re.split(r"\n(?:[ \t]*\n)+", text.strip())


def blocks(name: str) -> list[str]:
    """A game's `page.md` in English, as the paragraphs that are translated one by one."""
    return _paragraphs(read_text(definition(name), _FILE))


def _expanded(game: Game, block: str) -> str:
    part = _PART.search(block)
    if part is None:
        text = template(block)
        for found in GRADE.finditer(text):
            read_grade(game, found)
        return text
    if part[0] != block:
        raise WoodpileError(tr("{part} needs an empty line before it and after it.", part=quoted(part[0])))
    name, _, argument = part[1].strip().partition(" ")
    return parts.make(game, name, argument.strip())


def page_source(game: Game) -> str:
    """The page in the language in force, with its parts made, and its pieces and grades still as written.

    Options that differ from the defaults are pointed out.
    """
    declared = definition_of(game)
    text = read_text(declared, _FILE) if declared.file(_FILE) else ""
    if not text.strip():
        return default_page(game)
    with errors_in(file_label(declared, _FILE)):
        return "\n\n".join(_expanded(game, block) for block in _paragraphs(text))


def read_grade(game: Game, found: re.Match[str]) -> tuple[str, bool]:
    """The words for a match of `GRADE`, and whether it says that the rule is attested."""
    if found[1] is None:
        return tr("reconstructed"), False
    sources = definition_of(game).sources
    missing, known = mark("The game has no source with the key {name}."), mark("Its keys are {names}.")
    keys = [pick_name(key, sources, WoodpileError, missing, known) for key in re.split(r",\s*", found[1])]
    return tr("attested: {sources}", sources="; ".join(tr(sources[key].name) for key in keys)), True


def read_pieces(game: Game, span: str) -> list[str]:
    """The codes in a code span, or none if it is not made of the game's pieces."""
    words = span.split()
    return words if {piece.code for piece in rules_of(game).pack.pieces}.issuperset(words) else []


def rule_page(game: Game, markup: Markup) -> str:
    """The page as Markdown, with its pieces and grades as `markup` writes them."""

    def span(found: re.Match[str]) -> str:
        codes = read_pieces(game, found[1])
        return markup.pieces(codes) if codes else found[0]

    text = GRADE.sub(lambda found: markup.grade(*read_grade(game, found)), page_source(game))
    return _SPAN.sub(span, text) + "\n"
