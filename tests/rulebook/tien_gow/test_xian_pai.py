"""Xian Pai, rule by rule. Every expected amount is worked out from the rules, beside it."""

import pytest

import woodpile
from tests.support import legal, played

PAIRED = "1-1 2-2 3-1 5-1 3-3 6-1 4-4 6-4 5-5 6-5 6-6"
PACK = f"{PAIRED} {PAIRED} 6-3 5-4"


def start(*hands, **options):
    """A deal in which the hands begin as given, and are filled up with what is left."""
    hands = [hand.split() for hand in (*hands, "", "", "")[:3]]
    rest = PACK.split()
    for code in (code for hand in hands for code in hand):
        rest.remove(code)
    for hand in hands:
        hand += [rest.pop(0) for _ in range(8 - len(hand))]
    return woodpile.load("xian-pai", **options).deal(hands=list(map(" ".join, hands)))


def plays(deal):
    return [move[5:] for move in legal(deal) if move.startswith("play")]


def unopposed(deal, *leads):
    """Each lead wins, the others putting down their lowest tiles."""
    for lead in leads:
        deal.play(f"play {lead}")
        for _ in range(2):
            hand = sorted(deal.view(deal.turn).hand, key=lambda code: int(code[0]) + int(code[2]))
            deal.play(f"down {' '.join(hand[: len(lead.split())])}")
    return deal


TOP = "6-6 6-6 6-5 6-5 5-5 5-5 6-4 6-4"
EXAMPLE = "6-6 6-6 6-5 3-3 5-1 3-1 2-2 1-1"
STOP = "cover; decline; decline"


def test_defaults():
    expected = {"lift_fee": 1, "must_beat": False, "throws": True, "stakes": "2 4"}
    assert woodpile.load("xian-pai").options == expected


def test_a_die_picks_each_dealer():
    game = woodpile.load("xian-pai")
    assert {game.match(seed).next_deal().dealer for seed in range(30)} == {0, 1, 2}
    assert played(start(), STOP).next_dealer is None


@pytest.mark.parametrize(
    ("lead", "hand", "expected"),
    [
        ("4-4", "6-6 6-5 6-4 6-3 4-4 6-1 3-1 1-1", ["6-3", "6-4", "6-5", "6-6"]),
        ("5-5", "6-5 5-5 6-4 6-3 4-4 6-1 3-1 1-1", ["6-5"]),
        ("3-1", "2-2 2-2 3-1 1-1 1-1 5-1 5-1 3-3", ["3-3", "5-1"]),
        ("4-4 4-4", "6-3 5-4 6-4 6-4 6-1 6-1 6-6 6-5", ["6-3 5-4", "6-4 6-4"]),
        ("6-3 5-4", "5-5 5-5 4-4 4-4 1-1 1-1 6-6 6-5", ["5-5 5-5"]),
        ("5-5 5-5", "6-4 6-4 6-3 5-4 1-1 1-1 6-6 6-5", []),
        ("1-1 3-3 2-2", "6-6 6-6 6-5 4-4 5-5 1-1 3-3 2-2", ["6-6 4-4 5-5"]),
        ("6-6 4-4 5-5", "6-6 6-5 6-5 4-4 5-5 1-1 3-3 2-2", []),
    ],
)
def test_more_pips_beat_and_equal_pips_do_not(lead, hand, expected):
    assert plays(played(start(lead, hand), f"play {lead}")) == expected


@pytest.mark.parametrize(
    ("hand", "options", "expected"),
    [
        (EXAMPLE, {}, ["6-6 6-6", "6-6 6-6 6-5"]),
        (EXAMPLE, {"throws": False}, ["6-6 6-6"]),
        ("6-6 6-5 6-4 3-3 5-1 3-1 2-2 6-1", {}, []),
        (
            "6-6 6-6 6-5 6-5 6-4 5-5 3-1 2-2",
            {},
            [
                "6-5 6-5",
                "6-6 6-6",
                "6-6 6-6 5-5 6-5 6-5",
                "6-6 6-6 5-5 6-5 6-5 6-4",
                "6-6 6-6 6-5",
                "6-6 6-6 6-5 6-5",
            ],
        ),
    ],
)
def test_a_throw_is_the_highest_tiles_when_nothing_unseen_is_higher(hand, options, expected):
    several = [play for play in plays(start(hand, **options)) if " " in play]
    assert [play for play in several if play != "1-1 3-3 2-2"] == expected


@pytest.mark.parametrize(
    ("moves", "allowed"),
    [
        ("play 1-1; play 6-6; down 3-3; play 1-1; down 3-3; play 6-6", True),
        ("play 6-6; down 6-6; down 3-3", False),
    ],
)
def test_a_tile_that_another_put_down_is_unseen(moves, allowed):
    deal = played(start("6-6 6-5 6-5 5-5 2-2 1-1 3-1 5-1", "6-6 1-1 2-2 3-1 5-1", "3-3 3-3"), moves)
    assert deal.turn == 0 and ("5-5 6-5 6-5" in plays(deal)) == allowed


def test_nothing_beats_a_throw():
    assert plays(played(start(EXAMPLE, "6-5 5-5 5-5 4-4"), "play 6-6 6-6 6-5")) == []


@pytest.mark.parametrize(
    ("must_beat", "lead", "may_go_down"), [(False, "1-1", True), (True, "1-1", False), (True, "6-6", True)]
)
def test_must_beat(must_beat, lead, may_go_down):
    deal = played(start(EXAMPLE, "6-5", must_beat=must_beat), f"play {lead}")
    assert ("down 6-5" in legal(deal)) == may_go_down


def test_a_cover_that_both_decline_ends_the_deal():
    deal = played(start(), "cover")
    assert (deal.turn, legal(deal)) == (1, ["decline", "lift"])
    assert played(deal, "decline; decline").payoffs == [0, 0, 0]


@pytest.mark.parametrize("answers", ["lift", "decline; lift"])
def test_the_first_lift_makes_the_leader_lead_once(answers):
    deal = played(start(TOP), f"cover; {answers}")
    assert deal.turn == 0 and "cover" not in legal(deal)
    assert "cover" in legal(unopposed(deal, "6-6"))


@pytest.mark.parametrize(("tricks", "each"), [(2, 0), (3, 1), (5, 1), (6, 2), (7, 2), (8, 4)])
def test_what_a_winner_is_paid(tricks, each):
    deal = unopposed(start(TOP), *TOP.split()[:tricks])
    assert played(deal, STOP if tricks < 8 else "").payoffs == [2 * each, -each, -each]


def test_two_winners_are_both_paid_and_a_winning_lifter_owes_no_fee():
    deal = unopposed(start(EXAMPLE, "6-5 5-5 5-5", "6-4 6-4 6-3 5-4 4-4"), "6-6 6-6 6-5")
    played(deal, "cover; lift; play 1-1; play 6-5; down 4-4")
    assert played(unopposed(deal, "5-5 5-5"), STOP).payoffs == [1, 1, -2]


@pytest.mark.parametrize(
    ("fee", "lifts", "payoffs"),
    [(1, 1, [1, -1, 0]), (2, 2, [4, -4, 0]), (2, 3, [6 + 2, -6 - 1, -1])],
    ids=["in a void deal", "for each lift", "on top of the loss"],
)
def test_a_lifter_who_does_not_win_pays_the_coverer(fee, lifts, payoffs):
    deal = start(TOP, lift_fee=fee)
    for lead in TOP.split()[:lifts]:
        unopposed(played(deal, "cover; lift"), lead)
    assert played(deal, STOP).payoffs == payoffs


@pytest.mark.parametrize(
    ("options", "moves", "refused", "reason"),
    [
        ({}, "", "play 6-6 6-5", "must be your highest tiles"),
        ({}, "", "play 6-6 6-6 6-5 3-3", "no tile that you have not seen has more pips"),
        ({"throws": False}, "", "play 6-6 6-6 6-5", "Throws are off"),
        ({}, "play 6-6 6-6 6-5", "play 6-5 5-5 5-5", "Nothing beats a throw"),
        ({}, "play 3-3", "play 5-1", "equal play does not beat"),
        ({}, "play 6-6 6-6", "play 6-5 5-5", "pair falls only to a pair"),
        ({"must_beat": True}, "play 1-1", "down 5-1", "can beat the trick must"),
        ({}, "cover; lift", "cover", "lifted, so you must lead"),
        ({}, "cover", "play 6-5", "lift"),
        ({}, "play 1-1", "cover", "“play” or “down”"),
    ],
)
def test_a_refusal_names_its_rule(options, moves, refused, reason):
    deal = played(start(EXAMPLE, "6-5 5-5 5-5 5-1", **options), moves)
    with pytest.raises(woodpile.IllegalMoveError, match=reason):
        deal.play(refused)
