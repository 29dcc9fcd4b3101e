"""The routes that answer with a page of HTML."""

from __future__ import annotations

from fastapi import APIRouter, Depends, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from woodpile.app import challenges, pages, tables
from woodpile.server.guard.identity import player_of
from woodpile.server.live.jobs import run_light_job
from woodpile.server.routes.common import RATE_LIMITED, StoredTable, load_table, store_of

router = APIRouter(default_response_class=HTMLResponse)


@router.get("/")
def front_page(request: Request) -> str:
    return pages.front_page(request.query_params)


@router.get("/my-games")
def my_games_page() -> str:
    return pages.scripted("my-games")


@router.get("/rules/{name}", dependencies=RATE_LIMITED)
async def rule_page(name: str, request: Request) -> str:
    return await run_light_job(request, pages.rule_page, name, dict(request.query_params))


@router.get("/table/{table_id}", dependencies=RATE_LIMITED)
def table_page(table: StoredTable, request: Request) -> Response:
    if elsewhere := pages.table_redirect(table, player_of(request)):
        return RedirectResponse(elsewhere, 303)
    return HTMLResponse(pages.scripted("table"))


@router.get("/table/{table_id}/seat", dependencies=[*RATE_LIMITED, Depends(load_table)])
def seat_page() -> str:
    return pages.scripted("seat")


@router.get("/table/{table_id}/replay", dependencies=[*RATE_LIMITED, Depends(load_table)])
def replay_page() -> str:
    return pages.scripted("replay")


@router.get("/table/{table_id}/review/{number}", dependencies=RATE_LIMITED)
def table_review_page(table: StoredTable, number: int, request: Request) -> str:
    tables.finished_deal(store_of(request), table, number, player_of(request))
    return pages.scripted("review")


@router.get("/challenge/{challenge_id}", dependencies=RATE_LIMITED)
def challenge_page(challenge_id: str, request: Request) -> str:
    challenges.any_attempt(store_of(request), challenge_id)
    return pages.scripted("challenge")


@router.get("/review")
def upload_page() -> str:
    return pages.scripted("upload")


@router.get("/review/deal")
def uploaded_review_page() -> str:
    return pages.scripted("review")


@router.get("/learn", dependencies=RATE_LIMITED)
def courses_page() -> str:
    return pages.scripted("learn")


@router.get("/learn/{game}/{lesson}", dependencies=RATE_LIMITED)
def lesson_page(game: str, lesson: str) -> str:
    return pages.lesson_page(game, lesson)


@router.get("/puzzles", dependencies=RATE_LIMITED)
def books_page() -> str:
    return pages.scripted("puzzles")


@router.get("/puzzles/{game}/{number}", dependencies=RATE_LIMITED)
def puzzle_page(game: str, number: int) -> str:
    return pages.puzzle_page(game, number)


@router.get("/score", dependencies=RATE_LIMITED)
def scored_games_page() -> str:
    return pages.scripted("score")


@router.get("/score/{name}", dependencies=RATE_LIMITED)
def score_page(name: str, request: Request) -> str:
    return pages.score_page(name, request.query_params)


@router.get("/lab")
def lab_page() -> str:
    return pages.scripted("lab")
