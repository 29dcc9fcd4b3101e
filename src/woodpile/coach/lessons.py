"""Courses as data. A game's is `lessons.toml`, in its folder; `docs/learning.md` explains the keys.

Sentences are kept in English, and translated when they are shown.
"""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from woodpile.engine.definition import Definition
from woodpile.engine.options import Value
from woodpile.errors import WoodpileError
from woodpile.manual.game_files import errors_in, file_label, read_text
from woodpile.rulebook import definition
from woodpile.words import tr
from woodpile.words.typed import printable


def _moves(text: object) -> list[str]:
    if not isinstance(text, str):
        raise ValueError(tr("moves are written as one text, with semicolons between them"))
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
    #: It is part of the lesson's address.
    name: str = Field(pattern="^[A-Za-z0-9_-]+$")
    title: str
    options: dict[str, Value] = {}
    steps: list[Step] = Field(min_length=1)


class Course(_Data):
    """With `after`, it teaches only what is different from the game of that name."""

    summary: str
    after: str = ""
    lessons: list[Lesson] = Field(min_length=1)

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


_FILE = "lessons.toml"


def errors_in_step(game: Definition, lesson: Lesson, number: int) -> AbstractContextManager[None]:
    """Makes any error inside name the file, the lesson and the step, whose `number` counts from 0."""
    file = file_label(game, _FILE)
    return errors_in(tr("{file}, lesson {name}, step {n}", file=file, name=lesson.name, n=number + 1))


def _check_step(game: Definition, step: Step, has_deal: bool) -> None:
    """Finds the faults that show without playing. The `Tutor` reports a move that the rules refuse."""
    for codes in [step.against, *step.choices, *(codes for row in step.show for _, codes in row.chain())]:
        game.pack.kinds(codes)
    if step.at_table and not has_deal:
        raise WoodpileError(tr("A step needs pieces to show, choices, or a deal."))
    if not step.at_table and not set(step.answers) <= set(step.choices):
        raise WoodpileError(tr("Each of the answers must be one of the choices."))
    if step.choices and not (step.answers and (step.against or step.show)):
        raise WoodpileError(tr("A step with choices needs answers, and pieces to show or to beat."))
    if not step.against and not set(step.choices) <= {*step.answers, *step.wrong}:
        raise WoodpileError(tr("With no play to beat, each wrong choice needs its reason."))


@lru_cache(maxsize=256)
def _read(game: Definition) -> Course:
    text = read_text(game, _FILE)
    with errors_in(file_label(game, _FILE)):
        try:
            found = Course.model_validate(tomllib.loads(text))
        except tomllib.TOMLDecodeError as error:
            raise WoodpileError(printable(f"{error}.")) from None
        except ValidationError as error:
            fault = error.errors()[0]
            place = " ".join(str(part + 1) if isinstance(part, int) else part for part in fault["loc"])
            raise WoodpileError(printable(f"{place}: {fault['msg']}.")) from None
        if len({lesson.name for lesson in found.lessons}) < len(found.lessons):
            raise WoodpileError(tr("Every lesson needs a name of its own."))
        for lesson in found.lessons:
            game.read(lesson.options.items())
    for lesson in found.lessons:
        for number, step in enumerate(lesson.steps):
            with errors_in_step(game, lesson, number):
                _check_step(game, step, any(each.deal for each in lesson.steps[: number + 1]))
    return found


def has_course(game: str) -> bool:
    return definition(game).file(_FILE) is not None


def course(game: str) -> Course:
    """The course of the game that a person means."""
    if not has_course(game):
        raise WoodpileError(tr("{game} has no lessons.", game=definition(game).name))
    return _read(definition(game))
