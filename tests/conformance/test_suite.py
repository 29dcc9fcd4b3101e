"""Every check of `woodpile.testing`, on every game that comes with Woodpile."""

from random import Random

import pytest

import woodpile
from tests.conformance.cases import every_game
from tests.conformance.twins import witness_of
from tests.effort import EXAMPLES, SEED
from woodpile.engine.list_options import ListOption
from woodpile.rulebook import definition
from woodpile.testing import CHECKS, run
from woodpile.testing.cases import random_cases
from woodpile.testing.secrets import twins_look_alike

pytestmark = pytest.mark.soak


@every_game
@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_check(name, check):
    for case in random_cases(name, EXAMPLES, (SEED, check.__name__)):
        run(check, case)


@every_game
@pytest.mark.slow_interpreted
def test_twins_by_the_written_rules_look_alike(name):
    def twins_by_the_rules(deal, rng):
        twins_look_alike(deal, rng, witness_of(name))

    for case in random_cases(name, EXAMPLES, SEED):
        run(twins_by_the_rules, case)


@every_game
def test_random_options_reach_every_value_of_every_short_list(name):
    drawn = [case.game.options for case in random_cases(name, 30, 0)]
    for key, option in definition(name).options.items():
        least = 4 if isinstance(option, ListOption) else min(len(option.values()), 8)
        assert len({options[key] for options in drawn}) >= least, key


def test_a_pack_so_small_that_one_move_shows_every_hand_still_has_a_twin():
    game = woodpile.load("folk-tien-gow", players=2, tiles="5-5 2-2 6-1 5-3", civil_beats=True)
    for seed in range(12):
        twins_look_alike(game.deal(seed=seed), Random(seed))
