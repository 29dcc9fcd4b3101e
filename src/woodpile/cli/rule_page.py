"""A game's rule page in the terminal."""

from __future__ import annotations

from rich.markdown import Markdown

from woodpile.cli.terminal import new_console
from woodpile.manual import Markup, markdown, rule_page
from woodpile.table import Game


def rules_as_markdown(game: Game) -> str:
    return rule_page(game, Markup(markdown.pieces, lambda text, _attested: f"*({markdown.escaped(text)})*"))


def print_rules(game: Game) -> None:
    page, console = rules_as_markdown(game), new_console()
    shown = Markdown(page, hyperlinks=False)
    shown.parsed = markdown.parser().parse(page)  # Rich's own parser would drop what looks like HTML
    console.print(shown, width=min(console.width, 100))
