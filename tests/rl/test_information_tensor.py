"""The twin test of this tensor is in test_openspiel.py."""

import copy
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment

import woodpile
from tests.conformance.cases import every_game, short
from tests.support import played, walk
from woodpile.rl import layout, openspiel_game
from woodpile.rl.recall import Recall
from woodpile.rl.texts import all_seen

SIX_TILES = {"players": 2, "tiles": "6-6 1-1 1-1 6-3 5-4 5-3"}


def tensor_of(recall, view):
    recall.write(view.seat, view)
    return recall.tensor.tobytes()


def test_it_comes_only_when_it_is_asked_for():
    usual, asked = map(pyspiel.load_game, ["woodpile_kanhu", "woodpile_kanhu(information_tensor=True)"])
    assert [game.get_type().provides_information_state_tensor for game in (usual, asked)] == [False, True]
    assert "information_tensor" not in str(usual)
    size = layout(woodpile.load("kanhu")).size
    assert rl_environment.Environment(usual).observation_spec()["info_state"] == (size,)
    step = rl_environment.Environment(asked).reset()
    assert len(step.observations["info_state"][0]) == asked.information_state_tensor_size() > size
    # Deep CFR sizes its networks by the tensor of the state before the deal.
    assert len(asked.new_initial_state().information_state_tensor(0)) == asked.information_state_tensor_size()


def test_copies_keep_it():
    game = openspiel_game(woodpile.load("folk-tien-gow", **SIX_TILES), information_tensor=True)
    state = game.new_initial_state()
    for _ in range(8):
        state.apply_action(state.legal_actions()[0])
    _, read = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    for other in (state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state)), read):
        assert other.information_state_tensor(1) == state.information_state_tensor(1)
    for other in (pickle.loads(pickle.dumps(game)), pyspiel.load_game(str(game))):
        assert other.information_state_tensor_size() == game.information_state_tensor_size()
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@every_game
@pytest.mark.parametrize("rows", [3, 300])
def test_two_views_have_the_same_tensor_only_if_the_seat_cannot_tell_them_apart(name, rows):
    game = short(name)
    recall, pairs = Recall(game, rows), set()
    for seed in range(3):
        for deal in walk(game.deal(seed=1), seed):
            view = deal.view(0)
            recall.write(0, view)
            history = recall.parts["events"].tobytes() + recall.parts["overflow"].tobytes()
            pairs.add((all_seen(view), history))
    assert len(pairs) == len({text for text, _ in pairs}) == len({history for _, history in pairs})


def test_it_recalls_an_order_that_the_observation_forgets():
    game = woodpile.load("folk-tien-gow", **SIX_TILES)
    views = [
        played(game.deal(hands=["6-6 1-1 6-3", "1-1 5-4 5-3"]), moves).view(0)
        for moves in ("play 6-6; down 5-3; play 1-1; down 5-4", "play 1-1; down 5-3; play 6-6; down 5-4")
    ]
    assert np.array_equal(*map(layout(game).observe, views))
    assert len({tensor_of(Recall(game, 20), view) for view in views}) == 2


def test_a_row_has_an_events_seat_and_pieces_and_hides_what_the_seat_did_not_see():
    game = openspiel_game(woodpile.load("folk-tien-gow", **SIX_TILES), information_tensor=True)
    state, rng = game.new_initial_state(), random.Random(1)
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    seen = observation.make_observation(game, observation.INFO_STATE_OBS_TYPE)
    seen.set_from(state, 1)
    other, own, *rest = seen.dict["events"]
    # A row begins with the seat and ends with the pieces unseen. It sums to a seat, a sort and three pieces.
    assert (other[:3].tolist(), other[-1], other.sum()) == ([1, 0, 0], 3, 5)
    assert (own[:3].tolist(), own[-1], own.sum()) == ([0, 1, 0], 0, 5)
    assert not np.any(rest) and not seen.dict["overflow"].any()
    assert seen.tensor.tolist() == state.information_state_tensor(1)
