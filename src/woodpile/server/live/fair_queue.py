"""Decides whose job has the next free worker."""

from __future__ import annotations

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import NamedTuple

#: What a running job is taken to cost, until it ends and its cost is known.
_USUAL_SECONDS = 1.0


class Asker(NamedTuple):
    """Whose work a job is. Those at one address who have no cookie count as one person."""

    client: str
    player: str | None = None


@dataclass
class Turn:
    """The use of one place. Its holder sets `seconds` to what the job has cost."""

    seconds: float = 0.0


class FairQueue:
    """Shares out `places` evenly among people: the next goes to whoever has had the fewest seconds.

    One person holds all but two places at most, and one address all but one. So a person's first job starts
    at once beside any number of another's, and an address that makes up cookies cannot shut others out.
    """

    def __init__(self, places: int) -> None:
        self._places = places
        self._waiting: dict[Asker, deque[asyncio.Future[None]]] = {}
        self._running: list[Asker] = []
        #: The seconds that each person has had. Nobody counts as having had fewer than `_floor`, which
        #: follows those who are being served, so time spent away earns no credit.
        self._used: dict[Asker, float] = {}
        self._floor = 0.0

    def __len__(self) -> int:
        """How many jobs are running or waiting."""
        return len(self._running) + sum(map(len, self._waiting.values()))

    @asynccontextmanager
    async def turn(self, asker: Asker) -> AsyncIterator[Turn]:
        """Waits for a place, and holds it. A caller that is cancelled leaves the queue."""
        called: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(asker, deque()).append(called)
        self._used.setdefault(asker, self._floor)
        self._call_next()
        turn = Turn()
        try:
            await asyncio.shield(called)
            yield turn
        finally:
            if called.done():
                self._running.remove(asker)
                self._used[asker] += turn.seconds
            else:
                self._stop_waiting(asker, called)
            self._call_next()
            self._forget_idle()

    def _stop_waiting(self, asker: Asker, called: asyncio.Future[None]) -> None:
        self._waiting[asker].remove(called)
        if not self._waiting[asker]:
            del self._waiting[asker]

    def _call_next(self) -> None:
        while len(self._running) < self._places and (asker := self._most_deserving()):
            called = self._waiting[asker][0]
            self._stop_waiting(asker, called)
            self._running.append(asker)
            self._floor = max(self._floor, min(self._used[each] for each in (*self._running, *self._waiting)))
            called.set_result(None)

    def _most_deserving(self) -> Asker | None:
        people, clients = Counter(self._running), Counter(each.client for each in self._running)
        allowed = [
            asker
            for asker in self._waiting
            if people[asker] < self._places - 2 and clients[asker.client] < self._places - 1
        ]
        return min(
            allowed, key=lambda asker: self._used[asker] + people[asker] * _USUAL_SECONDS, default=None
        )

    def _forget_idle(self) -> None:
        """A person with no job is remembered only while ahead of others who have one."""
        busy = {*self._running, *self._waiting}
        self._used = {
            asker: used
            for asker, used in self._used.items()
            if asker in busy or (busy and used > self._floor)
        }
