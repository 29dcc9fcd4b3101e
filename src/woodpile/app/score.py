"""The scoring page, for a deal that was played with a real set. Nothing is stored."""

from __future__ import annotations

from pydantic import BaseModel, ConfigDict

from woodpile.app import lobby
from woodpile.coach.scoring import Scoresheet, scored_games
from woodpile.errors import WoodpileError
from woodpile.table import Game
from woodpile.table.picture import Data


class ScoreForm(BaseModel):
    """A form as it stands. Answers to questions that are not asked are left aside."""

    model_config = ConfigDict(extra="forbid")

    game: str
    preset: str | None = None
    options: dict[str, object] = {}
    names: list[str] | None = None
    answers: dict[str, object] = {}


def games() -> list[str]:
    """The games that can be scored."""
    return scored_games()


def score(form: ScoreForm) -> Data:
    """The questions that apply, and a `problem`, the first one `missing`, or else the `result`."""
    sheet = Scoresheet(Game(form.game, form.options, form.preset), form.names)
    asked, missing, problems, result = [], [], [], None
    for question in sheet.asked():
        asked.append(sheet.describe(question))
        try:
            if not sheet.answer(question, form.answers.get(question.name)):
                missing.append(question.name)
        except WoodpileError as error:
            problems.append(str(error))
            sheet.answer(question, None)
    if not missing and not problems:
        try:
            result = sheet.settle()
        except WoodpileError as error:
            problems.append(str(error))
    return {
        "about": lobby.about(sheet.game),
        "names": sheet.names,
        "questions": asked,
        "missing": next(iter(missing), None),
        "problem": next(iter(problems), None),
        "result": result,
    }
