"""The routes of the practice table."""

from __future__ import annotations

from fastapi import APIRouter

from woodpile.app import practice
from woodpile.server.routes.common import RATE_LIMITED
from woodpile.table.picture import Data

router = APIRouter(prefix="/api/practice", dependencies=RATE_LIMITED)


@router.post("/about")
def about(start: practice.DealStart) -> Data:
    return practice.about(start)


@router.post("/position")
def position(wanted: practice.PositionRequest) -> Data:
    return practice.requested_position(wanted)


@router.post("/check")
def check(wanted: practice.MoveCheck) -> Data:
    return practice.check_move(wanted)
