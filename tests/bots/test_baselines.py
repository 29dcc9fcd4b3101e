import pickle
from collections import Counter

import pytest

import woodpile
from tests.support import played

GAME = woodpile.load("tien-gow")


def test_random_makes_every_move_about_as_often():
    view = GAME.deal(seed=1).view(0)
    bot = woodpile.bot("random", seed=1)
    counts = Counter(bot.choose(view) for _ in range(400 * len(view.legal_moves())))
    assert set(counts) == set(view.legal_moves())
    assert all(320 < count < 480 for count in counts.values())  # four standard deviations


def test_rollout_takes_a_sure_last_trick():
    hands = [
        "6-6 6-6 1-1 1-1 4-4 4-4 5-1 5-1",
        "3-1 3-1 6-3 5-4 6-2 5-3 5-2 4-3",
        "5-5 5-5 3-3 3-3 2-2 2-2 6-5 6-5",
        "6-4 6-4 6-1 6-1 4-2 4-1 3-2 2-1",
    ]
    deal = played(
        GAME.deal(hands=hands),
        """play 6-6 6-6; down 6-3 5-4; down 5-5 5-5; down 6-4 6-4
           play 1-1 1-1; down 6-2 5-3; down 3-3 3-3; down 6-1 6-1
           play 4-4 4-4; down 5-2 4-3; down 2-2 2-2; down 4-2 2-1; play 5-1 5-1""",
    )
    assert {str(woodpile.bot("rollout", seed).choose(deal.view(1))) for seed in range(5)} == {"play 3-1 3-1"}


def test_rollout_beats_random():
    report = woodpile.simulate(GAME, deals=80, bots=["random", "rollout", "random", "random"], seed=1)
    assert report.intervals[1][0] > 0


@pytest.mark.parametrize("name", ["random", "rollout"])
def test_a_seed_repeats_and_a_bot_pickles(name):
    views = [GAME.deal(seed=seed).view(0) for seed in range(6)]
    bots = [woodpile.bot(name, seed=3), pickle.loads(pickle.dumps(woodpile.bot(name, seed=3)))]
    first, second = ([bot.choose(view) for view in views] for bot in bots)
    assert first == second
