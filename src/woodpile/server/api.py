"""The routes that the pages' scripts call."""

from __future__ import annotations

import asyncio
import hashlib
import secrets
from contextlib import suppress

from fastapi import APIRouter, HTTPException, Request, Response, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ConfigDict
from starlette.requests import HTTPConnection

from woodpile import bots
from woodpile.server import lobby
from woodpile.server.rooms import Guest, Rooms
from woodpile.server.sitting import Sitting
from woodpile.server.store import Store
from woodpile.table import Game, checks
from woodpile.table.picture import Data
from woodpile.table.records import format_record
from woodpile.words import tr, translations

router = APIRouter(prefix="/api")

_COOKIE = "woodpile_player"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_MOST_LISTED = 5
_NO_SUCH_TABLE = 4404


class NewTable(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str
    preset: str | None = None
    options: dict[str, object] = {}
    bot: str = bots.DEFAULT
    deals: object = None


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _player(connection: HTTPConnection) -> str | None:
    token = connection.cookies.get(_COOKIE)
    return _hashed(token) if token else None


def _store(connection: HTTPConnection) -> Store:
    store: Store = connection.state.store
    return store


def _sitting(request: Request, table_id: str) -> Sitting:
    sitting = _store(request).load(table_id)
    if sitting is None:
        raise HTTPException(404, tr("There is no such table."))
    return sitting


@router.get("/words")
def words() -> dict[str, str]:
    return translations()


@router.get("/games")
def games() -> Data:
    return lobby.offer()


@router.post("/tables", status_code=201)
def open_table(wanted: NewTable, request: Request, response: Response) -> Data:
    game = Game(wanted.game, wanted.options, wanted.preset)
    length = checks.number(
        "deals", game.match_length if wanted.deals is None else wanted.deals, 1, lobby.LONGEST_MATCH
    )
    token = request.cookies.get(_COOKIE) or secrets.token_urlsafe(32)
    sitting = Sitting.against_bots(game, _hashed(token), bots.level(wanted.bot), length)
    _store(request).create(sitting)
    response.set_cookie(_COOKIE, token, _COOKIE_SECONDS, httponly=True, samesite="lax")
    return {"id": sitting.id}


@router.get("/tables")
def my_tables(request: Request) -> list[Data]:
    player = _player(request)
    return [
        {
            "id": sitting.id,
            "title": sitting.game.title,
            "number": sitting.number,
            "length": sitting.length,
            "chips": sitting.totals[sitting.seat_of(player) or 0],
        }
        for sitting in (_store(request).unfinished(player, _MOST_LISTED) if player else [])
    ]


@router.get("/tables/{table_id}")
def table(table_id: str, request: Request) -> Data:
    """What stays the same at a table."""
    sitting = _sitting(request, table_id)
    return {"about": lobby.about(sitting.game), "bot": next((s.bot for s in sitting.seats if s.bot), None)}


@router.get("/tables/{table_id}/record")
def record(table_id: str, request: Request) -> Response:
    sitting = _sitting(request, table_id)
    headers = {"Content-Disposition": f'attachment; filename="{sitting.game.name}-{sitting.id[:6]}.toml"'}
    text = format_record(_store(request).finished_deals(sitting))
    return Response(text, media_type="application/toml; charset=utf-8", headers=headers)


async def _deliver(guest: Guest, socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the latter is a send after the socket has closed
        while True:
            await socket.send_text(await guest.outbox.get())


@router.websocket("/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    rooms: Rooms = socket.state.rooms
    sitting = await asyncio.to_thread(_store(socket).load, table_id)
    await socket.accept()
    if sitting is None:
        await socket.close(_NO_SUCH_TABLE)
        return
    async with rooms.enter(sitting, _player(socket)) as (room, guest):
        delivery = asyncio.create_task(_deliver(guest, socket))
        try:
            while (message := await socket.receive())["type"] == "websocket.receive":
                await room.handle(guest, message.get("text") or message.get("bytes") or "")
        finally:
            delivery.cancel()
