import json
import pickle
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import woodpile
from tests.conformance.cases import every_game, short
from woodpile.bots import network
from woodpile.bots.master import Master, _likeliest
from woodpile.encoding.batch import Batch
from woodpile.encoding.layout import layout
from woodpile.engine.rng import Random
from woodpile.engine.sampling.sampler import Sampler
from woodpile.lab import arena
from woodpile.rulebook import definition
from woodpile.table.internals import rules_of, sight_of

TIEN_GOW = woodpile.load("tien-gow", preset="simple")
WITH_CHOICES = [name for name in woodpile.games() if name not in ("nau-tin-kau", "che-ma-gu")]


def shipped(game):
    return woodpile.bot("expert").policy(game).network


def played(game, seed, moves):
    deal, expert = game.deal(seed=seed), woodpile.bot("expert")
    while not deal.over and len(deal.history) < moves:
        deal.play(expert.choose(deal.view(deal.turn)))
    return deal


@every_game
def test_every_level_plays_a_deal(name):
    deal = short(name).deal(seed=1)
    bots = [woodpile.bot(level, seed=1) for level in ("master:playouts=1", "novice", "expert")]
    while not deal.over:
        bot = bots[deal.turn % 3 if len(deal.history) < 16 else 2]
        deal.play(bot.choose(deal.view(deal.turn)))
    assert len(deal.payoffs) == deal.game.seats


@pytest.mark.parametrize("name", WITH_CHOICES)
def test_a_network_answers_exactly_alike_alone_and_in_a_batch(name):
    batch = Batch(woodpile.load(name), 9, seed=1)
    net = shipped(batch.games[0])
    assert np.array_equal(net.logits(batch.observations), [net.logits(row) for row in batch.observations])
    assert net.stamp.command.startswith(f"woodpile train {name} ")


def test_the_weights_are_under_five_megabytes():
    files = [file for name in WITH_CHOICES for file in (definition(name).folder / "weights").iterdir()]
    assert sum(file.stat().st_size for file in files) < 5_000_000


def test_the_levels_are_in_order():
    assert arena("tien-gow", "expert", against="novice", deals=1200, seed=1).chips.low > 0
    assert arena("tien-gow", "novice", against="random", deals=600, seed=1).chips.low > 0


@pytest.mark.parametrize("name", ["ho-hpai", "tok", "ho-hpai-culin"])
def test_a_novice_never_throws_away_a_good_win(name):
    novice, wins = woodpile.bot("novice", seed=1), 0
    for seed in range(150):
        deal = woodpile.load(name).deal(seed=seed)
        while not deal.over:
            view = deal.view(deal.turn)
            move = novice.choose(view)
            if "win" in map(str, view.legal_moves()) and str(woodpile.bot("expert").choose(view)) == "win":
                assert str(move) == "win"
                wins += 1
            deal.play(move)
    assert wins > 10


def test_the_bots_still_move_where_no_sample_is_found(monkeypatch):
    searches = []

    def give_up(*arguments):
        searches.append(arguments)
        raise woodpile.WoodpileError("No arrangement")

    monkeypatch.setattr("woodpile.bots.master.Chains", give_up)
    monkeypatch.setattr("woodpile.bots.baselines.random_playouts", give_up)
    view = woodpile.load("ho-hpai-culin").deal(seed=1).view(0)
    assert woodpile.bot("master").choose(view) == woodpile.bot("expert").choose(view)
    assert woodpile.bot("rollout").choose(view) in view.legal_moves()
    assert len(searches) == 2


def test_the_search_for_a_sample_stops_when_its_effort_is_spent():
    game = woodpile.load("ho-hpai-culin", eye=True, players=3)
    deal = played(game, 1, 100)
    deal.undo()
    deal.play("pass")  # few arrangements give the winning hand that this shows
    rules, sight = rules_of(game), sight_of(deal.view(deal.turn))
    Sampler(rules, sight, Random(1)).draw(rules.new_state(False))
    with pytest.raises(woodpile.WoodpileError, match="No arrangement"):
        Sampler(rules, sight, Random(1), 100).draw(rules.new_state(False))


def test_a_seed_repeats_and_matters():
    view = played(TIEN_GOW, 1, 4)
    view = view.view(view.turn)
    worths = [Master(seed, 200).appraise(view) for seed in (1, 1, 2)]
    assert worths[0] == worths[1] != worths[2]
    assert {worth.move for worth in worths[0]} == set(view.legal_moves())
    assert [worth.loss for worth in worths[0]] == pytest.approx(
        [worths[0][0].chips - w.chips for w in worths[0]]
    )


def test_a_certain_result_has_no_margin():
    hands = ["6-6 6-6 1-1 1-1 6-3 5-4 6-2 5-3", "4-4 4-4 3-1 3-1 5-2 4-3 4-1 3-2"]
    hands += ["5-5 5-5 3-3 3-3 2-2 2-2 4-2 2-1", "6-5 6-5 6-4 6-4 6-1 6-1 5-1 5-1"]
    deal = woodpile.load("tien-gow", bonuses=False, banker="none").deal(hands=hands)
    (best, *_) = Master(1, 400).appraise(deal.view(0))
    # Two unbeatable quartets take all eight tricks, and each loser pays five.
    assert (best.chips, best.margin) == (15, 0)


def test_inference_finds_the_exact_posterior():
    """With two tiles each, every deal that fits can be listed and weighed by the network."""
    game, expert = woodpile.load("ancient-tiles", open_discards=True), woodpile.bot("expert")
    deal = played(game, 2, 27)
    view, seat = deal.view(deal.turn), deal.turn

    def holdings(sample):
        return tuple(sample._state.hands.pieces(other) for other in range(4))

    def weight(sample):
        replay, chance = game.deal(hands=sample.hands), 1.0
        for move in sample.history:
            if replay.turn != seat:
                seen = replay.view(replay.turn)
                odds = np.exp(expert.scores(seen))
                share = 0.97 * odds[seen.legal_moves().index(move)] / odds.sum() + 0.03 / len(odds)
                chance *= share / seen.hand.count(move.pieces[0])
            replay.play(move)
        return chance

    samples = [view.sample(seed) for seed in range(1500)]
    prior, examples = Counter(map(holdings, samples)), {holdings(sample): sample for sample in samples}
    exact = {key: count * weight(examples[key]) for key, count in prior.items()}
    drawn = Master(1)._infer(view, expert.policy(game), 120, Random(1))
    found = Counter(holdings(game._resume(dealt, 0, 0, (1, 0), steps)) for dealt, steps in drawn)

    def distance(a, b):
        return (
            sum(abs(a.get(key, 0) / sum(a.values()) - b.get(key, 0) / sum(b.values())) for key in {*a, *b})
            / 2
        )

    assert distance(found, exact) < 0.1 < 0.25 < distance(prior, exact)


def test_settings_follow_the_name_or_are_arguments(tmp_path):
    path = tmp_path / "odd, name.npz"
    shipped(TIEN_GOW).save(path)
    view = TIEN_GOW.deal(seed=1).view(0)
    typed = woodpile.bot(f"Master: playouts = 64, weights={path}", seed=1)
    assert typed.appraise(view) == woodpile.bot("master", seed=1, playouts=64).appraise(view)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("expert:playouts=5", "no setting"),
        ("random:weights=x", "no setting"),
        ("master:playouts=many", "playouts"),
        ("master:playouts=0", "playouts"),
        ("master:playouts=1000001", "playouts"),
        ("expert:weights=nowhere.npz", "Cannot read"),
        ("expert:weights=~nobody-at-all/w.npz", "Cannot read"),
        ("mastr:playouts=5", "master"),
    ],
)
def test_bad_settings_are_named(name, cause):
    with pytest.raises(woodpile.WoodpileError, match=cause):
        woodpile.bot(name)


def test_weights_for_another_game_or_layout_are_refused(tmp_path):
    path, kanhu = tmp_path / "w.npz", woodpile.load("kanhu")
    shipped(kanhu).save(path)
    with pytest.raises(woodpile.WoodpileError, match=r"for .kanhu., not for tien-gow"):
        woodpile.bot("expert", weights=path).choose(TIEN_GOW.deal(seed=1).view(0))
    old = pickle.loads(pickle.dumps(shipped(kanhu)))
    old.stamp = replace(old.stamp, layout=layout(TIEN_GOW).stamp)
    old.save(path)
    with pytest.raises(woodpile.WoodpileError, match="another layout"):
        woodpile.bot("expert", weights=path).choose(kanhu.deal(seed=1).view(0))
    arrays = network.read_arrays(definition("kanhu").folder / "weights/1.npz")
    for cut in ({"weights0": np.s_[1:]}, dict.fromkeys(["weights2", "scale2", "bias2"], np.s_[..., 1:])):
        network.write_arrays(path, arrays | {name: arrays[name][part] for name, part in cut.items()})
        with pytest.raises(woodpile.WoodpileError, match="another layout"):
            woodpile.bot("expert", weights=path).choose(kanhu.deal(seed=1).view(0))


def test_files_that_are_not_weights_are_refused(tmp_path):
    good = network.read_arrays(definition("kanhu").folder / "weights/1.npz")
    newer = np.frombuffer(json.dumps({"format": 2}).encode(), np.uint8)
    changes = [{"bias1": np.array([print], object)}, {"weights1": np.zeros((3, 3))}, {"stamp": np.zeros(2)}]
    changes += [{"padding": np.zeros(network.MOST_BYTES, np.int8)}, {"stamp": newer}]
    changes += [{"bias2": good["bias2"] * np.nan}, {"bias2": good["bias2"].astype(str)}]
    changes += [{"weights1": good["weights1"] * 1.5}]
    for choices in (0, "many"):
        stamp = json.loads(good["stamp"].tobytes()) | {"choices": choices}
        changes += [{"stamp": np.frombuffer(json.dumps(stamp).encode(), np.uint8)}]
    for number, change in enumerate(changes):
        np.savez_compressed(tmp_path / f"{number}.npz", **good | change)
    (tmp_path / "text.npz").write_text("weights")
    (tmp_path / "cut.npz").write_bytes((definition("kanhu").folder / "weights/1.npz").read_bytes()[:5000])
    for path in tmp_path.iterdir():
        with pytest.raises(woodpile.WoodpileError, match="newer" if path.stem == "4" else "not made by"):
            woodpile.bot("expert", weights=path)


def test_the_master_searches_on_one_thread_and_gives_the_others_back(monkeypatch):
    def threads():
        return {pool["num_threads"] for pool in threadpool_info() if "numpy" in pool["filepath"]}

    used, forward = set(), network.Network._forward

    def watched(self, rows):
        used.update(threads() if rows.ndim == 2 else ())
        return forward(self, rows)

    monkeypatch.setattr(network.Network, "_forward", watched)
    with threadpool_limits(2):
        Master(1, playouts=1).appraise(TIEN_GOW.deal(seed=7).view(0))
        assert (used, threads()) == ({1}, {2})


def test_the_master_also_appraises_a_move_that_is_named_as_text():
    view, master = woodpile.load("kanhu-60").deal(seed=1).view(0), Master(1, playouts=1)
    left_out = set(view.legal_moves()) - set(_likeliest(view, master.scores(view), 12))
    move = min(left_out, key=str)
    assert move in [worth.move for worth in master.appraise(view, also=str(move))]
    with pytest.raises(woodpile.IllegalMoveError, match="play 6-6"):
        master.appraise(view, also=["play 6-6"])


@pytest.mark.parametrize("typed", ["2500", "2,500", "2_500", "2 500", "2.5e3", "25E+2"])
def test_playouts_are_read_as_people_type_them(typed):
    assert woodpile.bot(f"master:playouts={typed}").playouts(None) == 2500


@pytest.mark.parametrize("options", [{"max_turns": 1000}, {"max_turns": 1000, "sok": False}])
def test_a_hint_takes_no_more_work_where_the_options_make_deals_long(options, monkeypatch):
    scored, forward = [], network.Network._forward
    monkeypatch.setattr(
        network.Network, "_forward", lambda self, rows: scored.append(rows.size) or forward(self, rows)
    )
    work = []
    for game in (woodpile.load("ho-hpai-culin"), woodpile.load("ho-hpai-culin", **options)):
        deal = game.deal(seed=1)
        Master(0).appraise(deal.view(deal.turn))
        work.append(sum(scored) - sum(work))
    assert work[1] < 2 * work[0]


def test_options_that_leave_deals_as_long_leave_the_budget_alone():
    views = [game.deal(seed=1).view(0) for game in (TIEN_GOW, woodpile.load("tien-gow"))]
    assert Master(0).playouts(views[0]) == Master(0).playouts(views[1])
