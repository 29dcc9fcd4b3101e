"""The HTML of the pages. A rule page is written out here; the others are filled in by their scripts."""

from __future__ import annotations

from collections.abc import Mapping
from html import escape
from urllib.parse import urlencode

from woodpile.app import lobby, puzzles
from woodpile.app.table_state import TableState
from woodpile.coach.scoring import Scoresheet
from woodpile.coach.tutor import find_lesson
from woodpile.engine.options import spell
from woodpile.manual import rule_page_html
from woodpile.table import Game
from woodpile.table.internals import definition_of
from woodpile.words import language, mark, tr

#: The links in every page's header: an address and its marked title. A table's header has no room for them.
NAVIGATION = [
    ("/", mark("Games")),
    ("/my-games", mark("My games")),
    ("/learn", mark("Learn")),
    ("/puzzles", mark("Puzzles")),
    ("/score", mark("Score")),
    ("/lab", mark("Lab")),
]

_SHELL = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="theme-color" content="#1d1410">
<title>{title}</title>
<link rel="icon" href="/static/icon.svg">
<link rel="stylesheet" href="/static/lib/base.css">
<link rel="stylesheet" href="/static/pages/{page}/{page}.css">
<script type="module" src="/static/pages/{page}/{page}.js"></script>
</head>
<body>
<header class="masthead">
<a class="wordmark" href="/"><img src="/static/icon.svg" alt=""><span>Woodpile</span></a>
<nav class="site" aria-label="{site}">{links}</nav>
</header>
<main>{body}</main>
</body>
</html>
"""


def _page(page: str, title: str, body: str) -> str:
    links = "".join(f'<a href="{address}">{escape(tr(label))}</a>' for address, label in NAVIGATION)
    return _SHELL.format(
        site=escape(tr("Site")),
        links=links,
        language=language().replace("_", "-"),
        page=page,
        title=escape(title),
        body=body,
    )


def scripted(page: str) -> str:
    """A page that `web/pages/PAGE/PAGE.js` fills in, and `PAGE.css` beside it styles."""
    return _page(page, "Woodpile", f"<noscript><p>{escape(tr('The table needs JavaScript.'))}</p></noscript>")


def error_page(message: str) -> str:
    home = f'<a class="button primary" href="/">{escape(tr("Back to the games"))}</a>'
    body = f"<article><h1>{escape(tr('Nothing to show'))}</h1><p>{escape(message)}</p><p>{home}</p></article>"
    return _page("article", "Woodpile", body)


def lesson_page(game: str, lesson: str) -> str:
    """Refuses a lesson that does not exist."""
    find_lesson(game, lesson)
    return scripted("lesson")


def puzzle_page(game: str, number: int) -> str:
    """Refuses a puzzle that does not exist."""
    puzzles.find_puzzle(game, number)
    return scripted("puzzle")


def score_page(name: str, query: Mapping[str, str]) -> str:
    """Refuses a game, or options in the `query`, that the page could not score."""
    Scoresheet(lobby.game_from_query(name, query))
    return scripted("score")


def table_redirect(table: TableState, player: str | None) -> str | None:
    """Where to send a person who may not watch this table. A challenge's leads to the challenge itself."""
    if table.challenge and not table.admits(player):
        return f"/challenge/{table.challenge.id}"
    return None


def rule_page(name: str, query: Mapping[str, str]) -> str:
    """The options in the `query` are pointed out as those in force."""
    game = lobby.game_from_query(name, query)
    title = tr("How to play {game}", game=game.title)
    body = f"<article>{rule_page_html(game, '/art')}{_real_table_links(game)}</article>"
    return _page("article", f"{title} · Woodpile", body)


def _real_table_links(game: Game) -> str:
    """Links to the PDFs and the scoring page, under the same options."""
    declared = definition_of(game)
    changed = {name: spell(v) for name, v in game.options.items() if v != declared.options[name].default}
    links = {
        f"/print/{game.name}.pdf?{urlencode(changed | {'paper': paper})}": tr("Print on {paper}", paper=paper)
        for paper in ("A4", "Letter")
    }
    if declared.scorer:
        links[f"/score/{game.name}?{urlencode(changed)}".rstrip("?")] = tr("Score a real deal")
    buttons = "".join(
        f'<a class="button" href="{escape(to)}">{escape(text)}</a>' for to, text in links.items()
    )
    about = tr("The PDF has a reference sheet for these rules, and the pack at its true size to cut out.")
    return f'<h2>{escape(tr("At a real table"))}</h2><p>{escape(about)}</p><p class="buttons">{buttons}</p>'
