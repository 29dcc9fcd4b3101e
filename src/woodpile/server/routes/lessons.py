"""The routes of the lessons."""

from __future__ import annotations

from fastapi import APIRouter

from woodpile.app import lessons
from woodpile.server.routes.common import RATE_LIMITED
from woodpile.table.picture import Data

router = APIRouter(prefix="/api/lessons", dependencies=RATE_LIMITED)


@router.get("")
def courses() -> list[Data]:
    return lessons.courses()


@router.get("/{game}")
def one_course(game: str) -> Data:
    return lessons.one_course(game)


@router.get("/{game}/{lesson}")
def lesson(game: str, lesson: str) -> Data:
    return lessons.lesson(game, lesson)


@router.post("/{game}/{lesson}/step")
def step(game: str, lesson: str, progress: lessons.Progress) -> Data:
    return lessons.step(game, lesson, progress)


@router.post("/{game}/{lesson}/answer")
def answer(game: str, lesson: str, attempt: lessons.Attempt) -> Data:
    return lessons.answer(game, lesson, attempt)
