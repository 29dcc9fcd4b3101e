"""Every game, under random options, at random starts."""

import pytest
from hypothesis import strategies as st

import woodpile
from tests.effort import SEED
from woodpile.rulebook import definition
from woodpile.testing.cases import random_cases

every_game = pytest.mark.parametrize("name", woodpile.games())
seeds = st.integers(0, 2**32)


def deals(name):
    """Hypothesis would keep close to the defaults, so it draws only the seed from which the options come."""
    return seeds.map(lambda seed: [*random_cases(name, 2, (SEED, seed))][-1].deal())


def short(name):
    """The game, with deals that are over soon."""
    limits = {"max_turns": 24, "max_rounds": 4}
    return woodpile.load(name, **{key: limits[key] for key in definition(name).options if key in limits})
