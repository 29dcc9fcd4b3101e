"""Tok's values and its pot. Its play is Ho-Hpai's."""

from functools import partial

import pytest

import woodpile
from tests.rulebook.ho_hpai import test_ho_hpai as ho_hpai
from tests.rulebook.ho_hpai.test_ho_hpai import WAITING, arranged, exhausted, groups, refuses, straight, zone
from tests.support import played

start = partial(ho_hpai.start, name="tok")


@pytest.mark.parametrize(
    ("hand", "by_triplet", "by_hand"),
    [
        *[(straight(value), points, points) for value, points in enumerate([3, 7, 4, 4, 3, 3], 1)],
        (ho_hpai.MILITARY_DRAGONS, 6, 6),
        (ho_hpai.FULL_DRAGONS, 2 + 2, 2),
        (ho_hpai.DRAGON_AND_SONS, 2 + 1, 2),
        (ho_hpai.BIG_DRAGONS, 1 + 1, 1),
        (ho_hpai.SONS_AND_SONS, 1 + 1, 1),
        (ho_hpai.DRAGON_AND_SPLIT, 0, 0),
    ],
)
def test_the_value_of_a_hand(hand, by_triplet, by_hand):
    assert [ho_hpai.worth(hand, "tok", count=count) for count in ("triplet", "hand")] == [by_triplet, by_hand]


def test_split_counts_only_when_turned_on():
    deal = start(ho_hpai.DRAGON_AND_SPLIT)
    refuses(deal, "win", "Split is off")
    assert [label for label, _ in groups(deal, 0)] == ["Full Dragon", "Loose"]
    assert ho_hpai.worth(ho_hpai.DRAGON_AND_SPLIT, "tok", split=True) == 2 + 1


def test_without_sok_five_sons_do_not_count():
    refuses(start(ho_hpai.DRAGON_AND_SONS, sok=False), "win", "Five Sons is off")


def test_the_discards_are_reshuffled():
    assert exhausted(name="tok").turn == woodpile.CHANCE


def test_the_antes_join_the_pot_before_play():
    deal = start(ante=2, carry=5)
    assert [(p.payer, p.payee, p.amount) for p in deal.payments] == [(s, woodpile.POT, 2) for s in range(4)]
    assert zone(deal, 0, "pot")["label"] == "Pot: 13"


@pytest.mark.parametrize(
    ("fetch", "options", "payoffs", "pot"),
    [
        # The hand is worth 3, and 5 chips are carried.
        ("draw", {}, [-4, -1 + 3 * 3 + 5 + 4, -4, -4], 0),
        ("draw", {"ante": 0}, [-3, 3 * 3 + 5, -3, -3], 0),
        ("draw", {"ante": 10, "players": 3}, [-13, -10 + 2 * 3 + 5 + 30, -13], 0),
        ("take", {}, [-1 - 3, -1 + 3, -1, -1], 5 + 4),
        ("take", {"ante": 0}, [-3, 3, 0, 0], 5),
    ],
)
def test_a_drawn_tile_wins_the_pot_and_a_taken_one_is_paid_by_its_discarder(fetch, options, payoffs, pot):
    deal = played(start("4-1", WAITING, stock="5-1", carry=5, **options), f"discard 4-1; {fetch}; win")
    assert (deal.payoffs, deal.next_carry, deal.next_dealer) == (payoffs, pot, 1)


def test_only_the_last_tile_decides_who_pays():
    deal = start("1-1", "6-1 5-2 4-3 1-1 6-6", stock="5-5 5-5 3-3 4-1")
    ho_hpai.thrown_back(played(deal, "discard 1-1; take; discard 6-6"), ["5-5", "5-5", "3-3"])
    assert played(deal, "draw; win").payoffs == [-4, -1 + 3 * 3 + 4, -4, -4]


def test_the_dealers_first_hand_wins_the_pot():
    deal = played(start(straight(2), carry=5), "win")
    assert (deal.payoffs, deal.next_carry) == ([-1 + 3 * 7 + 5 + 4, -8, -8, -8], 0)


def test_the_pot_stays_after_a_drawn_deal():
    deal = played(exhausted(name="tok", reshuffle=False, carry=5), "pass")
    assert (deal.payoffs, deal.next_carry, deal.next_dealer) == ([-1] * 4, 5 + 4, 1)


def next_seat_wins(match, dealer, fetch, **more):
    hands = ["", "", "", ""]
    hands[dealer], hands[dealer + 1] = "4-1", WAITING
    deal = match.next_deal(**arranged(match.game, hands, "5-1", dealer), **more)
    return played(deal, f"discard 4-1; {fetch}; win")


def test_the_pot_grows_over_a_match_until_it_is_won():
    match = woodpile.load("tok").match(deals=3)
    deals = [next_seat_wins(match, dealer, fetch) for dealer, fetch in enumerate(["take", "take", "draw"])]
    assert [(deal.carry, deal.next_carry) for deal in deals] == [(0, 4), (4, 8), (8, 0)]
    # Three antes each; 3 goes from East to South and on to West; North gets 3 from each, and 12.
    assert match.totals == [-3 - 3 - 3, -3 - 3, -3 + 3 - 3, -3 + 9 + 12]


@pytest.mark.parametrize(("carry", "shares"), [(0, [2, 2, 2, 2]), (1, [3, 2, 2, 2]), (3, [3, 3, 3, 2])])
def test_the_pot_left_at_the_end_is_shared_with_odd_chips_to_the_lowest_seats(carry, shares):
    match = woodpile.load("tok").match(deals=2)
    next_seat_wins(match, 0, "take", carry=carry)
    assert match.totals == [-4, 2, -1, -1]
    next_seat_wins(match, 1, "take")
    assert match.totals == [chips + share for chips, share in zip([-5, -2, 1, -2], shares, strict=True)]


def test_a_simulation_shares_out_the_pot_too():
    # In ten discards few hands win, so most matches end with a pot, and the last match is cut short.
    game = woodpile.load("tok", max_turns=10, ante=10)
    report = woodpile.simulate(game, deals=7, seed=1, match_length=3)
    assert sum(report.mean_payoffs) == pytest.approx(0)
    assert sum(report.mean_payoffs_from_dealer) == pytest.approx(0)


def test_defaults():
    expected = {"players": 4, "sok": True, "split": False, "reshuffle": True, "count": "triplet", "ante": 1}
    expected |= {"five_points": False, "speed": False, "pair_values": ""}
    expected |= {"straight_values": "3 7 4 4 3 3", "military_dragons": 6}
    assert woodpile.load("tok").options == expected | {"max_turns": 200}
