"""Challenges: several people play the same deals against the same bots, and compare.

Each person's attempt is a table of its own. Nobody is told anything of a deal, not even another's score in
it, before they have played it.
"""

from __future__ import annotations

from contextlib import suppress

from pydantic import BaseModel

from woodpile.app import lobby, seating
from woodpile.app.errors import NotFoundError, OutOfDateError
from woodpile.app.table_state import Seat, TableState
from woodpile.app.table_store import TableStore
from woodpile.app.tokens import hashed
from woodpile.bots import LEVELS
from woodpile.errors import WoodpileError
from woodpile.table.picture import Data
from woodpile.words import tr

_MOST_COMPARED = 50


class Entry(BaseModel):
    """The name under which a person enters a challenge."""

    name: str


def any_attempt(store: TableStore, challenge_id: str) -> TableState:
    """One of a challenge's tables, which has the rules that they all share."""
    attempt = store.attempt(challenge_id)
    if attempt is None:
        raise NotFoundError(tr("There is no such challenge."))
    return attempt


def standings(store: TableStore, challenge_id: str, player: str) -> Data:
    """A challenge's rules, and everybody's chips in the deals that `player` has finished."""
    shared = any_attempt(store, challenge_id)
    own = store.attempt(challenge_id, player)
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
        "about": lobby.about(shared.game),
        "length": shared.length,
        "bot": tr(LEVELS[shared.bot].title),
        "table": own and own.id,
        "played": played,
        "entries": entries,
    }


def enter(store: TableStore, challenge_id: str, entry: Entry, player: str) -> Data:
    """Starts or finds the one attempt that each person has, and returns its table's id."""
    shared = any_attempt(store, challenge_id)
    if own := store.attempt(challenge_id, player):
        return {"id": own.id}
    host = Seat(seating.read_name(entry.name), player=player)
    new = TableState.new("challenge", shared.game, host, shared.bot, shared.length, False, shared.challenge)
    # The table's id follows from who asks, so that of two requests at once the store takes only one.
    with suppress(OutOfDateError):
        store.create(new._replace(id=hashed(f"{challenge_id} {player}")[:16]))
    if own := store.attempt(challenge_id, player):
        return {"id": own.id}
    raise WoodpileError(tr("You have moved your seat in this challenge to another device."))
