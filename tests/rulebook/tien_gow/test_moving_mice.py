"""Moving Mice, rule by rule. The piles are worked out from the rules, beside each test."""

import pytest

import woodpile
from tests.support import legal, played

HANDS = ["6-6 6-6 6-3 5-4 4-4 4-4 5-2 4-3", "5-5 5-5 3-3 3-3 2-2 2-2 6-5 6-5"]
SECOND = ["1-1 1-1 6-2 5-3 4-2 2-1 5-1 5-1", "3-1 3-1 4-1 3-2 6-4 6-4 6-1 6-1"]
# Seat 0 wins all of round one, and six tricks of round two.
ONE = "play 6-6 6-6 6-3 5-4; down 6-5 2-2 5-5 3-3; play 4-4 4-4 5-2 4-3; down 5-5 3-3 2-2 6-5"
SIX_MORE = "play 1-1 1-1 6-2 5-3; down 3-1 3-1 4-1 3-2; play 4-2 2-1; down 6-1 6-1"
ALL_TO_SEAT_0 = f"{ONE}; {SIX_MORE}; play 5-1 5-1; down 6-4 6-4"
LAST_TO_SEAT_1 = f"{ONE}; {SIX_MORE}; play 5-1 5-1; play 6-4 6-4"


def start(moves="", hands=HANDS, second=SECOND, dealer=0, **options):
    game = woodpile.load("moving-mice", **options)
    return played(game.deal(hands=hands, stock=" ".join(second), dealer=dealer), moves)


def holds(deal, *hands):
    return [sorted(deal.view(seat).hand) for seat in (0, 1)] == [sorted(hand.split()) for hand in hands]


def test_defaults():
    game = woodpile.load("moving-mice")
    assert (game.options, game.seats, game.match_length) == ({"max_rounds": 100, "mixed": True}, 2, 1)


@pytest.mark.parametrize("rounds", [1, 1001])
def test_max_rounds_is_from_2_to_1000(rounds):
    with pytest.raises(woodpile.OptionError, match="max_rounds"):
        woodpile.load("moving-mice", max_rounds=rounds)


@pytest.mark.parametrize("dealer", [0, 1])
def test_round_two_is_the_stock_seat_0_first_and_an_empty_pile_has_not_lost_yet(dealer):
    deal = start(ONE, hands=HANDS[::-1] if dealer else HANDS, dealer=dealer)
    assert deal.turn == dealer and holds(deal, *SECOND)


@pytest.mark.parametrize("rounds", [2, 100])
def test_an_empty_pile_after_round_two_loses_and_pays_1(rounds):
    assert start(ALL_TO_SEAT_0, max_rounds=rounds).payoffs == [1, -1]


def test_the_smaller_pile_sets_the_hand_and_the_last_tricks_winner_leads():
    deal = start(LAST_TO_SEAT_1)
    assert deal.turn == 1 and holds(deal, "6-6 6-6 6-3 5-4", "5-1 5-1 6-4 6-4")


def test_an_empty_pile_loses_in_a_later_round():
    deal = start(f"{LAST_TO_SEAT_1}; play 5-1 5-1; play 6-6 6-6; play 6-3 5-4; down 6-4 6-4")
    assert deal.payoffs == [1, -1]


def test_tiles_put_down_join_the_pile_after_the_lead_in_listed_order():
    deal = start(f"{LAST_TO_SEAT_1}; play 5-1; down 6-3; play 5-1; play 6-6; play 6-6; down 6-4")
    played(deal, "play 5-4; down 6-4")
    # Seat 1 has won two tiles. Seat 0's oldest are now from the first trick's 6-5 2-2 5-5 3-3.
    assert holds(deal, "5-5 3-3", "5-1 6-3")


def test_no_hand_has_more_than_eight():
    first = "play 4-4; down 6-5; play 4-4; down 6-5; play 6-6 6-6 6-3 5-4; down 2-2 2-2 3-3 3-3"
    first += "; play 5-2 4-3; down 5-5 5-5"
    deal = start(first, second=SECOND[::-1])
    played(deal, "play 6-4 6-4; play 1-1 1-1; play 6-2 5-3; down 4-1 3-2; play 4-2 2-1; down 6-1 6-1")
    played(deal, "play 5-1 5-1; play 3-1 3-1")
    # The piles have 20 and 12 tiles.
    assert holds(deal, "4-4 6-5 4-4 6-5 6-6 6-6 6-3 5-4", "6-4 6-4 1-1 1-1 6-2 5-3 4-1 3-2")


def test_tiles_put_down_stay_unseen_even_by_their_winner():
    views = [start(f"play 6-6; down {code}").view(0).to_json() for code in ("5-5", "2-2")]
    assert views[0] == views[1]


def test_the_game_is_drawn_after_the_last_round():
    deal = start(LAST_TO_SEAT_1, max_rounds=2)
    assert (deal.over, deal.payoffs) == (True, [0, 0])


def test_no_bonuses_and_no_early_death():
    deal = start(f"{ONE}; {SIX_MORE}; play 5-1; down 6-4; play 5-1")
    assert deal.payments == [] and "play 6-4" in legal(deal)


@pytest.mark.parametrize(
    ("options", "moves", "refused", "reason"),
    [
        ({"mixed": False}, "", "play 6-6 6-3", "Mixed plays are off"),
        ({}, "", "play 6-6 4-4", "no combination"),
        ({}, "play 6-3 5-4", "play 5-5 5-5", "military pair falls only"),
        ({}, "play 4-4", "play 5-5", "Plum cannot beat Man, being lower"),
    ],
)
def test_a_refusal_names_its_rule(options, moves, refused, reason):
    with pytest.raises(woodpile.IllegalMoveError, match=reason):
        start(moves, **options).play(refused)
