import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import woodpile
from tests.conformance.cases import every_game, short
from tests.conformance.twins import midway_twins
from woodpile.rl import pettingzoo_env

# PettingZoo warns of every observation that is a dictionary, except in its own games.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def started(name, seed):
    env = pettingzoo_env(short(name))
    env.reset(seed=seed)
    return env


def play(env, seed, steps=10_000):
    """Returns all that the agents were given."""
    rng, seen = random.Random(seed), []
    for agent in env.agent_iter(steps):
        observed, reward, over, _, _ = env.last()
        seen.append((agent, observed["observation"].tobytes(), reward, over))
        env.step(None if over else rng.choice(np.flatnonzero(observed["action_mask"])))
    return seen


@every_game
def test_pettingzoo_accepts_it(name):
    api_test(pettingzoo_env(short(name)), num_cycles=20)
    seed_test(lambda: pettingzoo_env(short(name)), num_cycles=20)


@every_game
def test_seeds_matter(name):
    env = started(name, 1)
    first = play(env, 0)
    assert first == play(started(name, 1), 0) != play(started(name, 2), 0)
    env.reset()
    assert play(env, 0) != first


@every_game
def test_rewards_are_the_payoffs(name):
    env = started(name, 3)
    rewards = {agent: reward for agent, _, reward, over in play(env, 0) if over is True}
    assert [rewards[agent] for agent in env.possible_agents] == env.deal.payoffs


@every_game
def test_copies_in_mid_deal_go_on_alike(name):
    env = started(name, 4)
    play(env, 0, 2)
    assert play(copy.deepcopy(env), 1) == play(pickle.loads(pickle.dumps(env)), 1) == play(env, 1)


@pytest.mark.parametrize(("seed", "different"), [(None, 3), (1, 1)])
@pytest.mark.parametrize("resets", [0, 1])
def test_copies_deal_the_same_hands_only_if_seeded(seed, different, resets):
    env = pettingzoo_env(woodpile.load("tien-gow")) if seed is None else started("tien-gow", seed)
    for _ in range(resets):
        env.reset()
    envs = [env, copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    for each in envs:
        each.reset()
    assert len({tuple(each.deal.hands) for each in envs}) == different


@every_game
def test_twins_are_observed_alike(name):
    for seat, pair in midway_twins(name):
        seen = []
        for deal in pair:
            env = pettingzoo_env(deal.game)
            env.reset(options={"deal": deal})
            seen.append({key: value.tolist() for key, value in env.observe(f"player_{seat}").items()})
        assert seen[0] == seen[1]


@pytest.mark.parametrize("action", [81, -1, 82, None, 0.0, True, "play 6-6", [0, 1]])
def test_an_illegal_action_raises_and_changes_nothing(action):
    env = started("tien-gow", 1)
    with pytest.raises(woodpile.IllegalMoveError):
        env.step(action)
    assert play(env, 0) == play(started("tien-gow", 1), 0)


def test_a_deal_that_ends_without_a_move_is_dealt_again():
    env = pettingzoo_env(woodpile.load("tien-gow", one_red=True))
    for seed in range(1500):  # one red pip is dealt about once in 200 deals
        env.reset(seed=seed)
        assert not env.deal.over


def test_mistakes_are_named():
    with pytest.raises(woodpile.WoodpileError, match=r"woodpile\.load"):
        pettingzoo_env("tien-gow")
    with pytest.raises(woodpile.WoodpileError, match="reset"):
        pettingzoo_env(woodpile.load("kanhu")).step(0)
    env = started("tien-gow", 1)
    with pytest.raises(woodpile.IllegalMoveError, match="move’s number"):
        env.step(env.deal.legal_moves()[0])
