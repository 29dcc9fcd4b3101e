"""The pages and routes of hints and reviews.

A review is asked for one turn at a time, so that its page can show each as it comes and nothing is stored.
The browser is given a deal only once it is over, and sends it back with every question.
"""

from __future__ import annotations

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.responses import HTMLResponse

from woodpile import bots
from woodpile.coach.hints import hints
from woodpile.coach.review import judge
from woodpile.engine.story import NO_SEAT
from woodpile.errors import WoodpileError
from woodpile.server.guard.identity import player_of
from woodpile.server.guard.middleware import MOST_DEAL_BYTES
from woodpile.server.live.heavy_work import heavy
from woodpile.server.routes import pages
from woodpile.server.routes.practice import Line, start_of
from woodpile.server.routes.tables import COUNTED, Stored, finished_deal
from woodpile.table import Deal, View, checks
from woodpile.table.internals import give_luck
from woodpile.table.match import with_you, your_seat
from woodpile.table.picture import Data
from woodpile.table.records import parse_record
from woodpile.table.turns import turns_of
from woodpile.words import tr
from woodpile.words.typed import quoted

router = APIRouter()


class Turn(Line):
    """The turn that begins after `after` of the moves."""

    after: int


class Seated(Line):
    seat: int


@router.get("/review")
def upload_page() -> HTMLResponse:
    return pages.scripted("upload")


@router.get("/review/deal")
def handed_over_page() -> HTMLResponse:
    return pages.scripted("review")


@router.get("/table/{table_id}/review/{number}", dependencies=COUNTED)
def review_page(table_state: Stored, number: int, request: Request) -> HTMLResponse:
    finished_deal(request, table_state, number)
    return pages.scripted("review")


def _finished(deal: Deal, number: int, names: list[str], own: int | None) -> Data:
    return {
        "number": number,
        "start": start_of(deal, names).model_dump(),
        "moves": [str(move) for move in deal.history],
        "turns": [{"seat": seat, "start": moves.start} for seat, moves in turns_of(deal)],
        "payoffs": deal.payoffs,
        "own": own,
    }


@router.get("/api/tables/{table_id}/review/{number}", dependencies=COUNTED)
def table_deal(table_state: Stored, number: int, request: Request) -> Data:
    deal = finished_deal(request, table_state, number)
    own = table_state.seat_of(player_of(request), number)
    return _finished(deal, number, [seat.name for seat in table_state.seats], own)


def _opened(data: bytes, name: str) -> Data:
    match = parse_record(data, quoted(name) if name else tr("The record"))
    own = your_seat(match.names)
    names = with_you(match.names, NO_SEAT)  # the page says who "You" is, since another try can change that
    deals = [_finished(deal, n, names, own) for n, deal in enumerate(match.deals, 1) if deal.over]
    if not deals:
        raise WoodpileError(tr("The record has no finished deal to review."))
    return {"title": match.game.title, "deals": deals, "unfinished": len(deals) < len(match.deals)}


@router.get("/api/review/limit")
def limit() -> Data:
    return {"bytes": MOST_DEAL_BYTES}


@router.post("/api/review/record")
async def upload(request: Request, name: str = "") -> Data:
    """The body is the file's bytes, in whatever encoding it was saved."""
    return await heavy(request, _opened, await request.body(), name)


def _judged(turn: Turn) -> Data:
    return asdict(judge(turn.deal(), turn.after))


@router.post("/api/review/turn")
async def judge_turn(turn: Turn, request: Request) -> Data:
    return await heavy(request, _judged, turn)


def _played_on(line: Seated) -> Data:
    deal = line.deal()
    seat, before = checks.number("seat", line.seat, 0, deal.game.seats - 1), len(deal.history)
    give_luck(deal, (checks.seed(None), 0))
    bot = bots.bot(bots.DEFAULT)
    while (turn := deal.turn) is not None and turn != seat:
        deal.play(bot.choose(deal.view(turn)))
    return {"replies": [str(move) for move in deal.history[before:]]}


@router.post("/api/review/replies")
async def replies(line: Seated, request: Request) -> Data:
    """The bots' moves, and those of chance, until the seat is to move."""
    return await heavy(request, _played_on, line)


def _hints(view: View) -> Data:
    return {"hints": [asdict(hint) for hint in hints(view)]}


def _hints_after(line: Seated) -> Data:
    return _hints(line.deal().view(line.seat))


@router.post("/api/review/hints")
async def hints_in_practice(line: Seated, request: Request) -> Data:
    return await heavy(request, _hints_after, line)


def _own_view(table_state: Stored, request: Request) -> View:
    seat = table_state.seat_of(player_of(request))
    if not table_state.hints:
        raise HTTPException(403, tr("Hints are not allowed at this table."))
    if seat is None:
        raise HTTPException(403, tr("Hints are for those who have a seat."))
    table_state.check_play(seat)
    return table_state.deal.view(seat)


@router.post("/api/tables/{table_id}/hints", dependencies=COUNTED)
async def hints_at_table(request: Request, view: Annotated[View, Depends(_own_view)]) -> Data:
    return await heavy(request, _hints, view)
