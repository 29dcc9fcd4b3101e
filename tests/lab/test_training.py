import numpy as np
import pytest

import woodpile
from woodpile.bots import network
from woodpile.encoding.batch import Batch
from woodpile.lab import arena
from woodpile.lab.training import experience, run
from woodpile.lab.training.run import ROUND, Plan, Run, checkpoint_of

HOUSE_RULES = woodpile.load("xian-pai", throws=False)
PLAN = Plan(HOUSE_RULES, fixed=True, moves=6 * ROUND, width=16, seed=3)


def test_a_tiny_network_learns_and_stopping_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "_ROUNDS", 2)
    whole, stopped = tmp_path / "whole.npz", tmp_path / "stopped.npz"
    first = Run(PLAN, whole)
    for done in first.train():
        if done.moves == 3 * ROUND:
            checkpoint_of(stopped).write_bytes(checkpoint_of(whole).read_bytes())
    assert not checkpoint_of(whole).exists()

    # The compiled learner is used again, to save time; the checkpoint must replace all that it knows.
    monkeypatch.setattr(run, "_learner", lambda _plan: first._learner)
    with pytest.raises(woodpile.WoodpileError, match=r"another run.*: woodpile train xian-pai .* --seed 3$"):
        Run(Plan(HOUSE_RULES, True, PLAN.moves, 16, seed=4), stopped)
    assert [done.moves // ROUND for done in Run(PLAN, stopped).train()] == [3, 4, 5, 6]
    a, b = network.read_arrays(whole), network.read_arrays(stopped)
    assert all(np.array_equal(a[name], b[name]) for name in a)

    # A run that was stopped before its first stage does not stand in another's way.
    Run(Plan(HOUSE_RULES, True, PLAN.moves, 16, seed=4), tmp_path / "early.npz")
    assert next(Run(PLAN, tmp_path / "early.npz").train()).moves == ROUND

    stamp = network.read(whole).stamp
    assert (stamp.seed, stamp.moves) == (3, PLAN.moves)
    assert "--set throws=off" in stamp.command
    assert arena(HOUSE_RULES, f"expert:weights={whole}", against="random", deals=600, seed=1).chips.low > 0


def test_a_game_without_choices_cannot_be_trained(tmp_path):
    with pytest.raises(woodpile.WoodpileError, match="no choices"):
        Run(Plan(woodpile.load("nau-tin-kau"), False, 1, 16, 1), tmp_path / "w.npz")


def test_actions_are_drawn_by_their_softmax():
    logits = np.tile(np.log(np.float32([1, 50, 3, 4])), (20_000, 1))
    masks = np.tile([True, False, True, True], (20_000, 1))
    actions, log_chances = experience._draw(logits, masks, np.random.default_rng(1))
    assert np.bincount(actions) / 20_000 == pytest.approx([1 / 8, 0, 3 / 8, 4 / 8], abs=0.015)
    assert np.exp(log_chances) == pytest.approx(np.array([1 / 8, 0, 3 / 8, 4 / 8])[actions], rel=1e-5)


def test_against_a_rival_only_the_learners_seat_is_learned_from():
    game = woodpile.load("tien-gow")
    batch, rival = Batch(game, 8, seed=1, skip_forced=True), woodpile.bot("expert").policy(game)
    gatherer = experience.Gatherer(batch, 1, rival, np.random.default_rng(1))
    moves, order = gatherer.gather(lambda seen: (np.zeros((8, 82), np.float32), np.zeros(8, np.float32)), 100)
    agrees = rival.legal_logits(moves.observations, moves.masks).argmax(axis=1) == moves.actions
    assert agrees[order].mean() < 0.6
    assert np.delete(agrees, order).mean() > 0.9


def test_random_options_cover_the_house_rules():
    rng = np.random.default_rng(1)
    games = [run.random_options(woodpile.load("tien-gow"), rng) for _ in range(100)]
    assert {game.options["banker"] for game in games} == {"none", "double", "rising", "streak"}


def test_rounding_the_weights_hardly_changes_the_logits():
    rng = np.random.default_rng(1)
    shapes = [(100, 32), (32, 16), (16, 5)]
    layers = [
        (rng.normal(0, n**-0.5, (n, m)).astype(np.float32), np.full(m, 0.1, np.float32)) for n, m in shapes
    ]
    rows = rng.integers(0, 2, (200, 100), np.int8)
    exact = np.maximum(np.maximum(rows @ layers[0][0] + 0.1, 0) @ layers[1][0] + 0.1, 0) @ layers[2][0] + 0.1
    assert network.quantised(layers, rows, None).logits(rows) == pytest.approx(exact, abs=0.03)
