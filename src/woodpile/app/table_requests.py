"""What a person may ask of a live table, and what each request changes."""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from woodpile.app import seating
from woodpile.app.errors import OutOfDateError, unreadable
from woodpile.app.table_state import TableState
from woodpile.app.tokens import hashed
from woodpile.engine.vocabulary import LONGEST
from woodpile.errors import WoodpileError
from woodpile.words import tr


class TableRequest(BaseModel):
    """What a player asks, of the table as it was at `version`.

    With an `id` it can be sent again until it is answered, and is applied at most once. Two types change
    nothing: "check" asks whether a move would be allowed, and "sync" whether the table is still at that
    version.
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

    def key(self, player: str | None) -> str | None:
        """What is stored with the change, so that the same request from `player` is recognised later."""
        return self.id and hashed(f"{player} {self.id}")[:32]


def read_request(text: str | bytes) -> TableRequest:
    try:
        return TableRequest.model_validate_json(text)
    except ValidationError as error:
        raise unreadable(error.errors()[0]) from None


def _own_seat(table: TableState, player: str | None) -> int:
    seat = table.seat_of(player)
    if seat is None:
        raise WoodpileError(tr("You are only watching this table."))
    return seat


def apply(
    table: TableState, player: str | None, request: TableRequest, present: Callable[[], Container[int]]
) -> TableState | tuple[TableState, TableState]:
    """The table after a request that changes it. For a rematch, the new table comes second.

    `present` gives the seats whose people are connected. The request may be older than the table.
    """
    kind = request.type
    if kind == "sit":
        return seating.sit(table, player, request.name, request.seat)
    if kind == "free":
        return seating.free(table, player, request.seat)
    if kind == "start":
        return seating.start(table, player, present())
    if kind == "cover":
        return seating.cover(table, player, request.seat, present())
    # One who is waiting to be dealt in may lead on from a result, since all the others may have gone.
    waiting = table.place_of(player) if kind in ("next", "rematch") else None
    seat = _own_seat(table, player) if waiting is None else waiting
    if kind == "reclaim":
        return seating.reclaim(table, seat)
    if kind == "rematch":
        return table if table.rematch else seating.rematch(table, player, present())
    # The rest are decided by looking at the deal. Somebody sitting down meanwhile does not make them stale.
    if not table.deal_version <= request.version <= table.version:
        raise OutOfDateError
    if kind == "next" and table.started:
        return table.after_next_deal()
    table.check_play(seat)
    if kind == "undo":
        return table.after_undo(seat)
    if kind in ("agree", "decline"):
        return table.after_answer(seat, request.version, kind == "agree")
    if table.seats[seat].left:
        # Playing on puts the match back on the person's list.
        table = table.with_seat(seat, table.seats[seat]._replace(left=False))
    return table.after_move(seat, request.move)


def why_refused(table: TableState, player: str | None, move: str) -> str:
    """Why the table would refuse this move from `player`, or an empty string if it would be made."""
    seat = _own_seat(table, player)
    try:
        table.check_play(seat)
        table.after_move(seat, move)
    except WoodpileError as error:
        return str(error)
    return ""
