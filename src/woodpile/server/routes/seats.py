"""The routes that give up a seat, or move it to another device."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from woodpile.app import challenges, seating
from woodpile.app.table_state import TableState
from woodpile.app.tables import find_table
from woodpile.app.tokens import new_token
from woodpile.errors import WoodpileError
from woodpile.server.guard.addresses import invitation
from woodpile.server.guard.identity import ensure_player, player_of
from woodpile.server.guard.limits import client_of
from woodpile.server.live.fair_queue import Asker
from woodpile.server.live.room import Transition
from woodpile.server.live.rooms import Rooms
from woodpile.server.routes.common import RATE_LIMITED, store_of
from woodpile.table.picture import Data

router = APIRouter(prefix="/api/tables", dependencies=RATE_LIMITED)


class Transfer(BaseModel):
    token: str


async def _change(request: Request, table_id: str, transition: Transition) -> TableState:
    rooms: Rooms = request.state.rooms
    async with rooms.use(table_id) as room:
        room.charged = room.charged or Asker(client_of(request), player_of(request))
        await room.change(transition)
        return room.table_state


@router.delete("/{table_id}")
async def leave(table_id: str, request: Request) -> Data:
    await _change(request, table_id, lambda table: seating.leave(table, player_of(request)))
    return {}


@router.post("/{table_id}/transfer")
async def offer_seat(table_id: str, request: Request) -> Data:
    """The token comes after the link's #, which browsers send to no server, so that no log has it."""
    token = new_token()
    await _change(request, table_id, lambda table: seating.offer_transfer(table, player_of(request), token))
    return await asyncio.to_thread(invitation, request, f"/table/{table_id}/seat#{token}")


@router.post("/{table_id}/seat")
async def take_seat(table_id: str, given: Transfer, request: Request, response: Response) -> Data:
    """The seat moves at this table, and at any rematches that have followed it."""
    player, store = ensure_player(request, response), store_of(request)
    table = await asyncio.to_thread(find_table, store, table_id)
    old = seating.giver(table, given.token)
    await asyncio.to_thread(challenges.check_transfer, store, table, player)
    table = await _change(
        request, table_id, lambda now: seating.transfer(now, seating.giver(now, given.token), player)
    )
    # The first rematch in which the seat is no longer the old device's refuses, and ends the chain.
    with suppress(WoodpileError):
        while table.rematch:
            table = await _change(request, table.rematch, lambda now: seating.transfer(now, old, player))
    return {"id": table_id}
