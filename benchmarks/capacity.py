"""How many tables a server holds, when at each a person moves every three seconds against `expert`.

A wait lasts from a person's move to their next turn. The server holds its tables while 99% of the waits are
under a quarter of a second. Tables are added until it does not, and the players share its machine.
"""

from __future__ import annotations

import argparse
import asyncio
import gc
import random
import statistics
import sys
import time
from pathlib import Path

from checkouts import HERE, released
from serving import Person, Server, allow_sockets, seated, serving

PACE, LONGEST_WAIT = 3.0, 0.25
#: The tables that are added at a time, and the most that are tried.
STEP, MOST = 200, 3000
#: How many times as many tables as the last release this checkout must hold.
TARGET = 2


async def holds(server: Server, people: list[Person], seconds: float) -> bool:
    waits: list[float] = []
    end = time.perf_counter() + seconds

    async def play(person: Person) -> None:
        due = time.perf_counter() + random.uniform(0, PACE)
        while due < end:
            await asyncio.sleep(due - time.perf_counter())
            waits.append(await person.act())
            due += PACE * random.uniform(0.5, 1.5)

    cpu, moves = server.cpu_seconds(), sum(person.moves for person in people)
    await asyncio.gather(*map(play, people))
    cost = (server.cpu_seconds() - cpu) / (sum(person.moves for person in people) - moves)
    median, worst = statistics.median(waits), statistics.quantiles(waits, n=100)[-1]
    print(
        f"{len(people):>8,}{1000 * median:>11,.1f} ms{1000 * worst:>11,.0f} ms{1000 * cost:>11.2f} ms",
        flush=True,
    )
    return worst < LONGEST_WAIT


async def capacity(server: Server, seconds: float, most: int) -> int:
    print(f"{'Tables':>8}{'Median wait':>14}{'99% under':>14}{'CPU a move':>14}")
    people = await seated(server, range(STEP), "expert")
    for _ in range(3):  # so that any workers have started
        await asyncio.gather(*[person.act() for person in people])
    while True:
        gc.freeze()  # or the players' own collector would lengthen their waits
        # One failure may be the machine's doing, so it takes two in a row.
        if not (await holds(server, people, seconds) or await holds(server, people, seconds)):
            return len(people) - STEP
        if len(people) >= most:
            return len(people)
        people += await seated(server, range(len(people), len(people) + STEP), "expert")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="a built checkout, in place of the last release")
    parser.add_argument("--seconds", type=float, default=15, help="how long each number of tables plays")
    parser.add_argument("--most", type=int, default=MOST, help="stop at this many tables")
    given = parser.parse_args()
    allow_sockets(2 * given.most + STEP)
    held = []
    for title, checkout in [("This checkout", HERE), ("The yardstick", given.against or released())]:
        print(f"\n{title}")
        with serving(checkout) as server:
            held.append(asyncio.run(capacity(server, given.seconds, given.most)))
        print(f"It holds {held[-1]:,} tables.")
    if not held[1]:
        print("\nThe yardstick held no tables, so the machine is too busy for a comparison.")
        return 1
    ratio = held[0] / held[1]
    print(f"\nRatio {ratio:.2f}×, target {TARGET}×  {'met' if ratio >= TARGET else 'MISSED'}")
    return 0 if ratio >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
