"""Under the release's options, layouts and observations never change, so users' weights go on working."""

from tests.released import facts


def test_the_layout_is_the_same(name, pinned):
    for case in pinned["cases"]:
        assert facts.layout_facts(facts.game_of(name, case)) == pinned["layout"], case["game"]


def test_every_seat_observes_the_same(name, pinned):
    for case in pinned["cases"]:
        assert facts.observation_facts(name, case) == case["observations"], case["game"]


def test_a_batch_gives_the_same_arrays(name, pinned):
    for case in pinned["cases"]:
        assert facts.batch_facts(facts.game_of(name, case), case["seed"]) == case["batch"], case["game"]


def test_a_batch_of_mixed_options_gives_the_same_arrays(name, pinned):
    assert facts.mixed_batch_facts(name, pinned["cases"]) == pinned["mixed_batch"]
