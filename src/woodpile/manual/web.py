"""Rule pages with pictures."""

from __future__ import annotations

import re
from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

from woodpile.art import style_of
from woodpile.manual import markdown
from woodpile.manual.page import GRADE, Markup, page_source, read_grade, read_pieces
from woodpile.table import Game
from woodpile.table.internals import rules_of
from woodpile.table.notes import Notes

if TYPE_CHECKING:
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token


def picture_markup(game: Game, art_folder: str) -> Markup:
    """Markup in HTML that needs no style sheet, with the pictures at `art_folder/STYLE/CODE.svg`."""
    pack = rules_of(game).pack
    style_of(pack)  # refuses art that has no pictures to link to

    def pieces(codes: list[str]) -> str:
        images = []
        for code in codes:
            label = escape(f"{pack.name(pack.kind(code))} ({code})")
            images.append(
                f'<img src="{art_folder}/{pack.art}/{code}.svg" height="44" alt="{label}" title="{label}">'
            )
        return f'<span class="pieces">{" ".join(images)}</span>'

    def grade(text: str, kind: str) -> str:
        return f'<sub class="grade {kind}">{escape(text)}</sub>'

    return Markup(pieces, grade)


def rule_page_html(game: Game, art_folder: str, notes: Notes | None = None) -> str:
    """The page as HTML. Pictures and grades are added by the parser, so that a page's own HTML stays text."""
    markup, parser = picture_markup(game, art_folder), markdown.parser()

    def grade(state: StateInline, silent: bool) -> bool:
        found = GRADE.match(state.src, state.pos, state.posMax)
        # A silent call comes from the search for a link's end, which must see the brackets as they are.
        if found is None or silent:
            return False
        state.push("html_inline", "", 0).content = markup.grade(*read_grade(game, found))
        state.pos = found.end()
        return True

    def code_span(_renderer: object, tokens: Sequence[Token], index: int, *_more: object) -> str:
        text = tokens[index].content
        codes = read_pieces(game, text)
        return markup.pieces(codes) if codes else f"<code>{escape(text, quote=False)}</code>"

    parser.inline.ruler.before("link", "grade", grade)
    parser.add_render_rule("code_inline", code_span)
    html: str = parser.render(page_source(game, notes))
    # A list with an item that starts with pictures is laid out as a gallery.
    return re.sub(
        r'<(ol|ul)>(?=(?:\n<li>[^<]*</li>)*\n<li><span class="pieces">)', r'<\1 class="pictured">', html
    )
