import asyncio

import woodpile
from woodpile.server.thinkers import Thinkers


def test_a_worker_that_dies_is_replaced():
    view = woodpile.load("tien-gow").deal(seed=1).view(0)

    async def scenario():
        thinkers = Thinkers()
        try:
            await thinkers.choose("random", view)
            for worker in list(thinkers._pool._processes.values()):
                worker.kill()
                worker.join()
            return await thinkers.choose("random", view)
        finally:
            thinkers.close()

    assert asyncio.run(scenario()) in view.legal_moves()
