"""Ho-Hpai, rule by rule, with the winning hands that Tok and Culin's game share."""

from collections import Counter
from functools import cache
from itertools import combinations
from math import prod

import pytest

import woodpile
from tests.support import legal, played, seen, snapshot
from woodpile.rulebook.common.tiles import TILES
from woodpile.rulebook.ho_hpai.shared import triplet_rules
from woodpile.table.internals import rules_of

COPIES = [piece.copies for piece in TILES.pieces]
PACK = [piece.code for piece in TILES.pieces for _ in range(piece.copies)]

MILITARY_DRAGONS = "6-3 5-4 2-1 6-2 5-3 4-1"
FULL_DRAGONS = "6-5 4-3 2-1 6-4 5-1 3-2"
BIG_DRAGONS = "6-6 5-5 4-4 6-5 6-4 5-4"
DRAGON_AND_SONS = "6-1 5-2 4-3 1-1 1-1 4-1"
SONS_AND_SONS = "6-6 6-6 6-2 5-5 5-5 5-1"
DRAGON_AND_SPLIT = "6-5 4-3 2-1 6-6 6-4 4-4"
NOTHING = "6-6 4-4 6-1 6-2 5-2 4-1"
# Five tiles that any tile with a 1 completes, and no other.
WAITING = "6-1 5-2 4-3 1-1 1-1"


def straight(value):
    return " ".join(f"{max(value, other)}-{min(value, other)}" for other in range(1, 7))


def arranged(game, hands, stock="", dealer=0):
    """Hands and a stock that begin as given, filled up from the tiles that are left."""
    rules = rules_of(game)
    hands = [hand.split() for hand in (*hands, "", "", "", "")[: game.seats]]
    rest = [code for code in PACK if rules.copies[TILES.kinds(code)[0]]]
    for code in [*(code for hand in hands for code in hand), *stock.split()]:
        rest.remove(code)
    for seat, hand in enumerate(hands):
        hand += [rest.pop() for _ in range(rules.hand_size(seat, dealer) - len(hand))]
    return {"hands": list(map(" ".join, hands)), "stock": " ".join([stock, *rest]), "dealer": dealer}


def start(*hands, stock="", dealer=0, carry=0, name="ho-hpai", **options):
    game = woodpile.load(name, **options)
    return game.deal(**arranged(game, hands, stock, dealer), carry=carry)


def worth(hand, name="ho-hpai", **options):
    return rules_of(woodpile.load(name, **options)).scale.worth_of(TILES.kinds(hand))


def thrown_back(deal, tiles):
    """The deal after each of `tiles` has been drawn, and discarded at once."""
    return played(deal, ";".join(f"draw; discard {tile}" for tile in tiles))


def exhausted(**options):
    """A deal whose dealer discarded 6-6, and whose whole stock has been drawn and discarded."""
    deal = played(start(NOTHING, **options), "discard 6-6")
    return thrown_back(deal, deal.stock.split())


def refuses(deal, move, reason):
    before = snapshot(deal)
    with pytest.raises(woodpile.IllegalMoveError, match=reason):
        deal.play(move)
    assert snapshot(deal) == before


def groups(deal, seat):
    return sorted((group["label"], " ".join(sorted(group["pieces"]))) for group in seen(deal, seat)["groups"])


def outs(deal, seat):
    """By the tile to give up, or `None`: the tiles that would then win, and how many of each are unseen."""
    return {o["without"]: {p["code"]: p["unseen"] for p in o["pieces"]} for o in seen(deal, seat)["outs"]}


def zone(deal, seat, name):
    return next(zone for zone in seen(deal, seat)["zones"] if zone["name"] == name)


def codes(zone):
    return [piece["code"] for piece in zone["pieces"]]


def selections(size):
    """Each multiset of `size` kinds, with the number of ways to pick it from the 32 tiles."""
    for doubled in range(size // 2 + 1):
        for pairs in combinations([kind for kind, copies in enumerate(COPIES) if copies == 2], doubled):
            others = [kind for kind in range(len(COPIES)) if kind not in pairs]
            for singles in combinations(others, size - 2 * doubled):
                yield tuple(sorted(2 * pairs + singles)), prod([COPIES[kind] for kind in singles])


@cache
def winning_hands():
    """The hands that win when every triplet counts, each with its ways and its worth; and all the ways."""
    scale = rules_of(woodpile.load("ho-hpai")).scale
    hands = [(hand, ways, scale.worth_of(hand)) for hand, ways in selections(6)]
    return [hand for hand in hands if hand[2]], sum(ways for _, ways, _ in hands)


def test_how_many_of_the_4960_threes_are_each_triplet():
    scale = rules_of(woodpile.load("ho-hpai")).scale
    found = Counter()
    for three, ways in selections(3):
        sorts = scale.sorts_of(three)
        found[triplet_rules.NAMES[sorts[0]] if sorts else None] += ways
    assert found.total() == 4960
    del found[None]
    assert found == {
        "Five Sons": 40,
        "Coincidence": 38,
        "Split": 80,
        "Full Dragon": 33,
        "Big Dragon": 16,
        "Small Dragon": 12,
        "Two-Three-Kao": 9,
    }


def test_17016_of_the_906192_hands_win():
    winners, every = winning_hands()
    by_points = Counter()
    for _, ways, points in winners:
        by_points[points] += ways
    assert (every, by_points.total()) == (906_192, 17_016)
    assert by_points == {1: 16_585, 3: 420, 4: 8, 5: 3}


@pytest.mark.parametrize(
    ("sok", "split", "expected"), [(True, False, 7732), (False, True, 7127), (False, False, 1786)]
)
def test_how_many_still_win_without_split_or_sok(sok, split, expected):
    scale = rules_of(woodpile.load("ho-hpai", sok=sok, split=split)).scale
    assert sum(ways for hand, ways, _ in winning_hands()[0] if scale.worth_of(hand)) == expected


def test_the_ways_to_make_each_straight():
    scale = rules_of(woodpile.load("ho-hpai")).scale
    found = Counter()
    for hand, ways, _ in winning_hands()[0]:
        found[scale.reading(hand)[0].label] += ways
    assert [found[f"Straight of {value}"] for value in range(1, 7)] == [16, 2, 4, 4, 8, 16]


@pytest.mark.parametrize(
    ("hand", "options", "points"),
    [
        *[(straight(value), {}, points) for value, points in enumerate([3, 5, 4, 4, 3, 3], 1)],
        (MILITARY_DRAGONS, {}, 5),
        (FULL_DRAGONS, {}, 3),
        (BIG_DRAGONS, {}, 3),  # also two Splits, but the best reading counts
        ("1-1 2-2 3-3 3-1 3-2 2-1", {}, 3),
        ("6-6 2-2 3-3 6-3 6-2 3-2", {}, 3),
        ("6-6 5-5 4-4 1-1 2-2 3-3", {}, 1),  # two dragons of different kinds
        (SONS_AND_SONS, {}, 1),  # two of a kind, but no dragons
        (SONS_AND_SONS, {"plain_win": 2}, 2),
        (FULL_DRAGONS, {"plain_win": 2}, 3),
        (DRAGON_AND_SONS, {"sok": False}, 0),
        (DRAGON_AND_SPLIT, {}, 1),
        (DRAGON_AND_SPLIT, {"split": False}, 0),
        (NOTHING, {}, 0),
    ],
)
def test_the_points_of_a_hand(hand, options, points):
    assert worth(hand, **options) == points


@pytest.mark.parametrize(("players", "sizes", "stock"), [(3, [5, 6, 5], 16), (4, [5, 6, 5, 5], 11)])
def test_the_dealer_gets_six_tiles_and_the_others_five(players, sizes, stock):
    deal = woodpile.load("ho-hpai", players=players).deal(1, dealer=1)
    assert ([len(hand.split()) for hand in deal.hands], len(deal.stock.split())) == (sizes, stock)
    assert deal.turn == 1


def test_the_dealer_begins_by_discarding_and_the_next_takes_or_draws():
    deal = start(NOTHING)
    assert legal(deal) == sorted(f"discard {tile}" for tile in NOTHING.split())
    assert (legal(played(deal, "discard 6-6")), deal.turn) == (["draw", "take"], 1)


def test_a_win_is_never_forced():
    assert legal(start(BIG_DRAGONS)) == [*sorted(f"discard {tile}" for tile in BIG_DRAGONS.split()), "win"]


@pytest.mark.parametrize(("players", "payoffs"), [(3, [10, -5, -5]), (4, [15, -5, -5, -5])])
def test_each_other_player_pays_the_points(players, payoffs):
    assert played(start(straight(2), players=players), "win").payoffs == payoffs


@pytest.mark.parametrize("fetch", ["take", "draw"])
def test_all_pay_however_the_last_tile_came_and_the_winner_deals_next(fetch):
    deal = played(start("4-1", WAITING, stock="5-1"), f"discard 4-1; {fetch}; win")
    assert (deal.payoffs, deal.next_dealer, deal.next_carry) == ([-1, 3, -1, -1], 1, 0)


def test_a_kind_that_was_taken_is_kept_for_that_turn_only():
    deal = start(NOTHING, "6-6 5-5 3-3 2-2 3-1", stock="6-5 6-5 6-4 6-4")
    played(deal, "discard 6-6; take")
    assert legal(deal) == ["discard 2-2", "discard 3-1", "discard 3-3", "discard 5-5"]
    thrown_back(played(deal, "discard 5-5"), ["6-5", "6-5", "6-4"])
    assert "discard 6-6" in legal(played(deal, "draw"))


def test_on_an_empty_stock_pass_replaces_draw_and_the_deal_is_drawn():
    deal = exhausted()
    assert legal(deal) == ["pass", "take"]
    deal.play("pass")
    assert (deal.payoffs, deal.next_dealer) == ([0, 0, 0, 0], 1)


def test_play_goes_on_by_taking_on_an_empty_stock():
    deal = played(exhausted(), "take; discard 6-2")
    assert (deal.turn, legal(deal)) == (1, ["pass", "take"])


def test_the_shuffle_follows_the_discard_and_leaves_it_out():
    deal = exhausted(reshuffle=True)
    *drawn, last = deal.stock.split()
    assert deal.turn == woodpile.CHANCE
    deal.play(f"shuffle {' '.join(drawn)} 6-6")
    assert (deal.turn, legal(deal)) == (0, ["draw", "take"])
    assert (codes(zone(deal, 0, "last")), codes(zone(deal, 0, "discards"))) == ([last], [])
    assert codes(zone(deal, 0, "stock")) == [None] * 11
    # The new stock is drawn from its top.
    assert sorted(played(deal, "draw").view(0).hand) == sorted([*NOTHING.split()[1:], drawn[0]])


def test_the_order_of_a_shuffle_stays_hidden():
    one, other = exhausted(reshuffle=True), exhausted(reshuffle=True)
    tiles = ["6-6", *one.stock.split()[:-1]]
    one.play(f"shuffle {' '.join(tiles)}")
    other.play(f"shuffle {' '.join(reversed(tiles))}")
    assert all(seen(one, seat) == seen(other, seat) for seat in [None, 0, 1, 2, 3])


@pytest.mark.parametrize(
    "wrong",
    [
        "shuffle {drawn}",
        "shuffle {drawn} 6-6 {last}",
        "shuffle {drawn} {last}",
        "shuffle {drawn} 6-6 6-6",
        "shuffle {drawn} 2-1",
        "take",
        "draw",
    ],
)
def test_a_wrong_shuffle_is_refused_and_changes_nothing(wrong):
    deal = exhausted(reshuffle=True)
    drawn, _, last = deal.stock.rpartition(" ")
    refuses(deal, wrong.format(drawn=drawn, last=last), "every discard but the last, each once")
    assert played(deal, f"shuffle 6-6 {drawn}").turn == 0


@pytest.mark.parametrize("max_turns", [10, 12], ids=["with a stock", "with no shuffle"])
def test_the_deal_is_drawn_at_once_after_the_last_discard_allowed(max_turns):
    deal = played(start(NOTHING, reshuffle=True, max_turns=max_turns), "discard 6-6")
    thrown_back(deal, deal.stock.split()[: max_turns - 1])
    assert (deal.payoffs, deal.next_dealer, deal.history[-1].verb) == ([0, 0, 0, 0], 1, "discard")


@pytest.mark.parametrize(
    ("hand", "options", "reason"),
    [
        (NOTHING, {}, "two triplets, or a straight"),
        ("6-5 6-4 5-4 3-3 3-1 2-2", {}, "Five Points is a classical triplet, but does not count"),
        ("3-1 3-2 2-1 6-6 6-4 5-5", {}, "Speed is a classical triplet, but does not count"),
        (DRAGON_AND_SONS, {"sok": False}, "Five Sons is off"),
        ("6-1 4-2 5-3 6-6 6-5 6-1", {"sok": False}, "Coincidence is off"),
        (DRAGON_AND_SPLIT, {"split": False}, "Split is off"),
    ],
)
def test_a_refused_win_names_its_rule(hand, options, reason):
    refuses(start(hand, **options), "win", reason)


@pytest.mark.parametrize(
    ("moves", "refused", "reason"),
    [
        ("", "draw", "the move here is “discard”"),
        ("", "discard 5-5", "no Plum"),
        ("", "discard 6-6 4-4", "one tile"),
        ("discard 6-6", "discard 5-5", "First take the last discard, or draw"),
        ("discard 6-6", "win", "First take the last discard, or draw"),
        ("discard 6-6", "pass", "only when the stock is empty"),
        ("discard 6-6; take", "discard 6-6", "took may not be discarded in the same turn"),
        ("discard 6-6; draw", "take", "the move here is “discard”"),
    ],
)
def test_a_refusal_names_its_rule(moves, refused, reason):
    refuses(played(start(NOTHING, "5-5"), moves), refused, reason)


def test_an_empty_stock_cannot_be_drawn_from():
    refuses(exhausted(), "draw", "stock is empty")


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        (BIG_DRAGONS, [("Big Dragon", "4-4 5-5 6-6"), ("Big Dragon", "5-4 6-4 6-5")]),
        (straight(4), [("Straight of 4", "4-1 4-2 4-3 4-4 5-4 6-4")]),
        ("6-5 6-4 5-4 3-3 3-1 2-2", [("Big Dragon", "5-4 6-4 6-5"), ("Loose", "2-2 3-1 3-3")]),
        (NOTHING, [("No triplet yet", "4-1 4-4 5-2 6-1 6-2 6-6")]),
    ],
)
def test_the_hand_is_shown_in_its_best_groups(hand, expected):
    assert groups(start(hand), 0) == expected


def test_the_view_counts_the_unseen_copies_of_each_tile_that_would_win():
    deal = start("3-1 4-1", WAITING, stock="6-6")
    # The hand has both 1-1 and one 6-1; tiles in other hands are unseen.
    unseen = {"3-1": 2, "6-1": 1, "5-1": 2, "4-1": 1, "2-1": 1}
    assert outs(deal, 1) == {None: unseen}
    assert outs(played(deal, "discard 4-1"), 1) == {None: unseen | {"4-1": 0}}
    assert outs(played(deal, "draw"), 1)["6-6"] == unseen | {"4-1": 0}


def test_discards_are_seen_by_all_and_a_drawn_tile_by_its_owner():
    deal = played(start(NOTHING, "5-5", stock="3-3"), "discard 6-6; draw; discard 5-5")
    assert (codes(zone(deal, 2, "discards")), codes(zone(deal, 2, "last"))) == (["6-6"], ["5-5"])
    assert "3-3" in seen(deal, 1)["seen"] and seen(deal, None)["seen"] == {"6-6": 1, "5-5": 1}


def test_defaults():
    expected = {"players": 4, "sok": True, "split": True, "reshuffle": False, "plain_win": 1}
    expected |= {"five_points": False, "speed": False, "pair_values": ""}
    expected |= {"straight_values": "3 5 4 4 3 3", "military_dragons": 5}
    assert woodpile.load("ho-hpai").options == expected | {"max_turns": 200}
