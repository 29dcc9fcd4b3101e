"""The messages that a live table sends, as JSON text. Of a deal they hold only what one seat may see.

They are joined from pieces of text, so that what everybody is sent alike is encoded only once.
"""

from __future__ import annotations

import json
from functools import lru_cache

from woodpile.app import opponents
from woodpile.app.table_requests import TableRequest
from woodpile.app.table_state import Seat, TableState
from woodpile.errors import WoodpileError
from woodpile.table.internals import sight_of
from woodpile.table.painter import Painter
from woodpile.words import language

_json = json.JSONEncoder(check_circular=False).encode


@lru_cache(maxsize=4096)
def _players(seats: tuple[Seat, ...], number: int, _language: str) -> str:
    """Who plays the deal of this `number`. `joining` names a person who takes the seat from the next."""
    return _json(
        [
            {
                "name": seat.name_in(number),
                "bot": seat.bot and opponents.title(seat.bot),
                "person": bool(seat.player),
                "joining": seat.name if seat.since > number else None,
            }
            for seat in seats
        ]
    )


def shared_part(table_state: TableState, away: list[int]) -> str:
    """The start of a table's message, which is the same for everybody."""
    asked = table_state.proposal
    known = {
        "type": "table" if table_state.started else "waiting",
        "version": table_state.version,
        "number": table_state.number,
        "length": table_state.length,
        "earlier": table_state.earlier,
        "totals": table_state.totals,
        "over": table_state.started and table_state.over,
        "hints": table_state.hints,
        "host": table_state.host,
        "away": away,
        "undo": asked and {"seat": asked.seat, "awaited": table_state.awaited},
        "rematch": table_state.rematch,
    }
    return f'{_json(known)[:-1]}, "players": {_players(table_state.seats, table_state.number, language())}'


def table(table_state: TableState, shared: str, player: str | None, painter: Painter, ack: str | None) -> str:
    """The table as one person sees it, following on from its `shared_part`. Nobody sees the deal before the
    match starts.

    `ack` is the id of a request that the table now includes.
    """
    place = table_state.place_of(player)
    start = f'{shared}, "place": {"null" if place is None else place}'
    if ack:
        start += f', "ack": "{ack}"'
    if not table_state.started:
        return start + "}"
    seat = table_state.seat_of(player)
    sight = sight_of(table_state.deal.view(seat))
    can_undo = seat is not None and table_state.allows_undo(seat) and sight.has_moved()
    return f'{start}, "can_undo": {"true" if can_undo else "false"}, "view": {painter.paint(sight)}}}'


def presence(away: list[int]) -> str:
    """Says which seats' people are not connected."""
    return _json({"type": "presence", "away": away})


def refused(error: WoodpileError, request_id: str | None = None) -> str:
    return _json({"type": "refused", "text": str(error)} | ({"ack": request_id} if request_id else {}))


def checked(request: TableRequest, text: str) -> str:
    """The answer to a "check": why the move would be refused, or nothing."""
    return _json({"type": "checked", "version": request.version, "move": request.move, "text": text})
