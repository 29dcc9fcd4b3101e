"""Folk Tien Gow, rule by rule. Every expected amount is worked out from the rules, beside it."""

import pytest

import woodpile
from tests.support import legal, played

CIVIL = "6-6 1-1 4-4 3-1 5-5 3-3 2-2 6-5 6-4 6-1"
PACKS = {
    "nines": f"{CIVIL} {CIVIL} 5-1 5-1 6-3 5-4",
    "supreme": f"{CIVIL} {CIVIL} 5-1 5-1 4-2 2-1",
    "both": f"{CIVIL} {CIVIL} 6-3 5-4 4-2 2-1",
    "thirty": f"{CIVIL} {CIVIL} 5-1 5-1 6-3 5-4 6-2 5-3 5-2 4-3 4-1 3-2",
}
SMALL, BIG = "1-1 3-3 2-2", "6-6 4-4 5-5"


def start(*hands, dealer=0, **options):
    """Three hands that begin as given and are filled up with what is left; a fourth seat rests."""
    hands = [hand.split() for hand in (*hands, "", "", "")[:3]]
    rest = PACKS[options.get("pack", "nines")].split()
    size = len(rest) // 3
    for code in (code for hand in hands for code in hand):
        rest.remove(code)
    for hand in reversed(hands):
        hand += [rest.pop(0) for _ in range(size - len(hand))]
    hands = [" ".join(hand) for hand in hands] + [""] * options.get("resting", 0)
    return woodpile.load("folk-tien-gow", **options).deal(hands=hands, dealer=dealer)


def plays(deal):
    return [move[5:] for move in legal(deal) if move.startswith("play")]


HANDS = (
    "6-6 6-6 1-1 1-1 6-1 6-1 5-1 5-1",
    "4-4 4-4 3-1 3-1 6-5 6-5 6-4 6-4",
    "5-5 5-5 3-3 3-3 2-2 2-2 6-3 5-4",
)
# Seat 0 takes four tricks, seat 1 two, and seat 2 the last two.
FOUR_TWO_TWO = """
play 6-6 6-6; down 6-4 6-4; down 6-3 5-4
play 1-1 1-1; down 3-1 3-1; down 2-2 2-2
play 5-1 5-1; play 4-4 4-4; down 3-3 3-3
play 6-5 6-5; play 5-5 5-5; down 6-1 6-1
"""
# Seats 0 and 1 alone: six tricks, and the last two.
SIX_TWO = """
play 6-6 6-6; down 6-4 6-4; play 1-1 1-1; down 6-5 6-5
play 6-1 6-1; down 3-1 3-1; play 5-1 5-1; play 4-4 4-4
"""


def test_defaults():
    assert woodpile.load("folk-tien-gow").options == {
        "pack": "nines",
        "players": 3,
        "resting": False,
        "runs": "auto",
        "bidding": False,
        "bid_stake": 2,
        "pass_fee": 0,
        "scoring": "last-trick",
        "tiles": "",
        "civil_beats": False,
        "bid_by": "word",
    }


@pytest.mark.parametrize(
    ("pack", "options", "sizes"),
    [
        ("nines", {}, [8, 8, 8]),
        ("supreme", {"players": 4}, [6, 6, 6, 6]),
        ("both", {"players": 4, "resting": True}, [8, 0, 8, 8]),
        ("thirty", {}, [10, 10, 10]),
        ("thirty", {"players": 4, "resting": True}, [10, 0, 10, 10]),
    ],
)
def test_the_pack_is_dealt_out_and_the_seat_before_the_dealer_rests(pack, options, sizes):
    hands = woodpile.load("folk-tien-gow", pack=pack, **options).deal(1, dealer=2).hands
    assert [len(hand.split()) for hand in hands] == sizes
    assert sorted(" ".join(hands).split()) == sorted(PACKS[pack].split())


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"pack": "thirty", "players": 4}, "cannot be dealt out to four"),
        ({"resting": True}, "players must be 4"),
        ({"scoring": "classic", "players": 4}, "eight tiles, and these have 6"),
        ({"scoring": "classic", "pack": "thirty"}, "eight tiles, and these have 10"),
        ({"players": 5}, "players"),
        ({"bid_stake": 11}, "bid_stake"),
        ({"pass_fee": 2}, "pass_fee"),
    ],
)
def test_options_that_are_refused(options, reason):
    with pytest.raises(woodpile.OptionError, match=reason):
        woodpile.load("folk-tien-gow", **options)


@pytest.mark.parametrize(
    ("options", "more", "expected"),
    [
        ({}, "6-3 5-4 6-1", [BIG, "6-3 5-4"]),
        ({"runs": False}, "6-3 5-4 6-1", ["6-3 5-4"]),
        ({"pack": "supreme"}, "4-2 2-1 6-1", [BIG, "4-2 2-1"]),
        ({"pack": "both"}, "4-2 2-1 6-3", [BIG, "4-2 2-1"]),
        ({"pack": "thirty"}, "6-1 5-1 6-3 6-2 5-3", ["6-2 5-3", "6-6 6-3"]),
        ({"pack": "thirty", "runs": True}, "6-1 5-1 6-3 6-2 5-3", [BIG, "6-2 5-3", "6-6 6-3"]),
    ],
)
def test_the_combinations_of_each_pack(options, more, expected):
    deal = start(f"{BIG} 6-5 6-4 {more}", **options)
    assert [play for play in plays(deal) if " " in play] == sorted(expected)


@pytest.mark.parametrize(
    ("lead", "hand", "pack", "expected"),
    [
        (SMALL, f"{BIG} 6-6 1-1 3-3 2-2 4-4", "nines", [BIG]),
        (BIG, f"{BIG} {SMALL}", "nines", []),
        ("6-3 5-4", "6-6 6-6 4-2 2-1", "both", []),
        ("4-2 2-1", "6-6 6-6 6-3 5-4", "both", []),
        ("5-1 5-1", "6-3 5-4 6-1 6-1 6-6 1-1 4-4 3-1", "nines", ["6-1 6-1"]),
        ("6-2 5-3", "6-3 5-4", "thirty", ["6-3 5-4"]),
        ("1-1 6-2", "6-6 6-3 5-4", "thirty", ["6-6 5-4", "6-6 6-3"]),
    ],
)
def test_what_beats_a_lead(lead, hand, pack, expected):
    assert plays(played(start(lead, hand, pack=pack), f"play {lead}")) == expected


@pytest.mark.parametrize(
    ("options", "moves", "refused", "reason"),
    [
        ({}, "", "play 6-6 6-3", "no mixed plays with 24 tiles"),
        ({}, "", "play 6-6 1-1 4-4", "no combination"),
        ({"runs": False}, "", f"play {BIG}", "Runs are off"),
        ({}, f"play {BIG}", f"play {SMALL}", "Small Run cannot beat the Big Run, being lower"),
        ({"bidding": True}, "", "play 6-6", "“in” or “out”"),
    ],
)
def test_a_refusal_names_its_rule(options, moves, refused, reason):
    deal = played(start(f"{BIG} 1-1 6-3", SMALL, **options), moves)
    with pytest.raises(woodpile.IllegalMoveError, match=reason):
        deal.play(refused)


@pytest.mark.parametrize(
    ("scoring", "payoffs", "winner"),
    [
        ("last-trick", [-1, -1, 2], 2),
        ("most-tricks", [2, -1, -1], 0),
        ("points", [2 - 2, -2 - 4, 2 + 4], 2),  # 4, 2 and 2 + 4 points
        ("classic", [0, -2, 2], 2),
    ],
)
def test_scoring(scoring, payoffs, winner):
    deal = played(start(*HANDS, scoring=scoring), FOUR_TWO_TWO)
    assert (deal.payoffs, deal.next_dealer) == (payoffs, winner)


def test_of_equals_in_tricks_the_latest_wins():
    moves = """
    play 6-6 6-6; down 6-4 6-4; down 6-3 5-4; play 1-1; down 6-5; down 2-2
    play 5-1 5-1; play 4-4 4-4; down 3-3 3-3; play 3-1; down 2-2; down 1-1
    play 6-5; play 5-5; down 6-1; play 5-5; down 6-1; down 3-1
    """
    # Three tricks, three and two.
    assert played(start(*HANDS, scoring="most-tricks"), moves).payoffs == [-1, 2, -1]


def test_no_early_death_and_no_bonus():
    moves = """
    play 4-2 2-1; down 6-4 6-4; down 6-1 6-1; play 6-6 6-6; down 6-5 6-5; down 2-2 2-2
    play 1-1 1-1; down 3-1 3-1; down 3-3 3-3; play 5-1; down 4-4; down 5-5; play 5-1; play 4-4; down 5-5
    """
    deal = start("4-2 2-1 6-6 6-6 1-1 1-1 5-1 5-1", HANDS[1], pack="supreme", scoring="classic")
    # The dealer's seven tricks earn 3 × 2, and seat 2 pays 5 for none.
    assert played(deal, moves).payoffs == [6, -1, -5]


def test_with_resting_the_deal_passes_on_and_the_fourth_seat_pays_nothing():
    deal = played(start(*HANDS, players=4, resting=True), FOUR_TWO_TWO)
    assert (deal.payoffs, deal.next_dealer) == ([-1, -1, 2, 0], 1)


def test_bids_are_hidden_until_all_are_made():
    deals = [played(start(*HANDS, bidding=True), f"{bid}; in") for bid in ("in", "out")]
    assert legal(deals[0]) == ["in", "out"]
    assert deals[0].view(2).to_json() == deals[1].view(2).to_json()
    assert list(map(str, played(deals[1], "in").view(2).history)) == ["out", "in", "in"]


@pytest.mark.parametrize(
    ("bids", "options", "payoffs", "next_dealer"),
    [
        ("out; out; out", {}, [0, 0, 0], 1),
        ("out; out; in", {}, [-1, -1, 2], 2),
        ("out; out; in", {"players": 4, "resting": True}, [-1, -1, 2, 0], 1),
    ],
)
def test_fewer_than_two_bidders_end_the_deal(bids, options, payoffs, next_dealer):
    deal = played(start(*HANDS, bidding=True, bid_stake=5, pass_fee=1, **options), bids)
    assert (deal.payoffs, deal.next_dealer) == (payoffs, next_dealer)


def test_the_first_bidder_from_the_dealer_leads():
    assert played(start(*HANDS, dealer=1, bidding=True), "out; in; in").turn == 2


@pytest.mark.parametrize(
    ("options", "payoffs"),
    [
        ({}, [-2, 2, 0]),
        ({"bid_stake": 5, "pass_fee": 1}, [-5, 6, -1]),
        ({"scoring": "most-tricks", "pass_fee": 1}, [3, -2, -1]),
        ({"scoring": "points", "pass_fee": 1}, [0, 1, -1]),  # 6 points each
        ({"scoring": "classic", "bid_stake": 3}, [2 * 2 * 3, -12, 0]),  # the dealer's two tricks over four
    ],
)
def test_only_bidders_play_and_their_payments_are_multiplied(options, payoffs):
    assert played(start(*HANDS, bidding=True, **options), f"in; in; out; {SIX_TWO}").payoffs == payoffs
