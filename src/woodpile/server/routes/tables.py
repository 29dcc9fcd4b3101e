"""The routes that open a table and describe it."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from woodpile.app import tables
from woodpile.server.guard.addresses import invitation
from woodpile.server.guard.identity import ensure_player
from woodpile.server.guard.limits import client_of
from woodpile.server.routes.common import RATE_LIMITED, StoredTable, store_of
from woodpile.table.picture import Data

router = APIRouter(prefix="/api/tables")


@router.post("", status_code=201)
async def open_table(wanted: tables.NewTable, request: Request, response: Response) -> Data:
    request.state.limits.tables.take(client_of(request))
    player = ensure_player(request, response)
    opponents = request.state.rooms.opponents
    return await run_in_threadpool(tables.open_table, store_of(request), wanted, player, opponents)


@router.get("/{table_id}", dependencies=RATE_LIMITED)
def describe(table: StoredTable, request: Request, response: Response) -> Data:
    return tables.describe(store_of(request), table, ensure_player(request, response))


@router.get("/{table_id}/invitation", dependencies=RATE_LIMITED)
def invite(table: StoredTable, request: Request) -> Data:
    return invitation(request, f"/table/{table.id}")
