"""The routes by which house rules are shared, as links and as files."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from woodpile.app import house_rules
from woodpile.server.guard.addresses import invitation
from woodpile.server.live.jobs import run_light_job
from woodpile.server.routes.common import RATE_LIMITED, attachment
from woodpile.table.picture import Data

router = APIRouter(dependencies=RATE_LIMITED)


@router.get("/api/house-rules/{name}")
def rules_in_address(name: str, request: Request) -> Data:
    return house_rules.in_query(name, request.query_params)


@router.get("/api/house-rules/{name}/link")
def link_to_rules(name: str, request: Request) -> Data:
    return invitation(request, house_rules.in_query(name, request.query_params)["path"])


@router.post("/api/house-rules")
async def rules_in_file(request: Request, name: str = "") -> Data:
    """The body is the file's bytes, in whatever encoding it was saved."""
    return await run_light_job(request, house_rules.in_file, await request.body(), name)


@router.get("/house-rules/{name}.toml")
def file_of_rules(name: str, request: Request) -> Response:
    return attachment(house_rules.as_file(name, request.query_params))
