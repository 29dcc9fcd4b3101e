"""The conformance suite: what must hold of every game, whoever wrote it."""

from __future__ import annotations

from woodpile.rulebook import definition
from woodpile.table import checks
from woodpile.testing import camera, fronts, play, secrets
from woodpile.testing.cases import Case, Check, random_cases

__all__ = ["check_game"]

#: Each is given a new deal and a source of randomness. The simplest faults are looked for first.
CHECKS: list[Check] = [*play.CHECKS, *secrets.CHECKS, *fronts.CHECKS, *camera.CHECKS]


def check_game(name: str, *, deals: int = 6, seed: int = 0) -> None:
    """Plays a game at random, and raises `AssertionError` at the first thing that it gets wrong.

    Each check plays so many `deals`, under options that are drawn by `seed`. The error says what is wrong,
    and how to make the deal again.
    """
    name = definition(name).name
    deals, seed = checks.number("deals", deals, 1, 10**6), checks.seed(seed)
    for check in CHECKS:
        for case in random_cases(name, deals, f"{seed} {check.__name__}"):
            run(check, case)


def run(check: Check, case: Case) -> None:
    """Whatever the game's own code raises is a failure too, and is kept as the cause."""
    try:
        check(case.deal(), case.rng())
    except Exception as error:
        problem = str(error) if isinstance(error, AssertionError) else f"{type(error).__name__}: {error}"
        raise AssertionError(f"{problem}\nThe check is {check.__name__}, and the deal is {case}.") from error
