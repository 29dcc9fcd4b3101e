"""Every game, under random options, at random starts."""

import pytest
from hypothesis import strategies as st

import woodpile
from woodpile.rulebook import definition
from woodpile.table.internals import rules_of

every_game = pytest.mark.parametrize("name", woodpile.games())
MOST_VALUES = 26 if woodpile.COMPILED else 4
seeds = st.integers(0, 2**32)


def _load(name, options):
    try:
        return woodpile.load(name, **options)
    except woodpile.OptionError:
        return None  # options that cannot go together


@st.composite
def deals(draw, name):
    # Large numbers make long deals; those that are drawn keep the suite quick.
    values = {
        key: st.sampled_from(option.values()[:MOST_VALUES])
        for key, option in definition(name).options.items()
    }
    game = draw(st.fixed_dictionaries(values).map(lambda options: _load(name, options)).filter(bool))
    dealer = draw(st.integers(0, game.seats - 1))
    carry = draw(st.integers(0, 9)) if rules_of(game).carries else 0
    return game.deal(seed=draw(seeds), dealer=dealer, carry=carry)


def short(name):
    """The game, with deals that are over soon."""
    limits = {"max_turns": 24, "max_rounds": 4}
    return woodpile.load(name, **{key: limits[key] for key in definition(name).options if key in limits})
