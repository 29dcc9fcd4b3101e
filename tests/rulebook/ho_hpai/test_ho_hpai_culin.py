"""Culin's Ho-Hpai, rule by rule, and its faults."""

from functools import partial

import pytest

import woodpile
from tests.rulebook.ho_hpai import test_ho_hpai as ho_hpai
from tests.rulebook.ho_hpai.test_ho_hpai import NOTHING, WAITING, codes, outs, refuses, straight, zone
from tests.support import legal, played
from woodpile.table import picture

start = partial(ho_hpai.start, name="ho-hpai-culin")


def swap(deal):
    """Plays a turn without winning. Returns the tile that was discarded, and the one that came."""
    seat = deal.turn
    kept = list(deal.view(seat).hand)
    thrown = kept.pop(0)
    deal.play(f"discard {thrown}")
    hand = list(deal.view(seat).hand)
    for tile in kept:
        hand.remove(tile)
    if deal.turn == seat:
        deal.play("pass")
    return thrown, hand[0]


@pytest.mark.parametrize(
    ("options", "row", "removed"),
    [({}, 8, False), ({"players": 3}, 6, True), ({"players": 3, "remove_doubles": False}, 14, False)],
)
def test_everyone_gets_six_tiles_and_three_players_remove_the_high_doubles(options, row, removed):
    deal = woodpile.load("ho-hpai-culin", **options).deal(1)
    assert ({len(hand.split()) for hand in deal.hands}, len(deal.stock.split())) == ({6}, row)
    tiles = " ".join([*deal.hands, deal.stock]).split()
    assert [tiles.count(f"{n}-{n}") for n in range(1, 7)] == [2, 2] + [0 if removed else 2] * 4


@pytest.mark.parametrize(
    ("hand", "options", "points"),
    [
        *[(straight(value), {}, points) for value, points in enumerate([3, 5, 3, 3, 4, 3], 1)],
        (ho_hpai.MILITARY_DRAGONS, {}, 5),
        (ho_hpai.BIG_DRAGONS, {}, 3),
        (ho_hpai.DRAGON_AND_SONS, {}, 1),
        (ho_hpai.DRAGON_AND_SONS, {"sok": False}, 0),
        (ho_hpai.DRAGON_AND_SPLIT, {}, 1),
        (ho_hpai.DRAGON_AND_SPLIT, {"split": False}, 0),
        ("6-5 6-5 6-4 6-4 3-1 3-1", {}, 0),  # his three pairs are left out
    ],
)
def test_the_points_of_a_hand(hand, options, points):
    assert ho_hpai.worth(hand, "ho-hpai-culin", **options) == points


def test_a_hand_that_wins_as_dealt_may_be_laid_down_on_its_turn():
    deal = played(start("6-6 4-4 6-1 6-2 4-2 4-1", straight(5), stock="6-6"), "discard 6-6")
    assert len(legal(deal)) == 6 + 1
    assert (played(deal, "win").payoffs, deal.next_dealer) == ([-4, 12, -4, -4], 1)


def test_a_tile_that_does_not_win_ends_the_turn():
    deal = played(start(f"{WAITING} 6-6", stock="5-5"), "discard 6-6")
    assert deal.turn == 1 and sorted(deal.view(0).hand) == sorted([*WAITING.split(), "5-5"])


def test_a_tile_that_wins_gives_the_choice_to_win_or_play_on():
    deal = played(start(f"{WAITING} 6-6", stock="4-1"), "discard 6-6")
    assert (deal.turn, legal(deal)) == (0, ["pass", "win"])
    assert played(deal.copy(), "win").payoffs == [3, -1, -1, -1]
    assert played(deal, "pass").turn == 1
    for _ in range(3):
        swap(deal)
    assert "win" in legal(deal)


@pytest.mark.parametrize(
    ("options", "row", "own"),
    [
        ({}, 8, True),
        ({"players": 3}, 6, True),
        ({"eye": True}, 7, False),
        ({"players": 3, "eye": True}, 5, False),
    ],
)
def test_own_discards_come_back_unless_there_is_an_eye(options, row, own):
    deal = woodpile.load("ho-hpai-culin", **options).deal(2)
    seats, thrown, came = zip(*[(deal.turn, *swap(deal)) for _ in range(20)], strict=True)
    assert came == (*deal.stock.split()[-row:], *thrown[:-row])
    assert {seats[turn] == seats[turn - row] for turn in range(row, 20)} == {own}


def test_the_eye_is_set_aside_face_up_without_a_move():
    deal = start(f"{WAITING} 6-6", stock="4-1 5-5", eye=True)
    assert (deal.history, codes(zone(deal, None, "eye"))) == ([], ["4-1"])
    assert codes(zone(deal, 0, "stock")) == [None] * 7
    assert outs(deal, 0)["6-6"] == {"3-1": 2, "6-1": 1, "5-1": 2, "4-1": 0, "2-1": 1}


def test_only_its_owner_sees_a_discard_travel_along_the_row():
    deal = played(start(NOTHING, "5-5", stock="3-3 3-3"), "discard 6-6; discard 5-5")
    assert codes(zone(deal, 0, "stock")) == [None] * 6 + ["6-6", None]
    assert codes(zone(deal, 1, "stock")) == [None] * 7 + ["5-5"]
    assert codes(zone(deal, 2, "stock")) == [None] * 8


@pytest.mark.parametrize(
    ("last", "payoffs"),
    [
        ("discard 6-6; win", [-1, 3, -1, -1]),
        ("discard 6-6; pass", [0] * 4),
        ("discard 5-2", [0] * 4),
    ],
)
def test_the_turn_of_the_last_discard_is_played_out(last, payoffs):
    # South's first discard, 4-1, comes back for the tenth.
    deal = start("", f"{WAITING} 4-1", stock="5-5 6-6 5-5 3-3 3-3 6-6", max_turns=10)
    for turn in range(9):
        if turn % 4 == 1:
            deal.play("discard 4-1" if turn == 1 else "discard 6-6")
        else:
            swap(deal)
    assert played(deal, last).payoffs == payoffs


@pytest.mark.parametrize(
    ("moves", "refused", "reason"),
    [
        ("", "win", "two triplets, or a straight"),
        ("", "pass", "only to play on with a winning hand"),
        ("", "discard 5-5", "no Plum"),
        ("", "discard 1-1 1-1", "one tile"),
        ("discard 6-6", "discard 1-1", "the move here is “win” or “pass”"),
    ],
)
def test_a_refusal_names_its_rule(moves, refused, reason):
    refuses(played(start(f"{WAITING} 6-6", stock="4-1"), moves), refused, reason)


def test_the_chart_of_triplets_shows_only_tiles_that_are_in_play():
    about = picture.of_game(woodpile.load("ho-hpai-culin", players=3))
    shown = {code for line in about["combinations"] for group in line["members"] for code in group["pieces"]}
    assert shown <= set(about["pieces"])


def test_defaults():
    expected = {"players": 4, "sok": True, "split": True, "remove_doubles": True, "eye": False}
    expected |= {"five_points": False, "speed": False, "pair_values": ""}
    expected |= {"straight_values": "3 5 3 3 4 3", "military_dragons": 5}
    assert woodpile.load("ho-hpai-culin").options == expected | {"max_turns": 40}
