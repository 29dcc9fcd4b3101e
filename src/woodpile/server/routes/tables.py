"""The routes that open a table, describe it, and move or give up a seat."""

from __future__ import annotations

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import BaseModel, ConfigDict

from woodpile import bots
from woodpile.app import lobby, seating
from woodpile.app.table_state import Challenge, Kind, Seat, TableState
from woodpile.errors import WoodpileError
from woodpile.server.guard.addresses import invitation
from woodpile.server.guard.identity import enrol, hashed, new_token, player_of
from woodpile.server.guard.limits import client_of
from woodpile.server.live.room import NoTableError, Transition
from woodpile.server.live.rooms import Rooms
from woodpile.server.storage.store import Store
from woodpile.table import Deal, Game, checks
from woodpile.table.match import default_names
from woodpile.table.picture import Data
from woodpile.words import tr, translations

router = APIRouter(prefix="/api")


class NewTable(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str
    preset: str | None = None
    options: dict[str, object] = {}
    bot: str = bots.DEFAULT
    deals: object = None
    kind: Kind = "bots"
    name: str | None = None
    hints: bool | None = None


class Transfer(BaseModel):
    token: str


async def _count_visit(request: Request) -> None:
    request.state.limits.visits.take(client_of(request))


#: For a route that loads tables from the database.
COUNTED = [Depends(_count_visit)]


def store_of(request: Request) -> Store:
    store: Store = request.state.store
    return store


def stored(request: Request, table_id: str) -> TableState:
    """A table as it is now. This waits for the database, so call it from a route that is not `async`."""
    table_state = store_of(request).load(table_id)
    if table_state is None:
        raise NoTableError
    return table_state


Stored = Annotated[TableState, Depends(stored)]


def open_deals(request: Request, table_state: TableState) -> int:
    """How many of a table's deals the asker may see: those that are over, and of a challenge only those that
    the asker has played too.
    """
    player = player_of(request)
    if table_state.challenge is None or table_state.place_of(player) is not None:
        return table_state.finished
    own = store_of(request).attempt(table_state.challenge.id, player) if player else None
    return min(table_state.finished, own.finished if own else 0)


def finished_deal(request: Request, table_state: TableState, number: int) -> Deal:
    """A table's deal by its number, counted from 1, if it is over and the asker may see it."""
    deal = (
        store_of(request).finished_deal(table_state, number)
        if number <= open_deals(request, table_state)
        else None
    )
    if deal is None:
        raise HTTPException(404, tr("A deal can be looked at once it has been played."))
    return deal


async def _change(request: Request, table_id: str, step: Transition) -> None:
    rooms: Rooms = request.state.rooms
    async with rooms.visit(table_id) as room:
        room.sponsor = room.sponsor or client_of(request)
        await room.change(step)


@router.get("/words")
def words() -> dict[str, str]:
    return translations()


@router.get("/health")
def health(request: Request) -> Data:
    store_of(request).check()
    return {"ok": True}


@router.get("/games")
def games() -> Data:
    return lobby.offer()


def _new_table(wanted: NewTable, player: str) -> TableState:
    game = Game(wanted.game, wanted.options, wanted.preset)
    longest = lobby.LONGEST_CHALLENGE if wanted.kind == "challenge" else lobby.LONGEST_MATCH
    length = checks.number("deals", game.match_length if wanted.deals is None else wanted.deals, 1, longest)
    nameless = wanted.kind == "bots" and wanted.name is None
    name = default_names(game.seats)[0] if nameless else seating.read_name(wanted.name or "")
    hints = wanted.kind == "bots" if wanted.hints is None else wanted.hints
    challenge = None
    if wanted.kind == "challenge":
        if hints:
            raise WoodpileError(tr("A challenge is played without hints."))
        challenge = Challenge(hashed(new_token())[:16], checks.seed(None))
    host = Seat(name, player=player)
    return TableState.new(wanted.kind, game, host, bots.level(wanted.bot), length, hints, challenge)


@router.post("/tables", status_code=201)
async def open_table(wanted: NewTable, request: Request, response: Response) -> Data:
    request.state.limits.tables.take(client_of(request))
    table_state = await asyncio.to_thread(_new_table, wanted, enrol(request, response))
    await asyncio.to_thread(store_of(request).create, table_state, table_state.challenge)
    return {"id": table_state.id}


@router.get("/tables/{table_id}", dependencies=COUNTED)
def table(table_state: Stored, request: Request, response: Response) -> Data:
    """What stays the same at a table, and how much of it can be replayed."""
    player = enrol(request, response)
    return {
        "about": lobby.about(table_state.game),
        "bot": table_state.bot,
        "kind": table_state.kind,
        "hints": table_state.hints,
        "challenge": table_state.challenge and table_state.challenge.id,
        "names": [seat.name for seat in table_state.seats],
        "place": table_state.place_of(player),
        "finished": open_deals(request, table_state),
    }


@router.delete("/tables/{table_id}", dependencies=COUNTED)
async def leave(table_id: str, request: Request) -> Data:
    await _change(request, table_id, lambda now: seating.leave(now, player_of(request)))
    return {}


@router.get("/tables/{table_id}/invitation", dependencies=COUNTED)
def invite(table_state: Stored, request: Request) -> Data:
    return invitation(request, f"/table/{table_state.id}")


@router.post("/tables/{table_id}/transfer", dependencies=COUNTED)
async def offer_seat(table_id: str, request: Request) -> Data:
    """The token is after the link's #, which browsers send to no server, so that no log has it."""
    token = new_token()
    await _change(
        request, table_id, lambda now: seating.offer_transfer(now, player_of(request), hashed(token))
    )
    return await asyncio.to_thread(invitation, request, f"/table/{table_id}/seat#{token}")


@router.post("/tables/{table_id}/seat", dependencies=COUNTED)
async def take_seat(table_id: str, given: Transfer, request: Request, response: Response) -> Data:
    player = enrol(request, response)
    await _change(request, table_id, lambda now: seating.transfer(now, player, hashed(given.token)))
    return {"id": table_id}
