"""The routes of hints and reviews."""

from __future__ import annotations

import asyncio

from fastapi import APIRouter, Request

from woodpile.app import review
from woodpile.server.guard.identity import player_of
from woodpile.server.guard.middleware import MOST_DEAL_BYTES
from woodpile.server.live.jobs import run_job, run_light_job
from woodpile.server.routes.common import RATE_LIMITED, StoredTable, store_of
from woodpile.table.picture import Data
from woodpile.table.records.document import ZIP_START

router = APIRouter(prefix="/api")

#: Reading a record of up to this size is light work. A zip may hold far more than its size.
_SHORT_RECORD_BYTES = 32 * 1024


@router.get("/tables/{table_id}/review/{number}", dependencies=RATE_LIMITED)
def deal_of_table(table: StoredTable, number: int, request: Request) -> Data:
    return review.deal_of_table(store_of(request), table, number, player_of(request))


@router.get("/review/limit")
def limit() -> Data:
    return {"bytes": MOST_DEAL_BYTES}


@router.post("/review/record")
async def upload(request: Request, name: str = "") -> Data:
    """The body is the file's bytes, in whatever encoding it was saved."""
    data = await request.body()
    run = run_light_job if len(data) <= _SHORT_RECORD_BYTES and not data.startswith(ZIP_START) else run_job
    return await run(request, review.deals_of_record, data, name, MOST_DEAL_BYTES)


@router.post("/review/turn")
async def judge_turn(turn: review.Turn, request: Request) -> Data:
    return await run_job(request, review.judge_turn, turn)


@router.post("/review/guesses")
async def guess_turns(wanted: review.SeatInDeal, request: Request) -> Data:
    return await run_light_job(request, review.guess_turns, wanted)


@router.post("/review/replies")
async def replies(wanted: review.SeatInDeal, request: Request) -> Data:
    run = run_light_job if await asyncio.to_thread(review.replies_at_once, wanted) else run_job
    return await run(request, review.replies, wanted)


@router.post("/review/hints")
async def hints_in_practice(wanted: review.SeatInDeal, request: Request) -> Data:
    return await run_job(request, review.hints_in_practice, wanted)


@router.post("/review/hints/guess")
async def guesses_in_practice(wanted: review.SeatInDeal, request: Request) -> Data:
    return await run_light_job(request, review.guesses_in_practice, wanted)


@router.post("/tables/{table_id}/hints/guess", dependencies=RATE_LIMITED)
async def guesses_at_table(table: StoredTable, request: Request) -> Data:
    view = await asyncio.to_thread(review.view_for_hints, table, player_of(request))
    return await run_light_job(request, review.guesses_for, view)


@router.post("/tables/{table_id}/hints", dependencies=RATE_LIMITED)
async def hints_at_table(table: StoredTable, request: Request) -> Data:
    view = await asyncio.to_thread(review.view_for_hints, table, player_of(request))
    return await run_job(request, review.hints_for, view)
