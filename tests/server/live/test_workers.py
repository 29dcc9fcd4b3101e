"""The workers' processes. A job that sleeps stands in for a long calculation."""

import asyncio
import os
import signal
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

import woodpile
from woodpile.server.live.fair_queue import Asker
from woodpile.server.live.workers import HEAVY_WORKERS, WorkerError, Workers

ANN = Asker("home", "ann")
ENDLESS = partial(time.sleep, 3600)


def with_workers(test):
    async def run():
        with closing(Workers()) as workers:
            await test(workers)

    return lambda: asyncio.run(run())


async def until(holds):
    while not holds():
        await asyncio.sleep(0.01)


@with_workers
async def test_a_worker_that_dies_is_replaced(workers):
    first = await workers.light.run(ANN, os.getpid)
    os.kill(first, signal.SIGKILL)
    assert len({os.getpid(), first, await workers.light.run(ANN, os.getpid)}) == 3


@with_workers
async def test_a_refusal_comes_back_and_its_worker_is_kept(workers):
    first = await workers.light.run(ANN, os.getpid)
    with pytest.raises(woodpile.WoodpileError, match="chess"):
        await workers.light.run(ANN, partial(woodpile.load, "chess"))
    assert await workers.light.run(ANN, os.getpid) == first


@with_workers
async def test_heavy_work_has_a_lower_priority_than_light(workers):
    light, heavy = [await lane.run(ANN, partial(os.nice, 0)) for lane in (workers.light, workers.heavy)]
    assert light == os.nice(0) and heavy == min(19, light + 3)


@with_workers
async def test_light_work_does_not_wait_for_heavy_and_closing_refuses_all_that_is_left(workers):
    people = [Asker(str(n)) for n in range(HEAVY_WORKERS + 2)]
    heavy = [asyncio.create_task(workers.heavy.run(each, ENDLESS)) for each in people]
    assert await workers.light.run(people[0], partial(pow, 2, 5)) == 32
    assert not any(task.done() for task in heavy)
    workers.close()
    for task in heavy:
        with pytest.raises(WorkerError, match="stopping"):
            await task


@with_workers
async def test_a_job_that_nobody_waits_for_is_stopped(workers):
    first = await workers.heavy.run(ANN, os.getpid)
    waiting = asyncio.create_task(workers.heavy.run(ANN, ENDLESS))
    await until(lambda: len(workers.heavy.queue))
    waiting.cancel()
    await until(lambda: not psutil.pid_exists(first))
    assert len(workers.heavy.queue) == 0 and await workers.heavy.run(ANN, os.getpid) != first
