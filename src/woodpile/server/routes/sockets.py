"""A live table's socket, which reads a person's requests and passes them to the table's room."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from woodpile.app import table_messages, table_requests
from woodpile.app.errors import NoTableError
from woodpile.app.table_requests import TableRequest
from woodpile.errors import WoodpileError
from woodpile.server.guard.identity import player_of
from woodpile.server.guard.limits import Limits, client_of
from woodpile.server.live.outbox import TRY_AGAIN_LATER
from woodpile.server.live.room import Connection, Room
from woodpile.server.live.rooms import Rooms

router = APIRouter(prefix="/api")

#: The code with which a socket is closed, so that the page stops connecting again.
_NO_SUCH_TABLE = 4404


async def _handle(room: Room, connection: Connection, request: TableRequest, limits: Limits) -> None:
    player = connection.player
    if request.type == "sync":
        await room.sync(connection, request.version)
    elif request.type == "check":
        reason = table_requests.why_refused(room.table_state, player, request.move)
        connection.outbox.send(table_messages.checked(request, reason))
    else:
        if request.type == "rematch":
            limits.tables.take(connection.client)
        if room.table_state.place_of(player) is not None:
            room.charged = connection.asker
        await room.change(
            lambda table: table_requests.apply(table, player, request, room.present),
            request.version,
            connection,
            request.key(player),
            request.id,
        )


async def _read_requests(socket: WebSocket, room: Room, connection: Connection, limits: Limits) -> None:
    rate = limits.messages()
    delivery = asyncio.create_task(connection.outbox.deliver(socket))
    try:
        room.connect(connection)
        while (message := await socket.receive())["type"] == "websocket.receive":
            request = None
            try:
                try:
                    request = table_requests.read_request(message.get("text") or message.get("bytes") or "")
                finally:
                    rate.take("")
                await _handle(room, connection, request, limits)
            except WoodpileError as error:
                connection.outbox.send(table_messages.refused(error, request.id if request else None))
    finally:
        delivery.cancel()
        room.disconnect(connection)


@router.websocket("/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    rooms: Rooms = socket.state.rooms
    limits: Limits = socket.state.limits
    connection = Connection(player_of(socket), client_of(socket))
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        try:
            limits.requests.take(connection.client)
            with limits.connections.hold(connection.client):
                async with rooms.use(table_id) as room:
                    if not room.table_state.admits(connection.player):
                        raise NoTableError
                    # A task of its own, or each message would resume every frame of the middleware.
                    await asyncio.create_task(_read_requests(socket, room, connection, limits))
        except NoTableError:
            await socket.close(_NO_SUCH_TABLE)
        except WoodpileError as error:
            await socket.send_text(table_messages.refused(error))
            await socket.close(TRY_AGAIN_LATER)
