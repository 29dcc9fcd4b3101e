"""All that crosses a table's socket. Nothing about a deal goes out but a seat's `View`."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from woodpile.app.table_state import Seat, TableState
from woodpile.bots import LEVELS
from woodpile.errors import WoodpileError
from woodpile.table.internals import sight_of
from woodpile.table.notation import LONGEST
from woodpile.table.painter import Painter
from woodpile.words import language, tr
from woodpile.words.typed import quoted

_json = json.JSONEncoder(check_circular=False).encode


class Request(BaseModel):
    """What a player asks, of the table as it was at `version`.

    With an `id` it can be sent again until it is answered, and is applied at most once. "check" only asks
    whether a move would do, and "sync" whether the table is still at that version.
    """

    model_config = ConfigDict(strict=True)

    type: Literal[
        "move",
        "check",
        "undo",
        "agree",
        "decline",
        "next",
        "rematch",
        "sit",
        "free",
        "start",
        "cover",
        "reclaim",
        "sync",
    ]
    version: int
    id: str | None = Field(None, pattern="^[A-Za-z0-9_.:-]{1,64}$")
    move: str = Field("", max_length=LONGEST)
    name: str = ""
    seat: int | None = None


def unreadable(fault: Mapping[str, Any]) -> WoodpileError:
    """The error for one of pydantic's complaints."""
    problem = ": ".join([*map(quoted, fault["loc"]), fault["msg"]])
    return WoodpileError(tr("The request could not be read ({problem}).", problem=problem))


def read_request(text: str | bytes) -> Request:
    try:
        return Request.model_validate_json(text)
    except ValidationError as error:
        raise unreadable(error.errors()[0]) from None


def players(seats: tuple[Seat, ...]) -> list[dict[str, object]]:
    return [
        {"name": seat.name, "bot": seat.bot and tr(LEVELS[seat.bot].title), "person": bool(seat.player)}
        for seat in seats
    ]


@lru_cache(maxsize=4096)
def _players(seats: tuple[Seat, ...], _language: str) -> str:
    return _json(players(seats))


def facts(table_state: TableState, away: list[int]) -> str:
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
    return f'{_json(known)[:-1]}, "players": {_players(table_state.seats, language())}'


def table(table_state: TableState, shared: str, player: str | None, painter: Painter, ack: str | None) -> str:
    """The table as one person sees it, after its `shared` facts. Before the start nobody sees the deal.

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
    return _json({"type": "presence", "away": away})


def refused(error: WoodpileError, request_id: str | None = None) -> str:
    return _json({"type": "refused", "text": str(error)} | ({"ack": request_id} if request_id else {}))


def checked(request: Request, text: str) -> str:
    """The answer to a "check": why the move would be refused, or nothing."""
    return _json({"type": "checked", "version": request.version, "move": request.move, "text": text})
