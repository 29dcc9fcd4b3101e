import numpy as np
import pytest

import woodpile
from tests.shipping import network_that_plays
from tests.support import walk
from woodpile.bots import network
from woodpile.encoding.layout import layout
from woodpile.lab import arena
from woodpile.lab.training import experience, gentleness, run
from woodpile.lab.training.run import ROUND, Plan, Run, checkpoint_of
from woodpile.table.internals import rules_of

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
    monkeypatch.setattr(run, "_learner", lambda *_: first._learner)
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
    assert woodpile.bot("master", weights=whole).can_guess(HOUSE_RULES)
    assert arena(HOUSE_RULES, f"expert:weights={whole}", against="random", deals=600, seed=1).chips.low > 0


def test_a_game_without_choices_cannot_be_trained(tmp_path):
    with pytest.raises(woodpile.WoodpileError, match="no choices"):
        Run(Plan(woodpile.load("nau-tin-kau"), False, 1, 16, 1), tmp_path / "w.npz")


def test_a_run_from_an_earlier_version_begins_with_its_moves():
    game = woodpile.load("six-tigers")
    plan, elder = Plan(game, False, 1, 160, 1, elder=1), woodpile.bot("expert:version=1")
    assert "--from-version 1 " in plan.command()
    layers = run._learner(plan, elder.policy(game).network).layers()
    deal, alike = game.deal(1), []
    for _ in walk(deal, 1):
        if not deal.over:
            view = deal.view(deal.turn)
            values = layout(game, extras=True).observe(view)
            for weights, bias in layers[:2]:
                values = np.maximum(values @ weights + bias, 0)
            scores = (values @ layers[2][0] + layers[2][1])[[move.number for move in view.legal_moves()]]
            alike.append(scores - scores.max() == pytest.approx(elder.scores(view), abs=0.5))
    assert len(alike) > 10 and all(alike)


def test_scores_are_scaled_to_keep_the_novice_as_gentle(monkeypatch):
    monkeypatch.setattr(gentleness, "_SEEMING", 1)
    game = woodpile.load("kanhu")
    elder = woodpile.bot("expert").policy(game).network
    *hidden, last = elder.layers
    halved = last._replace(scale=last.scale / 2, bias=last.bias / 2)
    blunt = network.Network([*hidden, halved], elder.stamp, elder.trained_on, elder.worth)
    assert gentleness.as_gentle_as(elder, blunt, game).checksum() == elder.checksum()


def test_moves_are_tried_with_the_observation_of_the_seat_that_makes_them():
    game, expert = woodpile.load("folk-tien-gow"), woodpile.bot("expert")
    policy, shape = expert.policy(game), layout(game, extras=True)
    found = experience.Gatherer([game], [None], 1).gather(policy.network, 500)
    hands, moves = found.observations[:, shape.fields["hand"]], rules_of(game).book.moves
    assert len(hands) > 100 and (found.tried[:, 1:] >= 0).any(axis=1).mean() > 0.8
    for hand, tried in zip(hands, found.tried, strict=True):
        assert all(hand[kind] for move in tried[tried >= 0] for kind in moves[move].kinds)


def test_against_a_rival_the_learner_has_one_seat(tmp_path):
    game = woodpile.load("tien-gow")
    poor = network.read(network_that_plays(game, "play 4-2", "hand", tmp_path / "poor.npz"))
    gatherer = experience.Gatherer([game], [woodpile.bot("expert").policy(game).network], 1)
    gatherer.gather(poor, 2000)
    # It makes about six choices in a deal, and would make four times as many in all the seats.
    assert 2000 / 8 < gatherer.deals < 2000 / 4 and gatherer.chips < -1


def test_random_options_cover_the_house_rules():
    rng = np.random.default_rng(1)
    games = [run.random_options(woodpile.load("tien-gow"), rng) for _ in range(100)]
    assert {game.options["banker"] for game in games} == {"none", "double", "rising", "streak"}
