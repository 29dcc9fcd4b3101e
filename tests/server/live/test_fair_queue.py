"""Whose job goes next. The jobs here are only names, and end when the test says so."""

import asyncio
from collections import Counter

from woodpile.server.live.fair_queue import Asker, FairQueue


class Desk:
    """A job is a letter for its address, and then a person's name."""

    def __init__(self, places):
        self.queue = FairQueue(places)
        self.running = []
        self.started = []
        self.tasks = []

    async def _job(self, who):
        async with self.queue.turn(Asker(who[0], who[1:])) as turn:
            ended = asyncio.get_running_loop().create_future()
            self.running.append((who, ended))
            self.started.append(who)
            turn.seconds = await ended

    async def settle(self):
        for _ in range(10):
            await asyncio.sleep(0)

    async def ask(self, *people):
        self.tasks += [asyncio.create_task(self._job(who)) for who in people]
        await self.settle()

    async def finish(self, count, cost=lambda who: 1):
        """Ends so many jobs, always the one that has run longest."""
        for _ in range(count):
            who, ended = self.running.pop(0)
            ended.set_result(cost(who))
            await self.settle()


def scenario(test):
    return lambda: asyncio.run(test(Desk(4)))


@scenario
async def test_a_first_job_starts_at_once_beside_any_number_of_another_persons(desk):
    await desk.ask(*["Aann"] * 8, "Abo", "Bcy")
    assert desk.started == ["Aann", "Aann", "Abo", "Bcy"]


@scenario
async def test_an_address_with_many_cookies_leaves_a_place_for_others(desk):
    await desk.ask(*[f"A{n}" for n in range(30)], "Bcy")
    assert desk.started == ["A0", "A1", "A2", "Bcy"]
    await desk.finish(31)
    assert len(set(desk.started)) == 31 and len(desk.queue) == 0


@scenario
async def test_everybody_at_one_address_is_served_before_anybody_is_served_again(desk):
    await desk.ask(*["Aann"] * 8, *[f"A{n}" for n in range(10)])
    await desk.finish(9)
    assert Counter(desk.started) == {"Aann": 2} | {f"A{n}": 1 for n in range(10)}


@scenario
async def test_it_is_seconds_that_are_shared_and_not_jobs(desk):
    people = ["Aslow", "Bquick", "Cquick", "Dquick", "Equick"]
    await desk.ask(*people * 60)
    await desk.finish(125, lambda who: 6 if who == "Aslow" else 1)
    # 150 seconds are 30 each: five slow jobs, or thirty quick ones.
    counts = Counter(desk.started)
    assert 5 <= counts.pop("Aslow") <= 6 and all(30 <= count <= 31 for count in counts.values())


@scenario
async def test_a_newcomer_gets_no_credit_for_the_time_before(desk):
    await desk.ask(*["Aann", "Bbo", "Ccy"] * 40)
    await desk.finish(60)
    del desk.started[:]
    await desk.ask(*["Ddee"] * 40)
    await desk.finish(20)
    assert 5 <= desk.started.count("Ddee") <= 7


@scenario
async def test_a_job_that_is_cancelled_gives_up_its_place_and_leaves_no_trace(desk):
    await desk.ask(*["Aann"] * 4)
    for task in (desk.tasks[2], desk.tasks[0]):
        task.cancel()
    await desk.settle()
    assert len(desk.started) == 3 and len(desk.queue) == 2
    del desk.running[0]
    await desk.finish(2)
    assert len(desk.started) == 3 and not desk.queue._used
