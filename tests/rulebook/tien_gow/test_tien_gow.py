"""Tien Gow, rule by rule. Every expected amount is worked out from the rules, beside it."""

import pytest

import woodpile
from tests.support import legal, played
from woodpile.rulebook.common.tiles import TILES, red_pips
from woodpile.table.internals import rules_of

PACK = [piece.code for piece in TILES.pieces for _ in range(piece.copies)]


def start(*hands, dealer=0, carry=0, **options):
    """A deal in which the hands begin as given, and are filled up with the lowest tiles that are left."""
    hands = [hand.split() for hand in (*hands, "", "", "", "")[:4]]
    rest = list(PACK)
    for code in (code for hand in hands for code in hand):
        rest.remove(code)
    for hand in reversed(hands):
        hand += [rest.pop(0) for _ in range(8 - len(hand))]
    return woodpile.load("tien-gow", **options).deal(
        hands=list(map(" ".join, hands)), dealer=dealer, carry=carry
    )


def beaters(deal):
    return [move[5:] for move in legal(deal) if move.startswith("play")]


def tricks(deal, *leads, keep=""):
    """Plays a trick for each of `leads`: the lead, and after ">" the plays that beat it, in seat order.

    Everyone else puts down tiles that no play here, nor `keep`, names.
    """
    for number, trick in enumerate(leads):
        plays = [play.split() for play in trick.split(">")]
        needed = " ".join([*leads[number:], keep]).replace(">", " ").split()
        size = len(plays[0])
        for _ in range(4):
            if plays and " ".join(plays[0]) in beaters(deal):
                deal.play(f"play {' '.join(plays.pop(0))}")
            else:
                spare = sorted(deal.view(deal.turn).hand, key=lambda code: code in needed)
                deal.play(f"down {' '.join(spare[:size])}")
        assert not plays
    return deal


def test_the_set_has_32_tiles_and_64_red_pips():
    assert len(PACK) == 32
    assert sum(map(red_pips, PACK)) == 64


def test_there_are_61_plays():
    # 21 singles, 11 civil and 4 military pairs, the Supreme, and 2 × 3 mixed plays in each of 4 families.
    assert len(rules_of(woodpile.load("tien-gow")).table.plays) == 21 + 11 + 4 + 1 + 24


@pytest.mark.parametrize(
    ("lead", "hand", "expected"),
    [
        ("5-5", "6-6 1-1 4-4 3-1 5-5 3-3 6-5 6-3", ["1-1", "3-1", "4-4", "6-6"]),
        ("5-1", "5-1 6-1 6-4 6-5 2-2 3-3 6-3 2-1", ["2-2", "3-3", "6-1", "6-4", "6-5"]),
        ("4-2", "6-6 6-3 6-2 5-2 4-1 3-2 2-1 1-1", ["5-2", "6-2", "6-3"]),
        ("6-2", "5-3 5-4 6-6 6-6 4-3 4-2 2-1 1-1", ["5-4"]),
        ("3-3 3-3", "5-5 5-5 2-2 2-2 6-3 5-4 6-6 1-1", ["5-5 5-5"]),
        ("5-2 4-3", "6-2 5-3 4-1 3-2 4-2 2-1 6-6 6-6", ["6-2 5-3"]),
        ("4-2 2-1", "6-6 6-6 6-3 5-4 1-1 1-1 6-2 5-3", []),
        ("4-4 5-2", "6-6 6-3 5-4 4-4 4-3 3-1 4-1 1-1", ["6-6 5-4", "6-6 6-3"]),
        ("3-1 3-1 4-1", "6-6 6-3 5-4 1-1 1-1 6-2 4-4 5-5", ["1-1 1-1 6-2"]),
        ("3-1 4-1 3-2", "6-6 6-3 5-4 1-1 1-1 6-2 4-4 5-5", ["6-6 6-3 5-4"]),
        ("4-4 4-4 5-2 4-3", "1-1 1-1 6-2 5-3 3-1 3-1 4-1 3-2", ["1-1 1-1 6-2 5-3"]),
    ],
)
def test_what_beats_a_lead(lead, hand, expected):
    assert beaters(played(start(lead, hand), f"play {lead}")) == expected


def test_without_mixed_only_singles_pairs_and_the_supreme_are_led():
    deal = start("6-6 6-6 6-3 5-4 4-2 2-1 1-1 6-2", mixed=False)
    assert [play for play in beaters(deal) if " " in play] == ["4-2 2-1", "6-3 5-4", "6-6 6-6"]


def test_after_one_down_only_down_is_legal():
    deal = played(start("3-3 3-3", "5-5 5-5 2-1"), "play 3-3 3-3; down 2-1")
    assert deal.turn == 1 and beaters(deal) == []


@pytest.mark.parametrize(
    ("moves", "refused", "reason"),
    [
        ("", "down 3-3", "leader must play face up"),
        ("", "play 6-6", "no Heaven"),
        ("", "play 5-5 5-5", "too few of Plum"),
        ("", "play 3-3 5-5", "no combination"),
        ("play 5-5", "play 2-2", "Bench cannot beat Plum, being lower"),
        ("play 5-5", "play 5-5", "an equal play does not beat"),
        ("play 5-5", "play 6-3", "civil tile falls only to a higher civil tile"),
        ("play 5-5", "play 6-6 6-6", "exactly one"),
        ("play 5-5", "down 2-2 6-3", "only one"),
        ("play 3-3 3-3", "play 6-6 6-3", "civil pair falls only"),
        ("play 3-3 3-3; down 2-2", "play 6-6 6-6", "rest must go down"),
        ("play 4-2 2-1", "play 6-6 6-6", "Nothing beats the Supreme"),
    ],
)
def test_a_refusal_names_its_rule(moves, refused, reason):
    deal = played(start("3-3 3-3 5-5 4-2 2-1 6-1 6-1 5-1", "6-6 6-6 5-5 2-2 6-3"), moves)
    with pytest.raises(woodpile.IllegalMoveError, match=reason):
        deal.play(refused)


# Seat 0 holds four pairs that take every trick.
PAIRS = "6-6 6-6 1-1 1-1 4-4 4-4 3-1 3-1"
FOUR_PAIRS = ("6-6 6-6", "1-1 1-1", "4-4 4-4", "3-1 3-1")
# Seat 0 takes seven tricks, and leads 5-1 to the last.
SEVEN = "6-6 6-6 1-1 1-1 4-4 4-4 3-1 5-1"
SEVEN_TRICKS = ("6-6 6-6", "1-1 1-1", "4-4 4-4", "3-1")


@pytest.mark.parametrize(("early_death", "expected"), [(True, []), (False, ["5-5"])])
def test_early_death(early_death, expected):
    deal = tricks(start(SEVEN, "5-5", early_death=early_death), *SEVEN_TRICKS, keep="5-5")
    assert beaters(played(deal, "play 5-1")) == expected


def test_early_death_spares_a_last_trick_of_two():
    deal = start("6-6 6-6 1-1 1-1 4-4 4-4 5-1 5-1", "5-5 5-5")
    # The banker's six tricks earn 2 × 2; the others pay 5.
    assert tricks(deal, *FOUR_PAIRS[:3], "5-1 5-1 > 5-5 5-5").payoffs == [4, 6, -5, -5]


@pytest.mark.parametrize(
    ("banker", "carry", "each", "next_carry"),
    [
        ("none", 0, 5, 0),
        ("double", 0, 10, 0),
        ("rising", 0, 10, 1),
        ("rising", 3, 25, 4),
        ("streak", 0, 10, 1),
        ("streak", 2, 30, 3),
    ],
)
def test_the_factor_of_a_banker_who_wins(banker, carry, each, next_carry):
    deal = tricks(start(PAIRS, banker=banker, carry=carry, bonuses=False), *FOUR_PAIRS)
    assert (deal.payoffs, deal.next_dealer, deal.next_carry) == (
        [3 * each, -each, -each, -each],
        0,
        next_carry,
    )


@pytest.mark.parametrize(("banker", "gets", "next_carry"), [("rising", 3, 0), ("streak", 6, 1)])
def test_a_banker_who_loses_with_seven_tricks(banker, gets, next_carry):
    deal = start(SEVEN, "5-5", banker=banker, carry=3, early_death=False)
    tricks(deal, *SEVEN_TRICKS, "5-1 > 5-5")
    assert (deal.payoffs, deal.next_dealer, deal.next_carry) == ([gets, 10 - gets, -5, -5], 1, next_carry)


@pytest.mark.parametrize(("banker", "factor"), [("rising", 5), ("streak", 2)])
def test_a_banker_who_loses_with_no_trick(banker, factor):
    deal = start("5-1 5-1", PAIRS, banker=banker, carry=3, bonuses=False)
    tricks(deal, "5-1 5-1 > 6-6 6-6", *FOUR_PAIRS[1:])
    assert deal.payoffs == [-5 * factor, 5 * factor + 10, -5, -5]


@pytest.mark.parametrize(
    ("lead", "options", "each"),
    [
        ("4-2 2-1", {}, 2 * 2),
        ("6-6 6-6 6-3 5-4", {}, 4 * 2),
        ("4-2 2-1", {"banker": "rising", "carry": 3}, 2 * 5),
        ("4-2 2-1", {"banker": "streak", "carry": 3}, 2 * 2),
    ],
)
def test_collections_are_paid_at_once(lead, options, each):
    deal = tricks(start(lead, **options), lead)
    assert [(p.payer, p.payee, p.amount) for p in deal.payments] == [(seat, 0, each) for seat in (1, 2, 3)]


def test_the_quartet_that_wins_collects():
    deal = tricks(start("3-1 3-1 4-1 3-2", "6-6 6-6 6-3 5-4"), "3-1 3-1 4-1 3-2 > 6-6 6-6 6-3 5-4")
    assert [(p.payer, p.payee, p.amount) for p in deal.payments] == [(0, 1, 8), (2, 1, 4), (3, 1, 4)]


def test_nothing_collects_without_bonuses():
    assert tricks(start("4-2 2-1", bonuses=False), "4-2 2-1").payments == []


@pytest.mark.parametrize(
    ("last", "each"),
    [
        (["3-1 3-1"], 5 * 2 * 2),  # the banker, all eight
        (["4-2 2-1"], 5 * 2 * 2 * 2 + 2 * 2),  # and the last trick, which also collects
        (["3-1", "2-1"], 5 * 2 * 2 * 2),
    ],
)
def test_multipliers_multiply(last, each):
    leads = [*FOUR_PAIRS[:3], *last]
    assert tricks(start(" ".join(leads)), *leads).payoffs == [3 * each, -each, -each, -each]


def test_a_last_quartet_doubles_negative_payments_too():
    deal = start("6-6 6-6 1-1 1-1 3-1 3-1 4-1 3-2", "4-4 4-4 5-2 4-3")
    tricks(deal, "6-6 6-6", "1-1 1-1", "3-1 3-1 4-1 3-2 > 4-4 4-4 5-2 4-3")
    # The banker has four tricks and pays only the collection of 4 × 2; the others pay 4 + 5 × 2.
    assert deal.payoffs == [-8, 36, -14, -14]
    deal = start("6-6 6-6 1-1 1-1 4-4 5-1 5-1 6-1", "5-5 5-5 2-1")
    tricks(deal, "6-6 6-6", "1-1 1-1", "4-4", "5-1 5-1 > 5-5 5-5", "2-1")
    # The banker's fifth trick earns 1 × 2 × 2.
    assert deal.payoffs == [4, 16, -10, -10]


def test_the_captured_leader_pays_every_debt_by_its_own_factor():
    deal = start("5-1 5-1", "6-6 6-6 1-1 1-1 4-4 4-4 6-1 2-1", "4-2 5-5", early_death=False)
    tricks(deal, "5-1 5-1 > 6-6 6-6", "1-1 1-1", "4-4 4-4", "6-1", "2-1 > 4-2")
    # Seat 1 pays the banker's 5 × 2 and seat 3's 5, and is still paid 3 for seven tricks.
    assert deal.payoffs == [0, -12, 12, 0]
    assert [(p.debtor, p.payer, p.amount) for p in deal.payments] == [(0, 1, 10), (2, 2, 3), (3, 1, 5)]


@pytest.mark.parametrize(
    ("first", "each"),
    [("6-6 6-6", 10), ("1-1 1-1", 10), ("5-5 5-5", 20)],
    ids=["highest", "only the banker could beat it", "two players between them could"],
)
def test_earned_sweep(first, each):
    pairs = ["6-6 6-6", "1-1 1-1", "4-4 4-4", "5-5 5-5"]
    deal = start(" ".join(pairs), "3-1", "3-1", earned_sweep=True)
    assert tricks(deal, first, *[pair for pair in pairs if pair != first]).payoffs[1:] == [-each] * 3


ONE_RED = "5-5 5-5 3-3 3-3 2-2 2-2 6-5 6-1"


@pytest.mark.parametrize(
    ("options", "payoffs"),
    [
        ({}, [-20, 40, -10, -10]),
        ({"bonuses": False}, [-10, 20, -5, -5]),
        ({"dealer": 1, "earned_sweep": True}, [-20, 60, -20, -20]),
    ],
)
def test_one_red_pip_wins_without_a_move(options, payoffs):
    deal = start("", ONE_RED, one_red=True, **options)
    assert (deal.over, deal.history, deal.payoffs, deal.next_dealer) == (True, [], payoffs, 1)


def test_one_red_is_off_by_default():
    assert start("", ONE_RED).turn == 0


def test_no_sample_has_a_hand_that_would_already_have_won():
    deal = start(PAIRS, "6-1 6-1", "5-1 5-1", "6-4 6-4", one_red=True)
    assert not any(deal.view(0).sample(seed).over for seed in range(300))


def test_presets():
    standard = woodpile.load("tien-gow").options
    assert standard == {
        "mixed": True,
        "early_death": True,
        "bonuses": True,
        "banker": "double",
        "earned_sweep": False,
        "one_red": False,
    }
    assert woodpile.load("tien-gow", "simple").options == standard | {"early_death": False, "bonuses": False}
    hong_kong = {"banker": "streak", "earned_sweep": True, "one_red": True}
    assert woodpile.load("tien-gow", "hong-kong").options == standard | hong_kong
