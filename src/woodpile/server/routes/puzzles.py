"""The pages and routes of the puzzles. The browser keeps the progress, and the moves of an attempt."""

from __future__ import annotations

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, ConfigDict

from woodpile.app import lobby
from woodpile.coach import puzzles
from woodpile.coach.puzzle_books import book, games_with_books, grade
from woodpile.coach.puzzles import Puzzle
from woodpile.server.live.heavy_work import heavy
from woodpile.server.routes import pages
from woodpile.server.routes.practice import Line, start_of
from woodpile.server.routes.tables import COUNTED
from woodpile.table import Deal
from woodpile.table.internals import definition_of
from woodpile.table.picture import Data
from woodpile.words import tr

router = APIRouter(dependencies=COUNTED)


class Attempt(BaseModel):
    """The moves that have been made since the puzzle's position."""

    model_config = ConfigDict(extra="forbid")

    moves: list[str] = []


class Try(Attempt):
    move: str


def _puzzle(game: str, number: int) -> Puzzle:
    found = book(game)
    if not 1 <= number <= len(found):
        raise HTTPException(404, tr("There is no puzzle {n}: there are {count}.", n=number, count=len(found)))
    return found[number - 1]


@router.get("/puzzles")
def books_page() -> HTMLResponse:
    return pages.scripted("puzzles")


@router.get("/puzzles/{game}/{number}")
def puzzle_page(game: str, number: int) -> HTMLResponse:
    _puzzle(game, number)
    return pages.scripted("puzzle")


def _contents(game: str) -> list[Data]:
    found = book(game)
    return [{"key": each.key, "grade": grade(n, len(found))} for n, each in enumerate(found, 1)]


@router.get("/api/puzzles")
def books() -> list[Data]:
    games = [book(name)[0].game for name in games_with_books()]
    return [
        {
            "about": lobby.about(game),
            "showcase": definition_of(game).showcase.split(),
            "puzzles": _contents(game.name),
        }
        for game in games
    ]


@router.get("/api/puzzles/{game}/{number}")
def puzzle(game: str, number: int) -> Data:
    found = _puzzle(game, number)
    return {
        "about": lobby.about(found.game),
        "start": start_of(found.deal()),
        "moves": found.moves,
        "seat": found.seat,
        "chips": found.chips,
        "task": found.task,
        "number": number,
        "puzzles": _contents(game),
    }


def _reached(game: str, number: int, moves: list[str]) -> tuple[Deal, int]:
    found = _puzzle(game, number)
    return Line(start=start_of(found.deal()), moves=[*found.moves, *moves]).deal(), found.seat


def _answer(game: str, number: int, moves: list[str], move: str) -> Data:
    answer = puzzles.answer(*_reached(game, number, moves), move)
    return {"chips": answer.chips, "regret": answer.regret, "replies": answer.replies}


def _solution(game: str, number: int, moves: list[str]) -> Data:
    return {"move": puzzles.best_turn(*_reached(game, number, moves))}


@router.post("/api/puzzles/{game}/{number}/answer")
async def answer(game: str, number: int, tried: Try, request: Request) -> Data:
    _puzzle(game, number)
    return await heavy(request, _answer, game, number, tried.moves, tried.move)


@router.post("/api/puzzles/{game}/{number}/solution")
async def solution(game: str, number: int, attempt: Attempt, request: Request) -> Data:
    _puzzle(game, number)
    return await heavy(request, _solution, game, number, attempt.moves)
