"""Nau Tin Kau, rule by rule. Every expected amount is worked out from the rules, beside it."""

import pytest

import woodpile
from tests.support import finished, legal, played

CIVIL = "6-6 1-1 4-4 3-1 5-5 3-3 2-2 6-5 6-4 6-1 5-1"
MILITARY = "6-3 5-4 6-2 5-3 5-2 4-3 4-2 4-1 3-2 2-1"


def start(top="", dealer=0, **options):
    """A stock that begins with `top`. The rest runs from high to low, so that no lead is beaten in it."""
    rest = [code for code in CIVIL.split() for _ in range(2)] + MILITARY.split()
    for code in top.split():
        rest.remove(code)
    game = woodpile.load("nau-tin-kau", **options)
    return game.deal(hands=["", ""], stock=f"{top} {' '.join(rest)}", dealer=dealer)


def test_the_dealer_draws_first_and_there_is_no_choice_in_sixteen_tricks():
    deal = start(dealer=1)
    assert (deal.turn, legal(deal)) == (1, ["draw"])
    assert list(map(str, finished(deal).history)) == ["draw"] * 32


@pytest.mark.parametrize(
    ("tiles", "winner"),
    [("5-5 3-1", 1), ("3-1 5-5", 0), ("4-1 4-2", 1), ("5-5 5-5", 0), ("6-2 5-3", 0), ("2-1 6-6", 0)],
)
def test_only_a_higher_tile_of_the_suit_wins_and_the_winner_leads(tiles, winner):
    assert played(start(tiles), "draw; draw").turn == winner


def test_drawn_tiles_are_shown_and_the_stock_is_not():
    def view(top):
        return played(start(top), "draw").view(1).to_json()

    assert view("5-5 3-1") == view("5-5 6-3") != view("3-3 3-1")


@pytest.mark.parametrize(
    ("top", "options", "gain"),
    [
        ("", {}, 64),
        ("", {"red_double_six": False}, 64 - 2 * 6),
        ("5-5 3-1", {}, -64),
        ("6-6 4-4 5-5 3-1", {}, 14 - 50),
        ("6-6 4-4 5-5 3-1", {"red_double_six": False}, 8 - 44),
    ],
)
def test_fewer_red_pips_pay_the_difference(top, options, gain):
    deal = finished(start(top, **options))
    assert (deal.payoffs, deal.next_dealer) == ([gain, -gain], 0 if gain > 0 else 1)


def test_equal_red_pips_are_a_draw():
    # Seat 0 takes 6 + 6 + 8 + 8 + 2 + 2 = 32 of the 64.
    deal = finished(start("6-6 6-6 4-4 4-4 1-1 1-1 5-5 3-1"))
    assert (deal.payoffs, deal.next_dealer) == ([0, 0], 1)


def test_a_refusal_names_the_only_move():
    with pytest.raises(woodpile.WoodpileError, match="draw"):
        start().play("play 6-6")
