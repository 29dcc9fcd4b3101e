"""All that crosses a table's socket. Nothing about a deal goes out but a seat's `View`."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from woodpile.bots import LEVELS
from woodpile.errors import WoodpileError
from woodpile.server.sitting import Sitting
from woodpile.table.notation import LONGEST
from woodpile.words import tr
from woodpile.words.typed import quoted


class Request(BaseModel):
    """What a player asks, of the table as it was at `version`. "check" only asks whether a move would do."""

    model_config = ConfigDict(strict=True)

    type: Literal["move", "check", "undo", "next"]
    version: int
    move: str = Field("", max_length=LONGEST)


def unreadable(fault: Mapping[str, Any]) -> WoodpileError:
    """The error for one of pydantic's complaints."""
    problem = ": ".join([*map(quoted, fault["loc"]), fault["msg"]])
    return WoodpileError(tr("The request could not be read ({problem}).", problem=problem))


def read_request(text: str | bytes) -> Request:
    try:
        return Request.model_validate_json(text)
    except ValidationError as error:
        raise unreadable(error.errors()[0]) from None


def table(sitting: Sitting, seat: int | None) -> str:
    """The table as `seat` sees it, or a spectator."""
    facts = {
        "type": "table",
        "version": sitting.version,
        "players": [{"name": s.name, "bot": s.bot and tr(LEVELS[s.bot].title)} for s in sitting.seats],
        "number": sitting.number,
        "length": sitting.length,
        "earlier": sitting.earlier,
        "totals": sitting.totals,
        "over": sitting.over,
        "can_undo": seat is not None and sitting.can_undo(seat),
    }
    return f'{json.dumps(facts)[:-1]}, "view": {sitting.deal.view(seat).to_json()}}}'


def refused(error: WoodpileError) -> str:
    return json.dumps({"type": "refused", "text": str(error)})


def checked(request: Request, text: str) -> str:
    """The answer to a "check": why the move would be refused, or nothing."""
    return json.dumps({"type": "checked", "version": request.version, "move": request.move, "text": text})
