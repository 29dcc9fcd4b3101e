"""The routes that look back: a person's tables, their records and their replays."""

from __future__ import annotations

import io
import zipfile
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from woodpile.app.table_state import TableState
from woodpile.server.guard.identity import player_of
from woodpile.server.guard.limits import client_of
from woodpile.server.routes import practice
from woodpile.server.routes.tables import COUNTED, Stored, finished_deal, open_deals, store_of
from woodpile.table import checks
from woodpile.table.picture import Data
from woodpile.table.records import format_record

router = APIRouter(prefix="/api", dependencies=COUNTED)

_ON_THE_FRONT_PAGE = 5
_ON_A_PAGE = 20


def _listed(table_state: TableState, player: str) -> Data:
    return {
        "id": table_state.id,
        "title": table_state.game.title,
        "number": table_state.number,
        "length": table_state.length,
        "chips": table_state.totals[table_state.place_of(player) or 0],
    }


def _described(table_state: TableState, player: str, touched: float) -> Data:
    place, turn = table_state.place_of(player), table_state.deal.turn if table_state.started else None
    awaited = None if turn is None or table_state.seats[turn].bot else turn
    return _listed(table_state, player) | {
        "kind": table_state.kind,
        "challenge": table_state.challenge and table_state.challenge.id,
        "started": table_state.started,
        "finished": table_state.finished,
        "others": [seat.name for n, seat in enumerate(table_state.seats) if seat.player and n != place],
        "your_turn": awaited == place or place in table_state.awaited,
        "turn": None if awaited is None else table_state.seats[awaited].name,
        "touched": touched,
    }


@router.get("/tables")
def my_tables(request: Request) -> list[Data]:
    """The latest few that are not over."""
    player = player_of(request)
    if player is None:
        return []
    return [
        _listed(each, player) for each, _ in store_of(request).tables_of(player, False, _ON_THE_FRONT_PAGE)
    ]


@router.get("/my-games")
def my_games(request: Request, over: bool = False, skip: Annotated[int, Query(ge=0, le=10**9)] = 0) -> Data:
    player = player_of(request)
    if player is None:
        return {"tables": [], "more": False}
    found = store_of(request).tables_of(player, over, _ON_A_PAGE + 1, skip)
    tables = [_described(table_state, player, touched) for table_state, touched in found[:_ON_A_PAGE]]
    return {"tables": tables, "more": len(found) > _ON_A_PAGE}


async def _count_record(request: Request) -> None:
    request.state.limits.records.take(client_of(request))


@router.get("/tables/{table_id}/record", dependencies=[Depends(_count_record)])
def record(table_state: Stored, request: Request, deal: int | None = None) -> Response:
    """The finished deals, or one of them. A challenge's deals each stand alone, so they come as a zip."""
    name = f"{table_state.game.name}-{table_state.id[:6]}"
    first, last = 1, open_deals(request, table_state)
    if deal is not None:
        finished_deal(request, table_state, deal)
        first, last, name = deal, deal, f"{name}-{deal}"
    texts = [format_record(match) for match in store_of(request).finished_matches(table_state, first, last)]
    if table_state.challenge is None or deal is not None:
        headers = {"Content-Disposition": f'attachment; filename="{name}.toml"'}
        return Response(texts[0], media_type="application/toml; charset=utf-8", headers=headers)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, text in enumerate(texts, 1):
            archive.writestr(f"{name}-{number}.toml", text)
    headers = {"Content-Disposition": f'attachment; filename="{name}.zip"'}
    return Response(packed.getvalue(), media_type="application/zip", headers=headers)


@router.get("/tables/{table_id}/deals/{number}")
def replay(table_state: Stored, number: int, request: Request, step: int = 0) -> Data:
    """A finished deal after its first `step` moves, with every hand open."""
    whole = finished_deal(request, table_state, number)
    deal = table_state.game.deal(hands=whole.hands, stock=whole.stock, dealer=whole.dealer, carry=whole.carry)
    for move in whole.history[: checks.number("step", step, 0, len(whole.history))]:
        deal.play(move)
    seat, names = table_state.seat_of(player_of(request), number), [each.name for each in table_state.seats]
    shown = practice.position(deal, seat, open_hands=True, names=names)
    return shown | {"number": number, "length": table_state.length, "steps": len(whole.history)}
