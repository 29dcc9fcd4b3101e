"""Bots as users write them, for `module:Class`."""

import os
import random
import time
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_info


class Seeded:
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, view):
        return self.rng.choice(view.legal_moves())


class First:
    def choose(self, view):
        return str(view.legal_moves()[0])


class Nth:
    def __init__(self, place=0):
        self.place = place

    def choose(self, view):
        moves = view.legal_moves()
        return moves[self.place % len(moves)]


class OneSeat(Seeded):
    """Fails if it is ever shown two seats' views."""

    seat = None

    def choose(self, view):
        assert self.seat in (None, view.seat)
        self.seat = view.seat
        return super().choose(view)


class Chatty(First):
    def choose(self, view):
        print("thinking")
        return super().choose(view)


class Raises:
    def choose(self, view):
        return 1 / 0


class Misuses:
    def choose(self, view):
        return random.choice([])


instance = First()


class Exits:
    def choose(self, view):
        raise SystemExit(0)


class Cheats:
    def choose(self, view):
        return "play 6-6 1-1"


class Forgets:
    def choose(self, view):
        pass


class Crashes:
    def choose(self, view):
        os._exit(1)


class CrashesLater(First):
    moves = 0

    def choose(self, view):
        CrashesLater.moves += 1
        if CrashesLater.moves == 400:
            os._exit(1)
        return super().choose(view)


class Threadless(First):
    def choose(self, view):
        assert {pool["num_threads"] for pool in threadpool_info() if np.__name__ in pool["filepath"]} == {1}
        return super().choose(view)


class Needy(First):
    def __init__(self, weights):
        pass


class Idle:
    pass


class Stalls(Seeded):
    """Plays as `Seeded`, but after some moves in one process leaves its id in a file, and waits for leave."""

    moves = 0

    def choose(self, view):
        Stalls.moves += 1
        if Stalls.moves == 400:
            folder = Path(os.environ["STALLS"])
            (folder / f"{os.getpid()}.pid").touch()
            while not (folder / "go").exists():
                time.sleep(0.02)
        return super().choose(view)
