"""A game's rule page in the terminal."""

from __future__ import annotations

from rich.markdown import Markdown

from woodpile.cli.terminal import new_console
from woodpile.manual import Markup, markdown, rule_page
from woodpile.table import Game
from woodpile.table.notes import Notes


def rules_as_markdown(game: Game, notes: Notes | None = None) -> str:
    return rule_page(
        game, Markup(markdown.pieces, lambda text, _kind: f"*({markdown.escaped(text)})*"), notes
    )


def print_rules(game: Game, notes: Notes | None = None) -> None:
    page, console = rules_as_markdown(game, notes), new_console()
    shown = Markdown(page, hyperlinks=False)
    shown.parsed = markdown.parser().parse(page)  # Rich's own parser would drop what looks like HTML
    console.print(shown, width=min(console.width, 100))
