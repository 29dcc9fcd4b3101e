"""A table's socket: what each request may change, and for whom."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from woodpile.app import seating
from woodpile.app.table_state import OutOfDateError, TableState
from woodpile.errors import WoodpileError
from woodpile.server.guard.identity import hashed, player_of
from woodpile.server.guard.limits import Limits, client_of
from woodpile.server.live import messages
from woodpile.server.live.messages import Request
from woodpile.server.live.outbox import TRY_AGAIN_LATER
from woodpile.server.live.room import Guest, NoTableError, Room
from woodpile.server.live.rooms import Rooms
from woodpile.words import tr

router = APIRouter(prefix="/api")

_NO_SUCH_TABLE = 4404


def _seat(table: TableState, guest: Guest) -> int:
    seat = table.seat_of(guest.player)
    if seat is None:
        raise WoodpileError(tr("You are only watching this table."))
    return seat


def _step(
    room: Room, guest: Guest, request: Request, table: TableState
) -> TableState | tuple[TableState, TableState]:
    """The table after a request, which may be older than the table."""
    kind, player = request.type, guest.player
    if kind == "sit":
        return seating.sit(table, player, request.name, request.seat)
    if kind == "free":
        return seating.free(table, player, request.seat)
    if kind == "start":
        return seating.start(table, player)
    if kind == "cover":
        return seating.cover(table, player, request.seat, room.here())
    seat = _seat(table, guest)
    if kind == "reclaim":
        return seating.reclaim(table, seat)
    if kind == "rematch":
        return table if table.rematch else table.after_rematch()
    # The rest are decided by looking at the deal. Somebody sitting down meanwhile does not make them stale.
    if not table.settled <= request.version <= table.version:
        raise OutOfDateError
    if kind == "next" and table.started:
        return table.after_next_deal()
    table.check_play(seat)
    if kind == "undo":
        return table.after_undo(seat)
    if kind in ("agree", "decline"):
        return table.after_answer(seat, request.version, kind == "agree")
    return table.after_move(seat, request.move)


def _objection(table: TableState, guest: Guest, move: str) -> str:
    seat = _seat(table, guest)
    try:
        table.check_play(seat)
        table.after_move(seat, move)
    except WoodpileError as error:
        return str(error)
    return ""


async def _handle(room: Room, guest: Guest, request: Request, limits: Limits) -> None:
    if request.type == "sync":
        if request.version > room.table_state.version:
            await room.catch_up()
        room.reassure(guest, request.version)
    elif request.type == "check":
        guest.outbox.send(messages.checked(request, _objection(room.table_state, guest, request.move)))
    else:
        if request.type == "rematch":
            limits.tables.take(guest.client)
        if room.table_state.place_of(guest.player) is not None:
            room.sponsor = guest.client
        key = request.id and hashed(f"{guest.player} {request.id}")[:32]
        await room.change(partial(_step, room, guest, request), request.version, guest, key, request.id)


async def _attend(socket: WebSocket, room: Room, guest: Guest, limits: Limits) -> None:
    allowance = limits.messages()
    delivery = asyncio.create_task(guest.outbox.deliver(socket))
    try:
        room.admit(guest)
        while (message := await socket.receive())["type"] == "websocket.receive":
            request = None
            try:
                try:
                    request = messages.read_request(message.get("text") or message.get("bytes") or "")
                finally:
                    allowance.take("")
                await _handle(room, guest, request, limits)
            except WoodpileError as error:
                guest.outbox.send(messages.refused(error, request.id if request else None))
    finally:
        delivery.cancel()
        room.dismiss(guest)


@router.websocket("/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    rooms: Rooms = socket.state.rooms
    limits: Limits = socket.state.limits
    guest = Guest(player_of(socket), client_of(socket))
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        try:
            limits.visits.take(guest.client)
            with limits.connections.hold(guest.client):
                async with rooms.visit(table_id) as room:
                    if room.table_state.challenge and room.table_state.seat_of(guest.player) is None:
                        raise NoTableError
                    # A task of its own, or each message would resume every frame of the middleware.
                    await asyncio.create_task(_attend(socket, room, guest, limits))
        except NoTableError:
            await socket.close(_NO_SUCH_TABLE)
        except WoodpileError as error:
            await socket.send_text(messages.refused(error))
            await socket.close(TRY_AGAIN_LATER)
