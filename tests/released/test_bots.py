"""The release's bots, and weights that it trained, make the moves that they made then."""

import pytest

import woodpile
from tests.released import facts
from tests.released.stored import DATA, stored

TRAINED = stored("weights/facts.json")


def test_expert_and_novice_choose_the_same(name, pinned):
    for case in pinned["cases"]:
        assert facts.network_facts(name, case) == case["bots"], case["game"]


def test_rollout_chooses_the_same(name, pinned):
    cases = [case for case in pinned["cases"] if "rollout" in case]
    assert [facts.rollout_actions(name, case) for case in cases] == [case["rollout"] for case in cases]


def test_master_moves(name, pinned):
    deal = next(facts.positions_of(name, pinned["cases"][0]))
    view = deal.view(deal.turn)
    assert facts.released_bot("master", 1, playouts=8).choose(view) in view.legal_moves()


@pytest.mark.parametrize("name", TRAINED)
def test_a_users_weights_choose_the_same(name, pinned):
    path = DATA / "weights" / f"{name}.npz"
    for case, released in zip(pinned["cases"], TRAINED[name], strict=True):
        assert facts.network_facts(name, case, woodpile.bot, weights=path) == released, case["game"]


@pytest.mark.parametrize("name", TRAINED)
def test_master_moves_by_a_users_weights(name, pinned):
    (view,) = facts.choices(name, pinned["cases"][0], 1)
    master = woodpile.bot(f"master:playouts=8,weights={DATA / 'weights' / name}.npz", 1)
    assert master.choose(view) in view.legal_moves()
