"""Runs the jobs of `woodpile.app` in worker processes, within each client's limits."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from starlette.requests import HTTPConnection

from woodpile.app.errors import result_or_refusal
from woodpile.errors import WoodpileError
from woodpile.server.guard.limits import Limits, client_of
from woodpile.server.live.workers import Workers

P = ParamSpec("P")
T = TypeVar("T")

#: What any job costs its client, however short it is.
_LEAST_SECONDS = 0.02


async def run_job(
    connection: HTTPConnection, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    """Calls a module's function in a worker, in the request's language. All that goes in or out must pickle.

    What the function raises is raised here. A client past its limits gets a `LimitError`, which a route
    answers with 429. A call cannot be stopped, and is repeated if its worker dies, so keep each one to a few
    seconds and free of side effects.
    """
    limits: Limits = connection.state.limits
    workers: Workers = connection.state.workers
    client = client_of(connection)
    with limits.jobs.hold(client):
        limits.job_seconds.take(client, _LEAST_SECONDS)
        # A refusal comes back as a result, so that the time that led to it is charged too.
        result, seconds = await workers.run(partial(result_or_refusal, partial(function, *args, **kwargs)))
    limits.job_seconds.charge(client, seconds)
    if isinstance(result, WoodpileError):
        raise result
    return result
