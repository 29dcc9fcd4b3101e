"""The options by which users try their own readings of the sources."""

import pytest

import woodpile
from tests.support import legal, played, seen
from woodpile.encoding.layout import layout
from woodpile.rulebook.common.tiles import TILES
from woodpile.table.internals import rules_of


def dealt(name, hands, **options):
    """A deal in which the first seats have these hands, or hands that start so."""
    game = woodpile.load(name, **options)
    rules = rules_of(game)
    rest, full = list(rules.pack.codes(list(rules.pieces))), []
    for code in " ".join(hands).split():
        rest.remove(code)
    for seat, size in enumerate(rules.sizes):
        hand = hands[seat].split() if seat < len(hands) else []
        full.append(" ".join(hand + [rest.pop() for _ in range(size - len(hand))]))
    return game.deal(hands=full, stock=" ".join(rest))


FULL_DRAGON = "6-5 4-3 2-1"
MILITARY = "6-3 5-4 2-1 6-2 5-3 4-1"
TWO_SPLITS = "5-5 6-6 6-5 1-1 3-3 3-1"


@pytest.mark.parametrize(
    ("name", "hand", "options", "worth"),
    [
        ("ho-hpai", f"{FULL_DRAGON} 3-3 3-1 2-2", {}, 0),
        ("ho-hpai", f"{FULL_DRAGON} 3-3 3-1 2-2", {"five_points": True, "split": False}, 1),
        ("tok", f"{FULL_DRAGON} 3-3 3-1 2-2", {"five_points": True}, 3),
        ("ho-hpai", f"{FULL_DRAGON} 1-1 6-1 5-4", {"five_points": True}, 0),
        ("ho-hpai", f"{FULL_DRAGON} 1-1 6-1 5-4", {"speed": True}, 1),
        ("ho-hpai", "4-1 4-2 4-3 4-4 5-4 6-4", {"straight_values": "1 2 3 44 5 6"}, 44),
        ("ho-hpai", MILITARY, {"military_dragons": 9}, 9),
        ("ho-hpai", MILITARY, {"military_dragons": 1}, 3),
        ("ho-hpai", MILITARY, {"pair_values": "full-dragon + full-dragon = 8"}, 8),
        ("ho-hpai", TWO_SPLITS, {"pair_values": "split + split = 4; speed + split = 7"}, 4),
        ("ho-hpai", TWO_SPLITS, {"pair_values": "split + split = 4; speed + split = 7", "speed": True}, 7),
    ],
)
def test_what_a_hand_is_worth(name, hand, options, worth):
    deal = dealt(name, [hand], **options)
    assert ("win" in legal(deal)) == bool(worth)
    if worth:
        assert played(deal, "win").payoffs[1] == -worth - (name == "tok")


def test_the_chart_and_the_groups_name_the_triplets_in_force():
    deal = dealt("ho-hpai", [f"{FULL_DRAGON} 1-1 6-1 5-4"], speed=True, sok=False)
    shown = str(seen(deal, 0)) + str(woodpile.table.picture.of_game(deal.game))
    assert "Speed" in shown and "Five Sons" not in shown and "Five Points" not in shown


def test_own_specials_replace_the_four():
    hands = ["5c 6c 7c", "1c 1s 9m", "4c 4s 6m"]
    deal = played(dealt("kanhu", hands, special_plays="4c 4s 6m"), "play 5c 6c 7c")
    assert "play 1c 1s 9m" not in legal(deal)
    played(deal, "down 1c; down 1s; down 9m; play 4c 4s 6m")
    assert [(p.payer, p.payee, p.amount) for p in deal.payments] == [(0, 2, 1), (1, 2, 1)]


def test_a_mixed_run_has_all_three_suits_and_starts_at_its_lowest_rank():
    deal = dealt("kanhu", ["4c 2s 3m 5c 6c", "2c 3s 4m 5s 3c"], runs="mixed")
    assert "play 4c 5c 6c" not in legal(deal) and "play 4c 5c 2s 3m" in legal(deal)
    played(deal, "play 4c 2s 3m")
    assert "play 3c 5s 4m" in legal(deal) and "play 2c 3s 4m" not in legal(deal)


def test_five_tigers_is_paid_from_an_own_tariff():
    deal = dealt("six-tigers", ["1c 1s 1m 1t LI", "", "9c"], players=4, tariff_values="1 1 17 3 5 8 13")
    assert deal.payoffs == [34, -17, 0, -17]


@pytest.mark.parametrize(("stakes", "pays"), [("2 4", 4), ("3 5", 5)])
def test_the_stake_for_all_eight_tricks(stakes, pays):
    best = "6-6 6-6 6-5 6-5 5-5 5-5 6-4 6-4"
    deal = played(dealt("xian-pai", [best], stakes=stakes), f"play {best}")
    while not deal.over:
        deal.play(deal.legal_moves()[0])
    assert deal.payoffs == [2 * pays, -pays, -pays]


def test_a_civil_single_beats_a_military_one_and_falls_only_to_a_civil():
    hands = ["2-1 6-6", "5-1 1-1", "6-3 6-1"]
    deal = dealt("folk-tien-gow", hands, tiles=" ".join(hands), civil_beats=True)
    assert legal(played(deal, "play 2-1; play 5-1")) == ["down 6-1", "down 6-3", "play 6-1"]


def test_tiles_that_are_bid_are_hidden_then_shown_then_taken_back():
    hands = ["6-6 5-1", "3-1 1-1", "6-3 5-5"]
    deal = dealt("folk-tien-gow", hands, tiles=" ".join(hands), bidding=True, bid_by="tile")
    assert legal(deal) == ["bid 5-1", "bid 6-6"]
    other = played(deal.copy(), "bid 5-1; bid 1-1")
    assert seen(played(deal, "bid 6-6; bid 3-1"), 2) == seen(other, 2)
    played(deal, "bid 6-3")
    assert seen(deal, 2)["history"] == ["bid 6-6", "bid 3-1", "bid 6-3"]
    assert sorted(deal.view(0).hand) == ["5-1", "6-6"]
    assert played(deal, "play 5-1; play 3-1; play 1-1; play 6-6").payoffs == [2, -2, 0]


@pytest.mark.parametrize("pack", ["nines", "supreme", "both", "thirty"])
def test_a_named_pack_is_a_special_case_of_an_own_one(pack):
    named = woodpile.load("folk-tien-gow", pack=pack)
    own = woodpile.load("folk-tien-gow", tiles=TILES.spell(list(rules_of(named).pieces)))
    for seed in range(20):
        assert legal(own.deal(seed)) == legal(named.deal(seed))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("tok", {"speed": True, "pair_values": "speed + speed = 9"}),
        ("kanhu", {"runs": "mixed", "special_plays": "4c 4s 6m"}),
        ("folk-tien-gow", {"bidding": True, "bid_by": "tile", "civil_beats": True}),
    ],
)
def test_fields_and_actions_are_only_appended(name, options):
    usual, own = layout(woodpile.load(name)), layout(woodpile.load(name, **options))
    assert own.stamp != usual.stamp
    assert list(own.actions[: len(usual.actions)]) == list(usual.actions)
    assert all(own.fields[field] == place for field, place in usual.fields.items())
