"""The routes of challenges."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from woodpile.app import challenges
from woodpile.server.guard.addresses import invitation
from woodpile.server.guard.identity import ensure_player
from woodpile.server.guard.limits import client_of
from woodpile.server.routes.common import RATE_LIMITED, store_of
from woodpile.table.picture import Data

router = APIRouter(prefix="/api/challenges", dependencies=RATE_LIMITED)


@router.get("/{challenge_id}")
def standings(challenge_id: str, request: Request, response: Response) -> Data:
    found = challenges.standings(store_of(request), challenge_id, ensure_player(request, response))
    return found | {"invitation": invitation(request, f"/challenge/{challenge_id}")}


@router.post("/{challenge_id}", status_code=201)
async def enter(challenge_id: str, entry: challenges.Entry, request: Request, response: Response) -> Data:
    request.state.limits.tables.take(client_of(request))
    player = ensure_player(request, response)
    return await run_in_threadpool(challenges.enter, store_of(request), challenge_id, entry, player)
