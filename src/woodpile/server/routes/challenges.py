"""Challenges: several people play the same deals against the same bots, and compare.

Nobody is told anything of a deal, not even another's score in it, before they have played it.
"""

from __future__ import annotations

import asyncio
from contextlib import suppress

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel

from woodpile.app import lobby, seating
from woodpile.app.table_state import OutOfDateError, Seat, TableState
from woodpile.bots import LEVELS
from woodpile.errors import WoodpileError
from woodpile.server.guard.addresses import invitation
from woodpile.server.guard.identity import enrol, hashed
from woodpile.server.guard.limits import client_of
from woodpile.server.routes.tables import COUNTED, store_of
from woodpile.table.picture import Data
from woodpile.words import tr

router = APIRouter(prefix="/api/challenges", dependencies=COUNTED)

_MOST_COMPARED = 50


class Entry(BaseModel):
    name: str


def any_attempt(request: Request, challenge_id: str) -> TableState:
    """One of a challenge's tables, which has the rules that they all share."""
    model = store_of(request).attempt(challenge_id)
    if model is None:
        raise HTTPException(404, tr("There is no such challenge."))
    return model


@router.get("/{challenge_id}")
def standings(challenge_id: str, request: Request, response: Response) -> Data:
    store, model = store_of(request), any_attempt(request, challenge_id)
    own = store.attempt(challenge_id, enrol(request, response))
    played = own.finished if own else 0
    scores = store.scores(challenge_id, _MOST_COMPARED, own.id if own else None)
    entries = [
        {
            "name": name,
            "own": own is not None and table_id == own.id,
            "played": len(chips),
            "chips": chips[:played],
            "table": table_id if played else None,
        }
        for table_id, (name, chips) in scores.items()
    ]
    return {
        "about": lobby.about(model.game),
        "length": model.length,
        "bot": tr(LEVELS[model.bot].title),
        "table": own and own.id,
        "played": played,
        "entries": entries,
        "invitation": invitation(request, f"/challenge/{challenge_id}"),
    }


def _enter(request: Request, challenge_id: str, player: str, name: str) -> str:
    store, model = store_of(request), any_attempt(request, challenge_id)
    if own := store.attempt(challenge_id, player):
        return own.id
    host = Seat(seating.read_name(name), player=player)
    new = TableState.new("challenge", model.game, host, model.bot, model.length, False, model.challenge)
    # The table's id follows from who asks, so that of two requests at once the database takes one.
    with suppress(OutOfDateError):
        store.create(new._replace(id=hashed(f"{challenge_id} {player}")[:16]))
    if own := store.attempt(challenge_id, player):
        return own.id
    raise WoodpileError(tr("You have moved your seat in this challenge to another device."))


@router.post("/{challenge_id}", status_code=201)
async def enter(challenge_id: str, entry: Entry, request: Request, response: Response) -> Data:
    """Each person has one attempt, which this starts or finds."""
    request.state.limits.tables.take(client_of(request))
    return {
        "id": await asyncio.to_thread(_enter, request, challenge_id, enrol(request, response), entry.name)
    }
