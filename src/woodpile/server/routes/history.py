"""The routes that list a person's tables, and give the records and replays of finished deals."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from woodpile.app import history
from woodpile.server.guard.identity import player_of
from woodpile.server.guard.limits import client_of
from woodpile.server.live.jobs import run_job, run_light_job
from woodpile.server.routes.common import RATE_LIMITED, StoredTable, attachment, store_of
from woodpile.server.storage.store import reading
from woodpile.table.picture import Data

router = APIRouter(prefix="/api", dependencies=RATE_LIMITED)

#: Writing a record of up to so many deals is light work.
_SHORT_RECORD_DEALS = 50


@router.get("/tables")
def unfinished_tables(request: Request) -> list[Data]:
    return history.unfinished_tables(store_of(request), player_of(request))


@router.get("/my-games")
def my_games(request: Request, over: bool = False, skip: Annotated[int, Query(ge=0, le=10**9)] = 0) -> Data:
    return history.my_games(store_of(request), player_of(request), over, skip)


async def _count_record(request: Request) -> None:
    request.state.limits.records.take(client_of(request))


@router.get("/tables/{table_id}/record", dependencies=[Depends(_count_record)])
async def record(
    table: StoredTable, request: Request, deal: int | None = None, you: bool = False
) -> Response:
    run = run_light_job if deal is not None or table.finished <= _SHORT_RECORD_DEALS else run_job
    url, player = store_of(request).url, player_of(request)
    return attachment(await run(request, reading, url, history.record, table, player, deal, you))


@router.get("/tables/{table_id}/deals/{number}")
def replay(table: StoredTable, number: int, request: Request, step: int = 0) -> Data:
    return history.replay(store_of(request), table, player_of(request), number, step)
