"""Whether a server's memory levels off, while waves of people open tables, play a few turns and leave."""

from __future__ import annotations

import argparse
import asyncio
import sys
from pathlib import Path

from checkouts import HERE
from serving import Server, allow_sockets, seated, serving

TABLES, TURNS = 500, 2
#: The most that the peak of the last third of the waves may be, over that of the third before.
TARGET = 1.03


async def wave(server: Server, number: int) -> float:
    """Returns the server's resident megabytes, while the wave's tables are all open."""
    people = await seated(server, range(number * TABLES, (number + 1) * TABLES), "expert")
    for _ in range(TURNS):
        await asyncio.gather(*[person.act() for person in people])
    megabytes: float = server.process.memory_info().rss / 1e6
    await asyncio.gather(*[person.leave() for person in people])
    print(f"{megabytes:.0f}", end=" ", flush=True)
    return megabytes


async def levels_off(server: Server, waves: int) -> bool:
    print(f"Megabytes in each wave of {TABLES} tables:")
    sizes, third = [await wave(server, number) for number in range(waves)], max(1, waves // 3)
    ratio = max(sizes[-third:]) / max(sizes[-2 * third : -third])
    verdict = "met" if ratio <= TARGET else "MISSED"
    print(f"\nThe last third's peak over the middle one's: {ratio:.3f}×, at most {TARGET}×  {verdict}")
    return ratio <= TARGET


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--waves", type=int, default=30, choices=range(2, 121), metavar="2..120")
    parser.add_argument("--checkout", type=Path, default=HERE, help="measure this built checkout instead")
    given = parser.parse_args()
    allow_sockets(2 * TABLES)
    with serving(given.checkout) as server:
        return 0 if asyncio.run(levels_off(server, given.waves)) else 1


if __name__ == "__main__":
    sys.exit(main())
