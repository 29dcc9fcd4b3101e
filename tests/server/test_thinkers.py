import asyncio
import os
from contextlib import closing

from woodpile.server.thinkers import Thinkers


def test_a_worker_that_dies_is_replaced():
    async def scenario():
        with closing(Thinkers()) as thinkers:
            first, _ = await thinkers.run(os.getpid)
            for worker in list(thinkers._pool._processes.values()):
                worker.kill()
                worker.join()
            return first, (await thinkers.run(os.getpid))[0]

    assert len({os.getpid(), *asyncio.run(scenario())}) == 3
