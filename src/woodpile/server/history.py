"""The routes that look back: a person's tables, their records and their replays."""

from __future__ import annotations

import io
import zipfile
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from woodpile.server import practice
from woodpile.server.api import COUNTED, Stored, finished_deal, open_deals, store_of
from woodpile.server.identity import player_of
from woodpile.server.limits import client_of
from woodpile.server.sitting import Sitting
from woodpile.table import checks
from woodpile.table.picture import Data
from woodpile.table.records import format_record

router = APIRouter(prefix="/api", dependencies=COUNTED)

_ON_THE_FRONT_PAGE = 5
_ON_A_PAGE = 20


def _listed(sitting: Sitting, player: str) -> Data:
    return {
        "id": sitting.id,
        "title": sitting.game.title,
        "number": sitting.number,
        "length": sitting.length,
        "chips": sitting.totals[sitting.place_of(player) or 0],
    }


def _described(sitting: Sitting, player: str, touched: float) -> Data:
    place, turn = sitting.place_of(player), sitting.deal.turn if sitting.started else None
    awaited = None if turn is None or sitting.seats[turn].bot else turn
    return _listed(sitting, player) | {
        "kind": sitting.kind,
        "challenge": sitting.challenge and sitting.challenge.id,
        "started": sitting.started,
        "finished": sitting.finished,
        "others": [seat.name for n, seat in enumerate(sitting.seats) if seat.player and n != place],
        "your_turn": awaited == place or place in sitting.awaited,
        "turn": None if awaited is None else sitting.seats[awaited].name,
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
    tables = [_described(sitting, player, touched) for sitting, touched in found[:_ON_A_PAGE]]
    return {"tables": tables, "more": len(found) > _ON_A_PAGE}


async def _count_record(request: Request) -> None:
    request.state.limits.records.take(client_of(request))


@router.get("/tables/{table_id}/record", dependencies=[Depends(_count_record)])
def record(sitting: Stored, request: Request, deal: int | None = None) -> Response:
    """The finished deals, or one of them. A challenge's deals each stand alone, so they come as a zip."""
    name = f"{sitting.game.name}-{sitting.id[:6]}"
    first, last = 1, open_deals(request, sitting)
    if deal is not None:
        finished_deal(request, sitting, deal)
        first, last, name = deal, deal, f"{name}-{deal}"
    texts = [format_record(match) for match in store_of(request).finished_matches(sitting, first, last)]
    if sitting.challenge is None or deal is not None:
        headers = {"Content-Disposition": f'attachment; filename="{name}.toml"'}
        return Response(texts[0], media_type="application/toml; charset=utf-8", headers=headers)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, text in enumerate(texts, 1):
            archive.writestr(f"{name}-{number}.toml", text)
    headers = {"Content-Disposition": f'attachment; filename="{name}.zip"'}
    return Response(packed.getvalue(), media_type="application/zip", headers=headers)


@router.get("/tables/{table_id}/deals/{number}")
def replay(sitting: Stored, number: int, request: Request, step: int = 0) -> Data:
    """A finished deal after its first `step` moves, with every hand open."""
    whole = finished_deal(request, sitting, number)
    deal = sitting.game.deal(hands=whole.hands, stock=whole.stock, dealer=whole.dealer, carry=whole.carry)
    for move in whole.history[: checks.number("step", step, 0, len(whole.history))]:
        deal.play(move)
    seat, names = sitting.seat_of(player_of(request), number), [each.name for each in sitting.seats]
    shown = practice.position(deal, seat, open_hands=True, names=names)
    return shown | {"number": number, "length": sitting.length, "steps": len(whole.history)}
