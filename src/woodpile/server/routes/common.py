"""What the routes share: the parameters that FastAPI fills in, the rate limit, and downloads."""

from __future__ import annotations

from typing import Annotated

from fastapi import Depends, Request, Response

from woodpile.app.files import Download
from woodpile.app.table_state import TableState
from woodpile.app.tables import find_table
from woodpile.server.guard.limits import client_of
from woodpile.server.storage.store import Store


async def _count_request(request: Request) -> None:
    request.state.limits.requests.take(client_of(request))


#: The `dependencies` of a route that counts towards its client's requests a minute.
RATE_LIMITED = [Depends(_count_request)]


def store_of(request: Request) -> Store:
    """Its methods wait for the database, so call them from a route that is not `async`, or in a thread."""
    store: Store = request.state.store
    return store


def load_table(request: Request, table_id: str) -> TableState:
    return find_table(store_of(request), table_id)


#: A route's parameter of this type is the table whose id is in the path.
StoredTable = Annotated[TableState, Depends(load_table)]


def attachment(download: Download) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{download.name}"'}
    return Response(download.content, media_type=download.media_type, headers=headers)
