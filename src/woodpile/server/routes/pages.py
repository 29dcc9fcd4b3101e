"""The HTML pages and the pictures. The front page and the table are filled in by their scripts."""

from __future__ import annotations

from functools import cache
from html import escape
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from woodpile.art import BACK, STYLES
from woodpile.engine.options import spell
from woodpile.manual import rule_page_html
from woodpile.server.guard.identity import player_of
from woodpile.server.routes.challenges import any_attempt
from woodpile.server.routes.tables import COUNTED, Stored, stored
from woodpile.table import Game, games, load
from woodpile.table.internals import definition_of, rules_of
from woodpile.words import language, mark, tr

router = APIRouter()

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


def _page(page: str, title: str, body: str, status: int = 200) -> HTMLResponse:
    links = "".join(f'<a href="{address}">{escape(tr(label))}</a>' for address, label in NAVIGATION)
    html = _SHELL.format(
        site=escape(tr("Site")),
        links=links,
        language=language().replace("_", "-"),
        page=page,
        title=escape(title),
        body=body,
    )
    return HTMLResponse(html, status)


def scripted(page: str) -> HTMLResponse:
    """A page that `web/pages/PAGE/PAGE.js` fills in, and `PAGE.css` beside it styles."""
    return _page(page, "Woodpile", f"<noscript><p>{escape(tr('The table needs JavaScript.'))}</p></noscript>")


def error_page(message: str, status: int) -> HTMLResponse:
    home = f'<a class="button primary" href="/">{escape(tr("Back to the games"))}</a>'
    body = f"<article><h1>{escape(tr('Nothing to show'))}</h1><p>{escape(message)}</p><p>{home}</p></article>"
    return _page("article", "Woodpile", body, status)


@router.get("/")
def front_page() -> HTMLResponse:
    return scripted("front")


@router.get("/my-games")
def my_games_page() -> HTMLResponse:
    return scripted("my-games")


@router.get("/table/{table_id}", dependencies=COUNTED)
def table_page(table_state: Stored, request: Request) -> Response:
    """Nobody watches a challenge: its table leads others to the challenge itself."""
    if table_state.challenge and table_state.place_of(player_of(request)) is None:
        return RedirectResponse(f"/challenge/{table_state.challenge.id}", 303)
    return scripted("table")


@router.get("/table/{table_id}/seat", dependencies=[*COUNTED, Depends(stored)])
def seat_page() -> HTMLResponse:
    return scripted("seat")


@router.get("/table/{table_id}/replay", dependencies=[*COUNTED, Depends(stored)])
def replay_page() -> HTMLResponse:
    return scripted("replay")


@router.get("/challenge/{challenge_id}", dependencies=[*COUNTED, Depends(any_attempt)])
def challenge_page() -> HTMLResponse:
    return scripted("challenge")


@router.get("/rules/{name}", dependencies=COUNTED)
def rule_page(name: str, request: Request) -> HTMLResponse:
    """The query's options are pointed out as those in force."""
    options = dict(request.query_params)
    preset = options.pop("preset", None)
    game = Game(name, options, preset)
    title = tr("How to play {game}", game=game.title)
    body = f"<article>{rule_page_html(game, '/art')}{_real_set(game)}</article>"
    return _page("article", f"{title} · Woodpile", body)


def _real_set(game: Game) -> str:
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


@cache
def _codes() -> dict[str, set[str]]:
    """The pictures that each style has."""
    codes = {
        pack.art: {BACK, *(p.code for p in pack.pieces)} for pack in (rules_of(load(n)).pack for n in games())
    }
    return codes | {"dice": codes["tiles"]}


@router.get("/art/{style}/{code}.svg")
def art(style: str, code: str) -> Response:
    if code not in _codes().get(style, ()):
        raise HTTPException(404, tr("There is no such picture."))
    headers = {"Cache-Control": "max-age=86400"}
    return Response(STYLES[style].svg(code), media_type="image/svg+xml", headers=headers)
