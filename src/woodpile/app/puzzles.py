"""The puzzles. The browser keeps which are solved, and the moves of the attempt in hand."""

from __future__ import annotations

from pydantic import BaseModel, ConfigDict

from woodpile.app import lobby
from woodpile.app.errors import NotFoundError
from woodpile.app.practice import DealSoFar, start_of
from woodpile.coach import puzzles
from woodpile.coach.puzzle_books import book, games_with_books, grade
from woodpile.coach.puzzles import Puzzle
from woodpile.table import Deal
from woodpile.table.internals import definition_of
from woodpile.table.picture import Data
from woodpile.words import tr


class Progress(BaseModel):
    """The moves that have been made since the puzzle's position."""

    model_config = ConfigDict(extra="forbid")

    moves: list[str] = []


class Attempt(Progress):
    move: str


def find_puzzle(game: str, number: int) -> Puzzle:
    """A puzzle of the game's book, counted from 1."""
    found = book(game)
    if not 1 <= number <= len(found):
        raise NotFoundError(tr("There is no puzzle {n}: there are {count}.", n=number, count=len(found)))
    return found[number - 1]


def _contents(game: str) -> list[Data]:
    found = book(game)
    return [{"key": each.key, "grade": grade(n, len(found))} for n, each in enumerate(found, 1)]


def _listed(name: str) -> Data:
    game = book(name)[0].game
    return {
        "about": lobby.about(game),
        "showcase": definition_of(game).showcase.split(),
        "puzzles": _contents(name),
    }


def books() -> list[Data]:
    """Each game that has puzzles, with a list of them."""
    return lobby.list_games(games_with_books(), _listed)


def puzzle(game: str, number: int) -> Data:
    found = find_puzzle(game, number)
    return {
        "about": lobby.about(found.game),
        "start": start_of(found.deal()).model_dump(),
        "moves": found.moves,
        "seat": found.seat,
        "chips": found.chips,
        "task": found.task,
        "number": number,
        "puzzles": _contents(game),
    }


def _deal_and_seat(game: str, number: int, progress: Progress) -> tuple[Deal, int]:
    found = find_puzzle(game, number)
    return DealSoFar(start=start_of(found.deal()), moves=[*found.moves, *progress.moves]).deal(), found.seat


def answer(game: str, number: int, attempt: Attempt) -> Data:
    """A job: what the solver makes of a move, and the other seats' replies to it."""
    found = puzzles.answer(*_deal_and_seat(game, number, attempt), attempt.move)
    return {"chips": found.chips, "regret": found.regret, "replies": found.replies}


def solution(game: str, number: int, progress: Progress) -> Data:
    """A job: the best move from here."""
    return {"move": puzzles.best_turn(*_deal_and_seat(game, number, progress))}
