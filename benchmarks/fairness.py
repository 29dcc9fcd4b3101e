"""Whether one person's heavy work holds up another's. Each ratio is of two waits in one run."""

from __future__ import annotations

import argparse
import asyncio
import statistics
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from checkouts import HERE
from serving import Person, Server, seated, serving

ROUNDS = 3
MASTER_TABLES, REVIEWS, HINTS = 6, 8, 30
#: Seconds for heavy work to get under way, and its workers to start, before anything is measured beside it.
LEAD = 3

Work = Callable[[], Awaitable[object]]


@asynccontextmanager
async def beside(works: Iterable[Work]) -> AsyncIterator[None]:
    """Repeats each piece of work, and afterwards lets it end, so that none spills into what follows."""
    going = True

    async def repeat(work: Work) -> None:
        while going:
            await work()

    tasks = [asyncio.create_task(repeat(work)) for work in works]
    await asyncio.sleep(LEAD)
    yield
    going = False
    await asyncio.gather(*tasks)


async def compare(title: str, wait: Callable[[], Awaitable[float]], works: list[Work], most: float) -> bool:
    await wait()
    rounds = []
    for _ in range(ROUNDS):
        alone = await wait()
        async with beside(works):
            rounds.append((alone, await wait()))
    alone, crowded = (1000 * statistics.median(side) for side in zip(*rounds, strict=True))
    ratio = statistics.median(b / a for a, b in rounds)
    verdict = "met" if ratio <= most else "MISSED"
    print(f"{title:<50}{alone:>8,.1f} ms{crowded:>9,.1f} ms{ratio:>8.2f}×{most:>7}×  {verdict}")
    return ratio <= most


async def expert_beside_masters(server: Server) -> bool:
    person, masters = (
        await Person(server, 1).sit_down("expert"),
        await seated(server, range(2, 2 + MASTER_TABLES), "master"),
    )

    async def median_wait() -> float:
        waits = []
        for _ in range(40):
            await asyncio.sleep(0.05)
            waits.append(await person.act())
        return statistics.median(waits)

    title = f"A turn against expert, beside {MASTER_TABLES} master tables"
    return await compare(title, median_wait, [each.act for each in masters], 5)


async def hint_beside_reviews(server: Server) -> bool:
    person, reviewer = await seated(server, range(10, 12), "expert")
    while not reviewer.deal_is_over:
        await reviewer.act()
    deal = await reviewer.get(f"tables/{reviewer.table}/review/1")

    async def review() -> None:
        turn = {"start": deal["start"], "moves": deal["moves"], "after": 0}
        (await reviewer.post("review/turn", turn)).raise_for_status()

    async def hint() -> float:
        start = time.perf_counter()
        (await person.post(f"tables/{person.table}/hints")).raise_for_status()
        return time.perf_counter() - start

    return await compare(f"A hint, beside one client's {REVIEWS} reviews", hint, [review] * REVIEWS, 3)


async def hints_together(server: Server) -> bool:
    people = [await Person(server, 20).sit_down("expert") for _ in range(HINTS)]
    asking = [partial(person.post, f"tables/{person.table}/hints") for person in people]
    start = time.perf_counter()
    answered = sum(response.is_success for response in await asyncio.gather(*[ask() for ask in asking]))
    verdict, seconds = "met" if answered == HINTS else "MISSED", time.perf_counter() - start
    print(f"{HINTS} hints at once from one address: {answered} answered, in {seconds:.0f} s  {verdict}")
    return answered == HINTS


async def measure(server: Server) -> bool:
    print(f"{'':<50}{'Alone':>11}{'Beside':>12}{'Ratio':>9}{'At most':>9}")
    return all([await each(server) for each in (expert_beside_masters, hint_beside_reviews, hints_together)])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkout", type=Path, default=HERE, help="measure this built checkout instead")
    with serving(parser.parse_args().checkout) as server:
        return 0 if asyncio.run(measure(server)) else 1


if __name__ == "__main__":
    sys.exit(main())
