"""Defaults, presets, seeds, legal moves and payments are those of the release."""

import woodpile
from tests.released import facts
from tests.released.stored import DATA, known_part


def test_the_sixteen_games_are_still_listed():
    released = {path.stem for path in (DATA / "games").iterdir()}
    assert len(released) == 16
    assert released <= set(woodpile.games())


def test_defaults_and_presets_mean_the_same(name, pinned):
    for case in pinned["cases"]:
        assert known_part(facts.game_facts(facts.game_of(name, case)), case["game"]) == case["game"]


def test_a_seed_deals_the_same(name, pinned):
    assert facts.seed_facts(woodpile.load(name)) == pinned["seeds"]


def test_a_match_goes_the_same_way(name, pinned):
    for case in pinned["cases"]:
        assert facts.play_facts(name, case) == case["play"], case["game"]


def test_a_simulation_has_the_same_measures(name, pinned):
    for number, case in enumerate(pinned["cases"]):
        released = {key: sums[number] for key, sums in pinned["measures"].items() if sums[number] is not None}
        assert known_part(facts.simulation_totals(name, case), released) == released, case["game"]
