"""How `master` guesses the unseen pieces, and shares its playouts."""

from collections import Counter

import numpy as np
import pytest

import woodpile
from tests.bots.positions import TIEN_GOW, played
from woodpile.bots import master
from woodpile.bots.inference import Chains
from woodpile.bots.master import Master, _likeliest
from woodpile.bots.race import CHAINS, MARGIN, Race, estimate
from woodpile.engine.rng import Random
from woodpile.engine.sampling.sampler import Sampler
from woodpile.table.deal import resume
from woodpile.table.internals import new_observer, rules_of, sight_of

SMALL_PACK = "6-6 1-1 4-4 3-1 5-5 3-3 6-3 6-2 5-2 4-2 4-1 2-1"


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


def test_the_master_also_appraises_a_move_that_is_named_as_text():
    view, master = woodpile.load("kanhu-60").deal(seed=1).view(0), Master(1, playouts=1)
    left_out = set(view.legal_moves()) - set(_likeliest(view, master.scores(view), 12))
    move = min(left_out, key=str)
    assert move in [worth.move for worth in master.appraise(view, also=str(move))]
    with pytest.raises(woodpile.IllegalMoveError, match="play 6-6"):
        master.appraise(view, also=["play 6-6"])


def distance(a, b):
    return sum(abs(a.get(k, 0) / sum(a.values()) - b.get(k, 0) / sum(b.values())) for k in {*a, *b}) / 2


@pytest.mark.parametrize(
    ("name", "options", "seed", "moves", "version", "samples"),
    [
        ("ancient-tiles", {"open_discards": True}, 2, 27, 1, 1500),
        ("folk-tien-gow", {"players": 3, "tiles": SMALL_PACK}, 2, 5, 1, 6000),
        ("kanhu", {}, 1926870833, 28, 2, 400),
    ],
    ids=["open discards", "hidden discards", "likely deals several trades apart"],
)
def test_inference_finds_the_exact_posterior(name, options, seed, moves, version, samples):
    """Few deals fit, so uniform samples find them all, and each can be weighed by the network."""
    game = woodpile.load(name, **options)
    expert, deal = woodpile.bot("expert", version=version), played(game, seed, moves)
    view, seat = deal.view(deal.turn), deal.turn

    def holdings(sample):
        return tuple(tuple(sample.view(other).hand) for other in range(game.seats))

    def weight(sample):
        replay, chance = game.deal(hands=sample.hands, stock=sample.stock, dealer=sample.dealer), 1.0
        for move in sample.history:
            if replay.turn != seat:
                seen = replay.view(replay.turn)
                odds = np.exp(expert.scores(seen))
                share = 0.97 * odds[seen.legal_moves().index(move)] / odds.sum() + 0.03 / len(odds)
                chance *= share / seen.hand.count(move.pieces[0])
            replay.play(move)
        return chance

    prior, exact = Counter(), Counter()
    for sample in map(view.sample, range(samples)):
        prior[holdings(sample)] += 1
        exact[holdings(sample)] += weight(sample)
    chains = Chains(new_observer(game), expert.policy(game).evaluator(), sight_of(view), CHAINS, Random(1))
    chains.burn_in(64)
    drawn = (chains.next_sample(number % CHAINS) for number in range(samples))
    found = Counter(holdings(resume(game, list(d.dealt), deal.dealer, 0, None, list(d.steps))) for d in drawn)
    assert distance(found, exact) < 0.1 < 0.25 < distance(prior, exact)


def raced(means, playouts, seed=1, places=1):
    """A race of moves with these means and a spread of 1, and how many playouts each got."""
    rng, spent = np.random.default_rng(seed), Counter()

    def play(moves, rounds):
        spent.update(dict.fromkeys(moves, rounds * CHAINS))
        return rng.normal([means[move] for move in moves], 1, (rounds * CHAINS, len(moves))).ravel()

    return Race(play, len(means), playouts, places, 1), spent


def test_playouts_go_to_the_moves_that_are_still_in_doubt():
    race, spent = raced([-3, 0, 0, -3, 0], 20_000)
    assert race.leader in (1, 2, 4) and 18_000 < spent.total() <= 20_000
    assert spent[0] == spent[3] < spent[race.leader] / 5
    assert race.loss(0).mean == pytest.approx(3, abs=0.2)
    assert race.chips(0).mean == pytest.approx(race.chips(race.leader).mean - race.loss(0).mean)


def test_a_race_stops_when_the_answer_is_clear():
    race, spent = raced([0, 3, 0], 20_000)
    assert race.leader == 1 and spent.total() <= 20_000 / 5


def test_a_move_that_drops_out_is_measured_through_one_that_is_like_it():
    rng, spent = np.random.default_rng(1), Counter()

    def play(moves, rounds):
        spent.update(dict.fromkeys(moves, rounds * CHAINS))
        best, second = rng.normal([[0], [-0.5]], 3, (2, rounds * CHAINS))
        return np.stack([best, second, second - 0.25])[moves].T.ravel()

    race = Race(play, 3, 20_000, 2, 1)
    assert spent[2] < spent[1] / 5
    assert race.loss(2) == pytest.approx((race.loss(1).mean + 0.25, race.loss(1).error), rel=0.02)


def test_a_rare_difference_is_not_taken_for_none():
    covered = []
    for seed in range(50):
        rng = np.random.default_rng(seed)

        def play(moves, rounds, rng=rng):
            first = rng.normal(0, 1, rounds * CHAINS)
            second = first - 3 * (rng.random(len(first)) < 0.01)
            return np.stack([first, *[second] * 9])[moves].T.ravel()

        loss = Race(play, 10, 5000, 2, 1).loss(1)
        covered.append(abs(loss.mean - 0.03) <= MARGIN * loss.error)
    assert np.mean(covered) >= 0.9


def test_the_margins_of_a_race_cover_the_truth():
    means, covered = [0, -0.05, -0.2, -1], []
    for seed in range(100):
        race, _ = raced(means, 2000, seed, places=2)
        for move, mean in enumerate(means):
            chips = race.chips(move)
            covered.append(abs(chips.mean - mean) <= MARGIN * chips.error)
    assert 0.92 < np.mean(covered) < 0.995


def test_chains_that_disagree_widen_the_error():
    stuck = np.tile(np.arange(CHAINS) % 2 * 2.0, 100)
    assert estimate(stuck) == pytest.approx((1, (1 / (CHAINS - 1)) ** 0.5))


@pytest.mark.parametrize("options", [{"max_turns": 1000}, {"max_turns": 1000, "sok": False}])
def test_a_hint_takes_no_more_work_where_the_options_make_deals_long(options, monkeypatch):
    made, trials, work = [], master._trials, []
    monkeypatch.setattr(master, "_trials", lambda *arguments: made.append(trials(*arguments)) or made[-1])
    for game in (woodpile.load("ho-hpai-culin"), woodpile.load("ho-hpai-culin", **options)):
        deal = game.deal(seed=1)
        Master(0).appraise(deal.view(deal.turn))
        work.append(sum(each.choices for each in made) - sum(work))
    assert 0 < work[1] < 2 * work[0]


def test_options_that_leave_deals_as_long_leave_the_budget_alone():
    views = [game.deal(seed=1).view(0) for game in (TIEN_GOW, woodpile.load("tien-gow"))]
    assert Master(0).playouts(views[0]) == Master(0).playouts(views[1])
