"""Samples are uniform: positions small enough to count, against every arrangement of the unseen pieces."""

import math
from collections import Counter
from itertools import permutations

import woodpile
from tests.support import played
from woodpile.table.internals import rules_of


def assert_drawn_in_proportion(ways, draw, samples=3000):
    """`ways` counts the arrangements behind each outcome. A chi-squared test, at about one in 10,000."""
    drawn = Counter(draw(seed) for seed in range(samples))
    assert set(drawn) == set(ways)
    expected = {outcome: samples * count / ways.total() for outcome, count in ways.items()}
    statistic = sum((drawn[outcome] - mean) ** 2 / mean for outcome, mean in expected.items())
    freedom = len(ways) - 1
    assert statistic < freedom * (1 - 2 / (9 * freedom) + 3.72 * math.sqrt(2 / (9 * freedom))) ** 3


def test_tien_gow_with_five_tiles_unseen():
    hands = [
        "3-1 3-1 4-1 3-2 2-2 2-2 4-2 2-1",
        "4-4 4-4 5-2 4-3 3-3 3-3 6-4 6-1",
        "1-1 1-1 6-2 5-3 5-5 5-5 6-4 5-1",
        "6-6 6-6 6-3 5-4 6-5 6-5 6-1 5-1",
    ]
    deal = played(
        woodpile.load("tien-gow").deal(hands=hands),
        """play 3-1 3-1 4-1 3-2; play 4-4 4-4 5-2 4-3; play 1-1 1-1 6-2 5-3; play 6-6 6-6 6-3 5-4
           play 6-5 6-5; play 2-2 2-2; play 3-3 3-3; play 5-5 5-5
           play 6-4; down 5-1""",
    )
    # Seat 0 has not seen five tiles: two with seat 1, one with seat 2, and seat 3's down and last.
    ways = Counter((*sorted(p[:2]), *p[2:]) for p in permutations(["6-4", "6-1", "5-1", "5-1", "6-1"]))

    def draw(seed):
        sample = deal.view(0).sample(seed)
        hands = [sample.view(seat).hand for seat in range(4)]
        return (*sorted(hands[1]), *hands[2], *sample.history[-1].pieces, *hands[3])

    assert_drawn_in_proportion(ways, draw)


def test_kanhu_where_a_player_could_not_beat():
    """Under `must_beat`, seat 1 went down on 2 Coins, so holds only the four cards that do not beat it."""
    game = woodpile.load("kanhu", players=2, hand=5, must_beat=True)
    hands = ["2c 9m 8m 7m 6m", "1c WF RF OT 3c"]
    rest = [p.code for p in rules_of(game).pack.pieces if p.code not in " ".join(hands).split()]
    deal = played(game.deal(hands=hands, stock=" ".join(rest)), "play 9m; down 3c; play 2c; down WF")
    # The first down is any of the 21 others; then one of the four is down, and three are held.
    weak = ["1c", "WF", "RF", "OT"]
    ways = Counter((first, second) for first in [*rest, "3c"] for second in weak)
    view = deal.view(0)

    def draw(seed):
        history = view.sample(seed).history
        return history[1].pieces[0], history[3].pieces[0]

    if woodpile.COMPILED:
        assert_drawn_in_proportion(ways, draw, 1700)
    else:
        assert draw(0) in ways
