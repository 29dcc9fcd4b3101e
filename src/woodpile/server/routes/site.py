"""The routes that belong to no one page: the translations, the games, the pictures and the health check."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from woodpile.app import lobby, pictures
from woodpile.server.routes.common import store_of
from woodpile.table.picture import Data
from woodpile.words import translations

router = APIRouter()


@router.get("/api/words")
def words() -> dict[str, str]:
    return translations()


@router.get("/api/health")
def health(request: Request) -> Data:
    store_of(request).check()
    request.state.rooms.check()
    return {"ok": True}


@router.get("/api/games")
def games(request: Request) -> Data:
    return lobby.offer(request.state.rooms.opponents)


@router.get("/art/{style}/{code}.svg")
def picture(style: str, code: str) -> Response:
    headers = {"Cache-Control": "max-age=86400"}
    return Response(pictures.svg(style, code), media_type="image/svg+xml", headers=headers)
