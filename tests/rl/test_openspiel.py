import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts, tabular_qlearner

import woodpile
from tests.conformance.cases import every_game, short
from tests.conformance.twins import midway_twins
from woodpile.rl import layout, openspiel_game
from woodpile.table.internals import dealt_of, steps_of


def advance(state, rng, until):
    while not state.is_terminal() and not until(state):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def midway(game, moves=3):
    state = openspiel_game(game).new_initial_state()
    return advance(
        state, random.Random(1), lambda s: s.current_player() >= 0 and len(s.deal.history) >= moves
    )


def state_of(deal):
    state = openspiel_game(deal.game, information_tensor=True).new_initial_state()
    dealer = [deal.dealer] if deal.game.name == "xian-pai" else []
    for action in [*dealer, *dealt_of(deal), *steps_of(deal)]:
        state.apply_action(action)
    return state


def seen(state, seat):
    return (
        state.information_state_string(seat),
        state.information_state_tensor(seat),
        state.observation_string(seat),
        state.observation_tensor(seat),
    )


@every_game
def test_openspiel_accepts_it(name):
    pyspiel.random_sim_test(openspiel_game(short(name)), num_sims=1, serialize=True, verbose=False)


@every_game
def test_ismcts_plays_a_deal(name):
    game, rng = openspiel_game(short(name)), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2.0, 2, random_state=rng)
    state, others = game.new_initial_state(), random.Random(1)
    while not advance(state, others, lambda s: s.current_player() == 0).is_terminal():
        state.apply_action(bot.step(state))
    assert state.returns() == state.deal.payoffs


@every_game
def test_twins_are_observed_and_resampled_alike(name):
    for seat, pair in midway_twins(name):
        states = [state_of(deal) for deal in pair]
        assert states[0].history() != states[1].history()
        assert seen(states[0], seat) == seen(states[1], seat)
        samples = [state.resample_from_infostate(seat, lambda: 0.25) for state in states]
        assert samples[0].history() == samples[1].history()
        assert seen(samples[0], seat) == seen(states[0], seat)
        assert states[0].resample_from_infostate(seat, lambda: 0.5).history() != samples[0].history()


@every_game
def test_copies_in_mid_deal_go_on_alike(name):
    state = midway(short(name))
    copies = [state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state)), state]
    assert len({str(advance(each, random.Random(2), lambda _: False)) for each in copies}) == 1


def test_a_shuffle_is_drawn_piece_by_piece():
    state = openspiel_game(woodpile.load("tok"), information_tensor=True).new_initial_state()
    advance(state, random.Random(1), lambda s: s.deal is not None and s.deal._state.midway)
    assert sum(chance for _, chance in state.chance_outcomes()) == pytest.approx(1)
    assert state.clone().chance_outcomes() == state.chance_outcomes()
    assert seen(state.resample_from_infostate(1, lambda: 0.5), 1) == seen(state, 1)


def test_the_first_piece_has_the_odds_of_the_pack():
    outcomes = openspiel_game(woodpile.load("tien-gow")).new_initial_state().chance_outcomes()
    assert [chance for _, chance in outcomes] == [2 / 32] * 11 + [1 / 32] * 10


def test_an_illegal_action_raises_and_changes_nothing():
    state = midway(woodpile.load("tien-gow"), 0)
    before = str(state), state.history()
    with pytest.raises(woodpile.IllegalMoveError):
        state.apply_action(layout(woodpile.load("tien-gow")).actions.index("down 6-6"))
    assert (str(state), state.history()) == before


@pytest.mark.parametrize(
    ("text", "game"),
    [
        (
            "woodpile_tien_gow(banker=rising,bonuses=False)",
            ("tien-gow", {"banker": "rising", "bonuses": False}),
        ),
        ("woodpile_folk_tien_gow(runs=off)", ("folk-tien-gow", {"runs": False})),
        ("woodpile_cha_kau_tsz(players=2)", ("cha-kau-tsz", {"players": 2, "hand": 15})),
        ("woodpile_cha_kau_tsz(players=2,hand=14)", ("cha-kau-tsz", {"players": 2, "hand": 14})),
    ],
)
def test_options_are_parameters(text, game):
    expected = woodpile.load(game[0], **game[1])
    assert pyspiel.load_game(text).woodpile_game == expected
    assert pyspiel.load_game(str(openspiel_game(expected))).woodpile_game == expected


def test_a_state_unpickles_in_a_new_process():
    state = midway(woodpile.load("kanhu", players=2))
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer))"
    done = subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps(state), capture_output=True, check=True
    )
    assert done.stdout.decode().strip() == str(state)


def test_its_playthrough_tool_works():
    text = generate_playthrough.playthrough("woodpile_kanhu", None, seed=1)
    assert "InformationStateString(0)" in text and "Returns()" in text and "PublicObservation" not in text


def test_its_agents_learn_in_its_environment():
    env = rl_environment.Environment("woodpile_xian_pai")
    agents = [tabular_qlearner.QLearner(seat, env.action_spec()["num_actions"]) for seat in range(3)]
    step = env.reset()
    while not step.last():
        step = env.step([agents[step.current_player()].step(step).action])
    assert step.rewards == env.get_state.deal.payoffs
