"""`Batch(…, opponents=)`."""

import copy
import pickle

import numpy as np
import pytest

import woodpile
from tests.conformance.cases import every_game, short
from tests.lab.bots_of_a_user import Cheats, Nth, OneSeat, Seeded
from tests.support import played
from woodpile.rl import Batch

GAME = woodpile.load("tien-gow")


def run(batch, steps=20):
    """The agent always takes its first legal action."""
    seen = []
    for _ in range(steps):
        rewards, done = batch.step(batch.masks.argmax(axis=1))
        seen.append([each.tolist() for each in (rewards, done, batch.seats, batch.observations)])
    return seen


class ExpertByViews:
    def choose(self, view):
        return woodpile.bot("expert").choose(view)


@every_game
def test_the_agent_keeps_its_seat_and_the_quick_expert_is_the_expert(name):
    game = short(name)
    quick, slow = (run(Batch(game, 4, 1, opponents=bot), 12) for bot in ("expert", ExpertByViews))
    assert quick == slow
    assert {tuple(seats) for _, _, seats, _ in quick} == {tuple(n % game.seats for n in range(4))}


@pytest.mark.parametrize("opponents", [Nth(-1), "tests.lab.bots_of_a_user:Nth:place=-1"], ids=type)
def test_rewards_are_those_of_the_deal_played_by_hand(opponents):
    start = played(GAME.deal(seed=3), str(GAME.deal(seed=3).legal_moves()[0]))
    batch, deal = Batch(GAME, 1, 1, deals=[start], opponents=opponents), start.copy()
    while not deal.over:
        assert batch.seats[0] == 1
        assert batch.observations[0].tolist() == batch.layout.observe(deal.view(1)).tolist()
        rewards, done = batch.step([deal.legal_moves()[0].number])
        deal.play(deal.legal_moves()[0])
        while deal.turn not in (1, None):
            deal.play(deal.legal_moves()[-1])
        assert done[0] == deal.over and rewards[0].tolist() == (deal.payoffs if deal.over else [0] * 4)


def test_the_first_legal_move_beats_random_opponents_and_loses_to_experts():
    def chips(opponents):
        batch = Batch(woodpile.load("tien-gow", "simple"), 128, 1, opponents=opponents)
        steps = [batch.step(batch.masks.argmax(axis=1))[0] for _ in range(32)]
        return np.sum(steps, axis=0)[np.arange(128), batch.seats].sum()

    assert chips("random") > 0 > chips("expert")


def test_each_set_of_options_gets_every_seat_and_forced_moves_are_skipped():
    games = [woodpile.load("kanhu", players=players) for players in (2, 3)]
    batch = Batch(games, 12, 1, skip_forced=True, opponents="expert")
    for _ in range(20):
        assert batch.seats[::2].tolist() == [0, 1] * 3 and batch.seats[1::2].tolist() == [0, 1, 2] * 2
        assert batch.masks.sum(axis=1).min() > 1
        batch.step(batch.masks.argmax(axis=1))


def test_no_bot_sees_two_seats():
    assert run(Batch(GAME, 2, 1, opponents=OneSeat(1))) != run(Batch(GAME, 2, 2, opponents=OneSeat(1)))


@pytest.mark.parametrize("opponents", [None, "random", "expert", "novice", Seeded, Seeded(1)], ids=type)
def test_a_seed_repeats_and_copies_in_mid_deal_go_on_alike(opponents):
    batch, again = (Batch(GAME, 2, 1, opponents=opponents) for _ in range(2))
    assert run(batch, 3) == run(again, 3)
    copies = [copy.deepcopy(batch), pickle.loads(pickle.dumps(batch))]
    assert run(copies[0], 10) == run(copies[1], 10) == run(batch, 10)


def test_an_illegal_action_changes_nothing():
    batch, again = (Batch(GAME, 2, 1, opponents="random") for _ in range(2))
    with pytest.raises(woodpile.IllegalMoveError):
        batch.step(batch.masks.argmin(axis=1))
    assert run(batch) == run(again)


def test_after_a_bot_has_failed_the_agent_is_not_given_its_seat():
    batch = Batch(GAME, 1, 1, opponents=Cheats)
    with pytest.raises(woodpile.WoodpileError, match="“<Cheats>” chose “play 6-6 1-1”, which is not legal"):
        run(batch)
    with pytest.raises(woodpile.WoodpileError, match="Make a new one"):
        run(batch)


@pytest.mark.parametrize(("opponents", "words"), [("exprt", "Did you mean"), (["expert"], "A bot is a name")])
def test_mistakes_are_named(opponents, words):
    with pytest.raises(woodpile.WoodpileError, match=words):
        Batch(GAME, 1, opponents=opponents)
