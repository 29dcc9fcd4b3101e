"""Deer Hunt, the example for authors, plays by its rules."""

import runpy
from pathlib import Path

import pytest

import woodpile
from tests.support import played

SOURCE = Path(__file__).parent.parent / "examples" / "deer-hunt" / "deer_hunt" / "__init__.py"
HANDS = [
    "6-6 6-5 5-5 3-3 2-2 6-3 5-3 1-1",
    "6-6 6-5 5-5 3-3 2-2 6-2 5-2 1-1",
    "4-4 6-4 6-1 5-1 3-1 5-4 4-3 3-2",
    "4-4 6-4 6-1 5-1 3-1 4-2 4-1 2-1",
]
# After each trick: who wins it, and its red pips. Seat 0 wins each pair of equal tiles by playing first.
TRICKS = [
    "6-6 6-6 4-4 4-4",  # seat 0, 28, and all four are red
    "6-5 6-5 6-4 6-4",  # seat 0, 8
    "5-5 5-5 5-1 5-1",  # seat 0, 2
    "3-3 3-3 3-1 3-1",  # seat 0, 2
    "2-2 6-2 6-1 6-1",  # seat 1, 2
    "5-2 3-2 4-2 6-3",  # seat 0, 4
    "5-3 2-2 5-4 4-1",  # seat 2, 9
    "4-3 2-1 1-1 1-1",  # seat 2, 9, and all four are red
]


@pytest.mark.parametrize(("escape", "difference"), [(False, 62 - 2), (True, 62 - 28 - 9 - 2)])
def test_the_side_with_fewer_deer_pays_the_difference(register, escape, difference):
    register(runpy.run_path(SOURCE)["DEER_HUNT"])
    deal = woodpile.load("deer-hunt", escape=escape).deal(hands=HANDS)
    played(deal, ";".join(f"play {tile}" for trick in TRICKS for tile in trick.split()))
    assert [(each.payer, each.payee, each.amount) for each in deal.payments] == [
        (1, 2, difference),
        (3, 0, difference),
    ]
    assert deal.next_dealer == 1
