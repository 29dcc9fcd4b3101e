"""The routes that open a table, describe it, and move or give up a seat."""

from __future__ import annotations

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import BaseModel, ConfigDict

from woodpile import bots
from woodpile.errors import WoodpileError
from woodpile.server import lobby, seating
from woodpile.server.addresses import invitation
from woodpile.server.identity import enrol, hashed, new_token, player_of
from woodpile.server.limits import client_of
from woodpile.server.room import NoTableError, Step
from woodpile.server.rooms import Rooms
from woodpile.server.sitting import Challenge, Kind, Seat, Sitting
from woodpile.server.store import Store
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


def stored(request: Request, table_id: str) -> Sitting:
    """A table as it is now. This waits for the database, so call it from a route that is not `async`."""
    sitting = store_of(request).load(table_id)
    if sitting is None:
        raise NoTableError
    return sitting


Stored = Annotated[Sitting, Depends(stored)]


def open_deals(request: Request, sitting: Sitting) -> int:
    """How many of a table's deals the asker may see: those that are over, and of a challenge only those that
    the asker has played too.
    """
    player = player_of(request)
    if sitting.challenge is None or sitting.place_of(player) is not None:
        return sitting.finished
    own = store_of(request).attempt(sitting.challenge.id, player) if player else None
    return min(sitting.finished, own.finished if own else 0)


def finished_deal(request: Request, sitting: Sitting, number: int) -> Deal:
    """A table's deal by its number, counted from 1, if it is over and the asker may see it."""
    deal = (
        store_of(request).finished_deal(sitting, number) if number <= open_deals(request, sitting) else None
    )
    if deal is None:
        raise HTTPException(404, tr("A deal can be looked at once it has been played."))
    return deal


async def _change(request: Request, table_id: str, step: Step) -> None:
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


def _new_table(wanted: NewTable, player: str) -> Sitting:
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
    return Sitting.new(wanted.kind, game, host, bots.level(wanted.bot), length, hints, challenge)


@router.post("/tables", status_code=201)
async def open_table(wanted: NewTable, request: Request, response: Response) -> Data:
    request.state.limits.tables.take(client_of(request))
    sitting = await asyncio.to_thread(_new_table, wanted, enrol(request, response))
    await asyncio.to_thread(store_of(request).create, sitting, sitting.challenge)
    return {"id": sitting.id}


@router.get("/tables/{table_id}", dependencies=COUNTED)
def table(sitting: Stored, request: Request, response: Response) -> Data:
    """What stays the same at a table, and how much of it can be replayed."""
    player = enrol(request, response)
    return {
        "about": lobby.about(sitting.game),
        "bot": sitting.bot,
        "kind": sitting.kind,
        "hints": sitting.hints,
        "challenge": sitting.challenge and sitting.challenge.id,
        "names": [seat.name for seat in sitting.seats],
        "place": sitting.place_of(player),
        "finished": open_deals(request, sitting),
    }


@router.delete("/tables/{table_id}", dependencies=COUNTED)
async def leave(table_id: str, request: Request) -> Data:
    await _change(request, table_id, lambda now: seating.leave(now, player_of(request)))
    return {}


@router.get("/tables/{table_id}/invitation", dependencies=COUNTED)
def invite(sitting: Stored, request: Request) -> Data:
    return invitation(request, f"/table/{sitting.id}")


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
