"""The web application, put together."""

from __future__ import annotations

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from woodpile.app.table_state import OutOfDateError
from woodpile.errors import WoodpileError
from woodpile.server.guard.addresses import Reach
from woodpile.server.guard.limits import LimitError, Limits
from woodpile.server.guard.middleware import Guard
from woodpile.server.live import messages
from woodpile.server.live.room import NoTableError
from woodpile.server.live.rooms import Rooms
from woodpile.server.live.workers import WorkerError, Workers
from woodpile.server.routes import (
    challenges,
    history,
    lab,
    learning,
    pages,
    practice,
    puzzles,
    real_table,
    review,
    sockets,
    tables,
)
from woodpile.server.storage.store import Store, StoreError
from woodpile.words import tr

_STATUSES: dict[type[Exception], int] = {
    NoTableError: 404,
    OutOfDateError: 409,
    LimitError: 429,
    StoreError: 503,
    WorkerError: 503,
}


def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status = error.status_code
        message = tr("There is nothing at this address.") if error.detail == "Not Found" else error.detail
    elif isinstance(error, RequestValidationError):
        status, message = 400, str(messages.unreadable(error.errors()[0]))
    else:
        status, message = _STATUSES.get(type(error), 400), str(error)
    if request.url.path.startswith("/api/"):
        return JSONResponse({"error": message}, status)
    return pages.error_page(message, status)


def create_app(
    store: Store, local: bool = True, *, reach: Reach | None = None, keep_days: int | None = None
) -> FastAPI:
    """The application on an open store. If `local`, it answers only under this machine's own names.

    `reach` says that and more. Tables that nobody has changed for `keep_days` are deleted.
    """
    reach = reach or Reach(local)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[dict[str, object]]:
        limits = Limits()
        with closing(Rooms(store, limits, keep_days)) as rooms, closing(Workers()) as workers:
            yield {"store": store, "rooms": rooms, "workers": workers, "limits": limits, "reach": reach}

    # Some Windows registries call scripts plain text, which browsers refuse to run as modules.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(Guard, reach=reach)
    for kind in (WoodpileError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _refusal)
    app.include_router(sockets.router)
    app.include_router(tables.router)
    app.include_router(history.router)
    app.include_router(challenges.router)
    app.include_router(lab.router)
    app.include_router(learning.router)
    app.include_router(pages.router)
    app.include_router(practice.router)
    app.include_router(puzzles.router)
    app.include_router(real_table.router)
    app.include_router(review.router)
    app.mount("/static", StaticFiles(packages=[("woodpile", "web")]))
    return app
