import asyncio
from contextlib import closing
from types import SimpleNamespace

from woodpile.app import puzzles
from woodpile.server.guard.limits import Limits
from woodpile.server.live.jobs import run_job
from woodpile.server.live.workers import Workers


def test_a_worker_does_a_job_without_loading_the_web_framework():
    after_a_job = "job('tien-gow', 1, progress) and set(__import__('sys').modules)"
    names = {"job": puzzles.solution, "progress": puzzles.Progress()}
    with closing(Workers()) as workers:
        connection = SimpleNamespace(state=SimpleNamespace(limits=Limits(), workers=workers), client=None)
        loaded = asyncio.run(run_job(connection, eval, after_a_job, names))
    assert "woodpile.app.puzzles" in loaded and not loaded & {"fastapi", "starlette", "sqlalchemy"}
