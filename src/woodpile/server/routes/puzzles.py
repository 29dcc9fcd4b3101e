"""The routes of the puzzles."""

from __future__ import annotations

from fastapi import APIRouter, Request

from woodpile.app import puzzles
from woodpile.server.live.jobs import run_light_job
from woodpile.server.routes.common import RATE_LIMITED
from woodpile.table.picture import Data

router = APIRouter(prefix="/api/puzzles", dependencies=RATE_LIMITED)


@router.get("")
def books() -> list[Data]:
    return puzzles.books()


@router.get("/{game}/{number}")
def puzzle(game: str, number: int) -> Data:
    return puzzles.puzzle(game, number)


@router.post("/{game}/{number}/answer")
async def answer(game: str, number: int, attempt: puzzles.Attempt, request: Request) -> Data:
    return await run_light_job(request, puzzles.answer, game, number, attempt)


@router.post("/{game}/{number}/solution")
async def solution(game: str, number: int, progress: puzzles.Progress, request: Request) -> Data:
    return await run_light_job(request, puzzles.solution, game, number, progress)
