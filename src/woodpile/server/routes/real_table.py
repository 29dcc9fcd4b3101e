"""For people with a real set: the scoring page, and the PDFs. The server keeps nothing of either."""

from __future__ import annotations

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response
from pydantic import BaseModel, ConfigDict

from woodpile.app import lobby
from woodpile.coach.scoring import Scoresheet, scored_games
from woodpile.errors import WoodpileError
from woodpile.server.live.heavy_work import heavy
from woodpile.server.routes import pages
from woodpile.server.routes.tables import COUNTED
from woodpile.table import Game
from woodpile.table.picture import Data

router = APIRouter(dependencies=COUNTED)


class Filled(BaseModel):
    """A form as it stands. Answers to questions that are not asked are left aside."""

    model_config = ConfigDict(extra="forbid")

    game: str
    preset: str | None = None
    options: dict[str, object] = {}
    names: list[str] | None = None
    answers: dict[str, object] = {}


def _game(name: str, query: dict[str, str]) -> Game:
    preset = query.pop("preset", None)
    return Game(name, query, preset)


@router.get("/score")
def any_score_page() -> HTMLResponse:
    return pages.scripted("score")


@router.get("/score/{name}")
def score_page(name: str, request: Request) -> HTMLResponse:
    Scoresheet(_game(name, dict(request.query_params)))  # refuses what the page could not score
    return pages.scripted("score")


@router.get("/api/score")
def games() -> list[str]:
    return scored_games()


@router.post("/api/score")
def score(form: Filled) -> Data:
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


def _pdf(game: Game, paper: str) -> bytes:
    from woodpile.manual.printing import make_pdf

    return make_pdf(game, paper)


@router.get("/print/{name}.pdf")
async def pdf(name: str, request: Request) -> Response:
    query = dict(request.query_params)
    paper = query.pop("paper", "A4")
    game = _game(name, query)
    headers = {"Content-Disposition": f'attachment; filename="{game.name}.pdf"'}
    return Response(await heavy(request, _pdf, game, paper), media_type="application/pdf", headers=headers)
