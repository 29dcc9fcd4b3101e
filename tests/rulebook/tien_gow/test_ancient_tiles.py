"""Ancient Tiles, rule by rule. Every expected amount is worked out from the rules, beside it."""

import pytest

import woodpile
from tests.support import legal, played

HANDS = [
    "6-6 6-6 1-1 1-1 6-3 5-4 4-2 2-1",
    "4-4 4-4 3-1 3-1 6-2 5-3 5-2 4-3",
    "5-5 5-5 3-3 3-3 2-2 2-2 4-1 3-2",
    "6-5 6-5 6-4 6-4 6-1 6-1 5-1 5-1",
]


def start(carry=0, **options):
    return woodpile.load("ancient-tiles", **options).deal(hands=HANDS, carry=carry)


def unopposed(deal, leads):
    """Each lead wins, the others putting down their tiles from the left of `HANDS`."""
    for lead in leads.split():
        deal.play(f"play {lead}")
        for _ in range(3):
            hand = deal.view(deal.turn).hand
            deal.play(f"down {next(code for code in HANDS[deal.turn].split() if code in hand)}")
    return deal


SEVEN = "6-6 6-6 1-1 1-1 6-3 5-4 4-2"


def test_defaults():
    options = woodpile.load("ancient-tiles").options
    assert options == {"banker": "double", "early_death": False, "open_discards": False}


def test_only_single_tiles_are_led():
    assert legal(start()) == [f"play {code}" for code in ("1-1", "2-1", "4-2", "5-4", "6-3", "6-6")]


def test_a_higher_tile_of_the_suit_beats():
    beaters = [move for move in legal(played(start(), "play 4-2")) if move.startswith("play")]
    assert beaters == ["play 4-3", "play 5-2", "play 5-3", "play 6-2"]


@pytest.mark.parametrize(
    ("moves", "refused", "reason"),
    [
        ("", "play 6-6 6-6", "Only single tiles"),
        ("", "play 4-2 2-1", "Only single tiles"),
        ("", "play 6-6 6-3", "Only single tiles"),
        ("", "down 6-6", "leader must play face up"),
        ("play 1-1", "play 4-4", "Man cannot beat Earth, being lower"),
        ("play 2-1", "play 4-4", "military tile falls only to a higher military tile"),
    ],
)
def test_a_refusal_names_its_rule(moves, refused, reason):
    with pytest.raises(woodpile.IllegalMoveError, match=reason):
        played(start(), moves).play(refused)


@pytest.mark.parametrize(
    ("banker", "carry", "factor"), [("none", 0, 1), ("double", 0, 2), ("rising", 2, 4), ("streak", 2, 6)]
)
def test_no_bonus_for_all_eight_or_for_little_three(banker, carry, factor):
    deal = unopposed(start(banker=banker, carry=carry), f"{SEVEN} 2-1")
    assert deal.payoffs == [15 * factor] + [-5 * factor] * 3


def test_a_player_with_no_trick_may_win_the_last():
    deal = played(unopposed(start(), SEVEN), "play 2-1; play 4-3; down 3-2; down 5-1")
    # The banker's seven tricks earn 3 × 2, and the other two pay 5.
    assert (deal.payoffs, deal.next_dealer) == ([6, 4, -5, -5], 1)


def test_early_death():
    deal = played(unopposed(start(early_death=True), SEVEN), "play 2-1")
    assert legal(deal) == ["down 4-3"]
    with pytest.raises(woodpile.IllegalMoveError, match="Early death"):
        deal.play("play 4-3")


@pytest.mark.parametrize("shown", [False, True])
def test_open_discards(shown):
    deal = played(start(open_discards=shown), "play 6-6; down 4-3")
    assert ("4-3" in str(deal.view(2).history[-1])) == shown
