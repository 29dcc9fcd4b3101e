"""Deals of the shipped games, as a camera sees them. `benchmarks/fitting.py` makes the long runs."""

import random

import pytest

import woodpile
from benchmarks import fitting
from tests import effort
from woodpile.lab.fitting.inquiry import Inquiry
from woodpile.table.deal import resume
from woodpile.table.records.partial import parse_partial
from woodpile.testing.camera import filmed

#: In these, a camera sees all that their options bear on.
OPEN_GAMES = ["tien-gow", "ancient-tiles", "xian-pai"]


def inquiry(deals, **options):
    known = {name: [value] for name, value in options.items()}
    return Inquiry([parse_partial(filmed(deals).encode(), "film")], known)


@pytest.mark.parametrize("name", woodpile.games())
def test_a_witness_is_a_real_deal_that_looks_the_same(name):
    rng = random.Random(name)
    game = fitting.random_rules(name, rng)
    deals = fitting.played(game, 2, rng, "random")
    (witnesses,) = inquiry(deals, **game.options).run().witnesses
    again = game.match(deals=2)
    for case, (dealt, steps) in witnesses:
        found = resume(game, list(dealt), *case.start, None, steps)
        deal = again.next_deal(hands=found.hands, stock=found.stock, dealer=found.dealer)
        for move in found.history:
            deal.play(str(move))
    assert filmed(again.deals) == filmed(deals)


@pytest.mark.soak
@pytest.mark.parametrize("name", [*OPEN_GAMES, "kanhu", "folk-tien-gow", "six-tigers", "ho-hpai"])
def test_true_values_are_possible_and_never_ruled_out(name):
    deals = effort.EXAMPLES if effort.SEED else 3 if name in OPEN_GAMES else 1
    counts = fitting.verdicts(name, deals, effort.SEED)
    assert counts["true ruled out"] == 0
    assert counts["true possible"] >= 9 * counts["true undecided"] and counts["true possible"]


@pytest.mark.parametrize("name", OPEN_GAMES)
def test_every_value_is_decided_where_a_camera_sees_enough(name):
    counts = fitting.verdicts(name, 3, 1, "random")
    assert counts["other ruled out"] and not counts["other undecided"]


@pytest.mark.parametrize("name", ["tien-gow", "xian-pai"])
def test_ten_deals_take_at_most_twelve_times_the_steps_of_one_and_always_the_same(name):
    rng = random.Random(1)
    deals = fitting.played(fitting.random_rules(name, rng), 10, rng, "random")
    one, ten, again = inquiry(deals[:1]), inquiry(deals), inquiry(deals)
    one.run()
    assert ten.run().findings == again.run().findings
    assert one.effort.spent < ten.effort.spent == again.effort.spent <= 12 * one.effort.spent
