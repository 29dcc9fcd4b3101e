import asyncio
import os
import signal
from contextlib import closing
from types import SimpleNamespace

import pytest

import woodpile
from woodpile.server.guard.limits import LimitError, Limits
from woodpile.server.live.jobs import run_job
from woodpile.server.live.workers import Workers


def test_a_worker_that_dies_is_replaced():
    async def scenario():
        with closing(Workers()) as workers:
            first, _ = await workers.run(os.getpid)
            for worker in list(workers._pool._executor._processes.values()):
                os.kill(worker.pid, signal.SIGKILL)
                worker.join()
            return first, (await workers.run(os.getpid))[0]

    assert len({os.getpid(), *asyncio.run(scenario())}) == 3


def test_a_calculation_that_ends_in_a_refusal_is_charged_for():
    async def take_an_hour(job):
        return job(), 3600

    state = SimpleNamespace(limits=Limits(), workers=SimpleNamespace(run=take_an_hour))
    connection = SimpleNamespace(state=state, client=None)
    with pytest.raises(woodpile.WoodpileError, match="chess"):
        asyncio.run(run_job(connection, woodpile.load, "chess"))
    with pytest.raises(LimitError, match="90 seconds a minute"):
        asyncio.run(run_job(connection, woodpile.load, "tok"))
