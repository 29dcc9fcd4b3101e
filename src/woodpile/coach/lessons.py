"""Courses as data. A game's is `lessons.toml`, in its folder; `docs/learning.md` explains the keys.

Sentences are kept in English, and translated when they are shown.
"""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict

from woodpile.engine.options import Value
from woodpile.rulebook import definition


def _moves(text: str) -> list[str]:
    return [move.strip() for move in re.split(r"[;\n]", text) if move.strip()]


#: Moves, written with a semicolon or a new line between them.
Moves = Annotated[tuple[str, ...], BeforeValidator(_moves)]


class _Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Row(_Data):
    """Pieces to look at. `pieces` may be a chain of plays, with ">" for "beats" and "=" for "ranks alike"."""

    label: str = ""
    pieces: str
    #: Whether the plays of a chain have their names under them.
    named: bool = True

    def chain(self) -> list[tuple[str, str]]:
        """Each play, with the sign before it."""
        parts = ["", *re.split(r"\s*([>=])\s*", self.pieces)]
        return list(zip(parts[::2], parts[1::2], strict=True))


class SetDeal(_Data):
    hands: list[str]
    stock: str = ""
    dealer: int = 0
    carry: int = 0


class Sideline(_Data):
    """Moves in place of a step's answer, and the learner's chips after them."""

    moves: Moves
    chips: int


class Claims(_Data):
    """What a step's sentences assert. Only the tests read these."""

    #: Moves that the rules refuse the learner in this step, and all those that they allow.
    refused: list[str] = []
    only: list[str] = []
    #: Plays that nothing in the pack beats.
    unbeatable: list[str] = []
    #: After the step: who took the latest trick, what each seat has won, and each seat's chips.
    taker: int | None = None
    tricks: list[int] = []
    chips: list[int] = []
    #: Pieces that the learner holds after the step, and those of the hand that the table marks.
    holds: str = ""
    marked: str = ""
    otherwise: list[Sideline] = []


class Step(_Data):
    """One idea: a picture to study, a drill with `choices`, or a moment of a deal."""

    text: str
    task: str = ""
    show: list[Row] = []
    #: A drill's play to beat, and the pieces to choose among.
    against: str = ""
    choices: list[str] = []
    #: A new deal; without one, the lesson's latest goes on.
    deal: SetDeal | None = None
    #: Moves before the learner's: those made unseen, then those acted out.
    skip: Moves = ()
    watch: Moves = ()
    #: The right choices or moves. After the first, a verb alone stands for all its moves.
    answers: list[str] = []
    #: Why a choice, a legal move or a verb's moves are not wanted; `hint` serves for the rest.
    wrong: dict[str, str] = {}
    hint: str = ""
    #: The moves that follow a right answer, and what is said then.
    reply: Moves = ()
    then: str = ""
    claims: Claims = Claims()

    @property
    def at_table(self) -> bool:
        return not (self.show or self.choices)


class Lesson(_Data):
    name: str
    title: str
    options: dict[str, Value] = {}
    steps: list[Step]


class Course(_Data):
    """With `after`, it teaches only what is different from the game of that name."""

    summary: str
    after: str = ""
    lessons: list[Lesson]

    def sentences(self) -> Iterator[str]:
        """All that there is to translate."""
        yield self.summary
        for lesson in self.lessons:
            yield lesson.title
            for step in lesson.steps:
                labels = [row.label for row in step.show]
                yield from filter(
                    None, [step.text, *labels, step.task, *step.wrong.values(), step.hint, step.then]
                )


@cache
def _read(name: str) -> Course:
    text = (definition(name).required_file("lessons.toml")).read_text(encoding="utf-8")
    return Course.model_validate(tomllib.loads(text))


def course(game: str) -> Course:
    """The course of the game that a person means."""
    return _read(definition(game).name)
