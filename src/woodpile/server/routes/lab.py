"""The routes of the lab's page."""

from __future__ import annotations

from fastapi import APIRouter, Request

from woodpile.app import fitting, lab
from woodpile.server.live.jobs import run_job
from woodpile.table.picture import Data

router = APIRouter(prefix="/api/lab")


@router.get("")
def offer() -> Data:
    return lab.offer()


@router.post("/compare")
async def compare(wanted: lab.ComparisonRequest, request: Request) -> Data:
    return await run_job(request, lab.compare, wanted)


@router.post("/fit")
async def fit(wanted: fitting.FitRequest, request: Request) -> Data:
    return await run_job(request, fitting.fit, wanted)
