"""Runs the jobs of `woodpile.app` in worker processes, for as long as their requests wait."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from starlette.requests import Request

from woodpile.server.guard.identity import player_of
from woodpile.server.guard.limits import Limits, client_of
from woodpile.server.live.fair_queue import Asker
from woodpile.server.live.waiting import unless
from woodpile.server.live.workers import Lane

P = ParamSpec("P")
T = TypeVar("T")


async def run_job(request: Request, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Calls a module's function in a worker, in the request's language. All that goes in or out must pickle.

    What the function raises is raised here. The call waits its turn, is stopped if the client hangs up, and
    is repeated if its worker dies, so keep it to a few seconds and free of side effects.
    """
    return await _run(request, request.state.workers.heavy, partial(function, *args, **kwargs))


async def run_light_job(
    request: Request, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    """The same for a call that takes only a moment, which then waits behind no search."""
    return await _run(request, request.state.workers.light, partial(function, *args, **kwargs))


async def _run(request: Request, lane: Lane, job: Callable[[], T]) -> T:
    limits: Limits = request.state.limits
    asker = Asker(client_of(request), player_of(request))
    with limits.own_jobs.hold(asker), limits.jobs.hold(asker.client):
        return await unless(_hung_up(request), lane.run(asker, job))


async def _hung_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
