import copy
import gc
import pickle

import numpy as np
import pytest

import woodpile
from tests.conformance.cases import every_game, short
from tests.conformance.twins import midway_twins
from woodpile.encoding.batch import Batch
from woodpile.table.deal import resume

TIEN_GOW = woodpile.load("tien-gow")


def random_actions(batch, rng):
    return (rng.random(batch.masks.shape) + batch.masks).argmax(axis=1)


def run(batch, seed, steps=40):
    rng, seen = np.random.default_rng(seed), []
    for _ in range(steps):
        rewards, done = batch.step(random_actions(batch, rng))
        seen.append(
            [each.tobytes() for each in (batch.observations, batch.masks, batch.seats, rewards, done)]
        )
    return seen


def deal_at(batch, index):
    dealt, dealer, carry, steps = batch._tables.tables[index].position()
    return resume(batch.games[index], dealt, dealer, carry, None, steps)


@pytest.mark.parametrize("on", [True, False])
def test_making_a_batch_leaves_the_garbage_collector_as_it_was(on):
    (gc.enable if on else gc.disable)()
    try:
        Batch(TIEN_GOW, 4, seed=1)
        assert gc.isenabled() == on
    finally:
        gc.enable()


@every_game
def test_it_shows_what_a_deal_shows_and_pays_what_it_pays(name):
    batch, rng, ended = Batch(short(name), 2, seed=1), np.random.default_rng(1), 0
    while ended < 3:
        deals, actions = [deal_at(batch, index) for index in range(2)], random_actions(batch, rng)
        for index, deal in enumerate(deals):
            view = deal.view(deal.turn)
            assert batch.seats[index] == deal.turn
            assert batch.observations[index].tolist() == batch.layout.observe(view).tolist()
            assert np.flatnonzero(batch.masks[index]).tolist() == [move.number for move in view.legal_moves()]
            deal.play(next(move for move in view.legal_moves() if move.number == actions[index]))
        rewards, done = batch.step(actions)
        for index, deal in enumerate(deals):
            assert done[index] == deal.over
            assert rewards[index].tolist() == (deal.payoffs if deal.over else [0] * deal.game.seats)
            if deal.over and deal.next_dealer is not None and not deal.ends_match:
                following = deal_at(batch, index)
                assert (following.dealer, following.carry) == (deal.next_dealer, deal.next_carry)
        ended += done.sum()


@every_game
def test_seeds_matter(name):
    batches = [Batch(short(name), 3, seed) for seed in (1, 1, 2)]
    assert run(batches[0], 0) == run(batches[1], 0) != run(batches[2], 0)


@every_game
def test_copies_in_mid_deal_go_on_alike(name):
    batch = Batch(short(name), 3, seed=1)
    run(batch, 0, 5)
    copies = [copy.copy(batch), copy.deepcopy(batch), pickle.loads(pickle.dumps(batch))]
    expected = run(batch, 1)
    assert all(run(each, 1) == expected for each in copies)


def test_copies_of_a_batch_with_no_seed_start_alike_and_then_deal_their_own_hands():
    batch = Batch(short("tien-gow"), 3)
    batches = [batch, copy.deepcopy(batch), pickle.loads(pickle.dumps(batch))]
    assert len({each.observations.tobytes() for each in batches}) == 1
    for each in batches:
        # No deal has more moves than the pack has tiles.
        for _ in range(33):
            each.step(each.masks.argmax(axis=1))
    assert len({each.observations.tobytes() for each in batches}) == 3


@every_game
def test_twins_are_observed_alike(name):
    for _, pair in midway_twins(name, movers=True):
        batch = Batch(pair[0].game, 2, deals=list(pair))
        assert batch.observations[0].tolist() == batch.observations[1].tolist()
        assert batch.masks[0].tolist() == batch.masks[1].tolist()


def test_a_large_batch_has_the_same_first_tables_as_a_small_one():
    small, large = Batch(TIEN_GOW, 700, seed=1), Batch(TIEN_GOW, 1300, seed=1)
    assert np.array_equal(small.observations, large.observations[:700])
    last = deal_at(large, 1299).view(large.seats[1299])
    assert large.observations[1299].tolist() == large.layout.observe(last).tolist()
    assert large.masks[1299].tolist() == large.layout.mask(last).tolist()


def test_the_carry_is_passed_on():
    batch = Batch(woodpile.load("tien-gow", banker="streak"), 4, seed=1)
    run(batch, 0)
    assert batch.observations[:, batch.layout.fields["carry"]][:, 0].all()  # under streak it is never 0 again


def test_options_mix():
    batch = Batch([woodpile.load("ho-hpai", players=3), woodpile.load("ho-hpai")], 8, seed=1)
    seats, rng = [set(), set()], np.random.default_rng(1)
    for _ in range(30):
        rewards, _ = batch.step(random_actions(batch, rng))
        assert rewards.shape == (8, 4) and not rewards[::2, 3].any()
        for index, seat in enumerate(batch.seats):
            seats[index % 2].add(seat)
    assert seats == [{0, 1, 2}, {0, 1, 2, 3}]
    assert batch.observations[:, 0].tolist() == [0, 1] * 4


def test_given_deals_are_taken_in_turn():
    deals = [TIEN_GOW.deal(seed=seed) for seed in range(3)]
    batch, rng, hands = Batch(TIEN_GOW, 1, deals=deals), np.random.default_rng(1), [deals[0].hands]
    while len(hands) < 4:
        if batch.step(random_actions(batch, rng))[1][0]:
            hands.append(deal_at(batch, 0).hands)
    assert hands == [deal.hands for deal in [*deals, deals[0]]]


def test_forced_moves_can_be_skipped():
    batch, rng = Batch(TIEN_GOW, 8, seed=1, skip_forced=True), np.random.default_rng(1)
    for _ in range(60):
        assert batch.masks.sum(axis=1).min() > 1
        batch.step(random_actions(batch, rng))


@pytest.mark.parametrize("wrong", [81, 82, 95, 96, -1, 2**62])
def test_an_illegal_action_raises_and_no_table_changes(wrong):
    batch = Batch(TIEN_GOW, 3, seed=1)
    actions = batch.masks.argmax(axis=1)
    actions[2] = wrong
    batch.masks[:] = True
    with pytest.raises(woodpile.IllegalMoveError, match="table 2"):
        batch.step(actions)
    batch._publish()
    assert run(batch, 0) == run(Batch(TIEN_GOW, 3, seed=1), 0)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Batch("tien-gow", 2), "woodpile.load"),
        (lambda: Batch([TIEN_GOW, woodpile.load("kanhu")], 2), "not games"),
        (lambda: Batch(TIEN_GOW, 0), "size"),
        (lambda: Batch(TIEN_GOW, 10**9), "size"),
        (lambda: Batch(TIEN_GOW, 2, deals=[]), "one or more"),
        (lambda: Batch(TIEN_GOW, 2, deals=[woodpile.load("kanhu").deal()]), "batch’s game"),
        (lambda: Batch(woodpile.load("nau-tin-kau"), 2, skip_forced=True), "no choices"),
        (lambda: Batch(TIEN_GOW, 2).step([0]), "2 integers"),
        (lambda: Batch(TIEN_GOW, 2).step([0.0, 1.0]), "2 integers"),
        (lambda: Batch(TIEN_GOW, 2).step([0, [1]]), "2 integers"),
    ],
)
def test_mistakes_are_named(make, cause):
    with pytest.raises(woodpile.WoodpileError, match=cause):
        make()
