"""The routes for people with a real set: scoring a deal, and the PDFs."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from woodpile.app import lobby, printing, score
from woodpile.server.live.jobs import run_job
from woodpile.server.routes.common import RATE_LIMITED, attachment
from woodpile.table.picture import Data

router = APIRouter(dependencies=RATE_LIMITED)


@router.get("/api/score")
def scored_games() -> list[str]:
    return score.games()


@router.get("/api/score/{name}/rules")
def rules_in_address(name: str, request: Request) -> dict[str, str]:
    return lobby.rules_in_query(name, request.query_params)


@router.post("/api/score")
def score_deal(form: score.ScoreForm) -> Data:
    return score.score(form)


@router.get("/print/{name}.pdf")
async def pdf(name: str, request: Request) -> Response:
    return attachment(await run_job(request, printing.pdf, name, dict(request.query_params)))
