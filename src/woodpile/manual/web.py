"""Rule pages with pictures."""

from __future__ import annotations

import re
from html import escape

from woodpile.manual.page import Markup, rule_page
from woodpile.table import Game
from woodpile.table.internals import rules_of


def picture_markup(game: Game, art_folder: str) -> Markup:
    """Markup in HTML that needs no style sheet, with the pictures at `art_folder/STYLE/CODE.svg`."""
    pack = rules_of(game).pack

    def pieces(codes: list[str]) -> str:
        images = []
        for code in codes:
            label = escape(f"{pack.name(pack.kind(code))} ({code})")
            images.append(
                f'<img src="{art_folder}/{pack.art}/{code}.svg" height="44" alt="{label}" title="{label}">'
            )
        return f'<span class="pieces">{" ".join(images)}</span>'

    def grade(text: str, attested: bool) -> str:
        return f'<sub class="grade {"attested" if attested else "reconstructed"}">{escape(text)}</sub>'

    return Markup(pieces, grade)


def rule_page_html(game: Game, art_folder: str) -> str:
    from markdown_it import MarkdownIt

    html: str = (
        MarkdownIt("commonmark").enable("table").render(rule_page(game, picture_markup(game, art_folder)))
    )
    # A list with an item that starts with pictures is laid out as a gallery.
    return re.sub(
        r'<(ol|ul)>(?=(?:\n<li>[^<]*</li>)*\n<li><span class="pieces">)', r'<\1 class="pictured">', html
    )
