import asyncio
from contextlib import closing
from functools import partial

from woodpile.app import puzzles
from woodpile.server.live.fair_queue import Asker
from woodpile.server.live.workers import Workers


def test_a_worker_does_a_job_without_loading_the_web_framework():
    after_a_job = "job('tien-gow', 1, progress) and set(__import__('sys').modules)"
    names = {"job": puzzles.solution, "progress": puzzles.Progress()}
    with closing(Workers()) as workers:
        loaded = asyncio.run(workers.light.run(Asker(""), partial(eval, after_a_job, names)))
    assert "woodpile.app.puzzles" in loaded and not loaded & {"fastapi", "starlette", "sqlalchemy"}
