"""Luan Chuo, rule by rule. Every expected amount is worked out from the rules, beside it."""

import pytest

import woodpile
from tests.support import legal, played, seen, snapshot
from woodpile.rulebook.common.tiles import TILES

HARD = "4-2*4 2-1*4"


def cards(text):
    """The text with each "6-6*2" spelled out as "6-6 6-6"."""
    words = [word.partition("*") for word in text.replace(";", " ; ").split()]
    return " ".join(code for code, _, copies in words for _ in range(int(copies or 1)))


def start(*hands, stock="", dealer=0, **options):
    """A deal in which the hands begin as given, and are filled up in listed order from the last seat."""
    hands = [cards(hand).split() for hand in (*hands, "", "", "")[:3]]
    rest = [piece.code for piece in TILES.pieces for _ in range(4)]
    for code in [*(code for hand in hands for code in hand), *stock.split()]:
        rest.remove(code)
    for hand in reversed(hands):
        hand += [rest.pop(0) for _ in range((27 if stock else 28) - len(hand))]
    game = woodpile.load("luan-chuo", talon=bool(stock), **options)
    return game.deal(hands=list(map(" ".join, hands)), stock=stock, dealer=dealer)


def after(deal, moves):
    return played(deal, cards(moves))


def unopposed(deal, *leads):
    """Plays a round for each of `leads`, in which the others pass."""
    for lead in leads:
        leader = deal.turn
        after(deal, f"play {lead}")
        while deal.turn != leader and "pass" in legal(deal):
            deal.play("pass")
    return deal


def won(deal):
    labels = [zone["label"] for zone in seen(deal, None)["zones"] if zone["label"].endswith(" won")]
    return [int(label.split()[0]) for label in labels]


def test_three_players_are_dealt_four_of_each_card():
    deal = woodpile.load("luan-chuo").deal(1)
    assert ([len(hand.split()) for hand in deal.hands], deal.stock) == ([28] * 3, "")
    assert sorted(" ".join(deal.hands).split()) == sorted(4 * [piece.code for piece in TILES.pieces])


def test_hard_cards_are_laid_out_as_cards_won_without_a_move():
    deal = start("4-2*3 2-1*2", "4-2 2-1*2", dealer=1)
    assert (won(deal), deal.history, deal.turn) == ([5, 3, 0], [], 1)
    assert [len(deal.view(seat).hand) for seat in range(3)] == [23, 25, 28]
    assert seen(deal, None)["seen"] == {"4-2": 4, "2-1": 4}


@pytest.mark.parametrize(
    ("lead", "answer", "beats"),
    [
        ("1-1", "6-6", True),
        ("4-4", "1-1", True),
        ("3-1", "4-4", True),
        ("2-2", "3-1", True),
        ("2-2", "5-5", False),
        ("3-3", "2-2", False),
        ("6-5*2", "2-2*2", True),
        ("5-1*2", "6-5*2", False),
        ("6-1*2", "6-4*2", False),
        ("4-1", "4-3", True),
        ("4-3*3", "5-4*3", True),
        ("3-2*4", "5-2*4", True),
        ("5-2", "5-3", True),
        ("5-3", "6-2", False),
        ("6-2", "6-3", True),
        ("4-1", "6-3", False),  # the suits do not beat each other
        ("3-2", "5-4", False),
        ("3-2", "6-6", False),
        ("3-3*2", "6-6*3", False),
        ("5-2*2", "6-2 5-3", False),  # equal cards are not identical
        ("3-1 4-1", "4-4 5-2", True),
        ("3-1*3 3-2", "4-4 5-2*2 4-3", True),  # the make-up need not match
        ("4-4 4-3", "1-1 5-3", True),
        ("1-1*4 6-2*4 5-3*4", "6-6*4 6-3*4 5-4*4", True),
        ("1-1 6-2", "1-1 5-3", False),
        ("1-1 6-2", "4-4 5-2", False),
        ("3-1 4-1", "6-6 6-3 5-4", False),
        ("3-1 4-1", "6-6*2", False),
        ("3-1*2", "6-6 6-3", False),
    ],
)
def test_what_beats_a_lead(lead, answer, beats):
    assert (cards(f"play {answer}") in legal(after(start(lead, answer), f"play {lead}"))) == beats


def test_every_lead_of_a_hand():
    deal = start(f"{HARD} 6-6*2 6-3 5-4*2 6-2 5-3 5-5 3-3 6-5*4 6-4*4 6-1*2 5-1")
    # Heaven, 6-3, 5-4, four more singles, three low kinds but not alone, and 2 × (2 × 3 − 1) mixed plays.
    assert len(legal(deal)) == 2 + 1 + 2 + 4 + (3 + 3 + 1) + 10
    assert not {"pass", "play 6-5", "play 6-4", "play 6-1", "play 5-1"} & set(legal(deal))


def test_a_low_card_is_led_alone_when_there_is_no_other_lead():
    deal = start(f"{HARD} 6-6*4 6-3*4 5-4*4 1-1*4 4-4*2 6-5 5-1", target=22, must_beat=False)
    unopposed(deal, "6-6*4 6-3*4 5-4*4", "1-1*4")
    unopposed(played(deal, "continue"), "4-4*2")
    assert legal(played(deal, "continue")) == ["play 5-1", "play 6-5"]


@pytest.mark.parametrize(("must_beat", "expected"), [(True, ["play 6-6"]), (False, ["pass", "play 6-6"])])
def test_a_player_who_can_beat_must(must_beat, expected):
    assert legal(after(start("1-1", "6-6", must_beat=must_beat), "play 1-1")) == expected


def test_a_player_who_cannot_beat_passes_and_keeps_their_cards():
    deal = after(start(f"{HARD} 6-6"), "play 6-6")
    assert legal(deal) == ["pass"] and len(played(deal, "pass").view(1).hand) == 28


def test_a_round_goes_on_until_it_comes_back_and_only_the_best_play_is_won():
    deal = start(f"{HARD} 3-3*2 1-1*2", "6-6*2", "3-1*2", must_beat=False)
    after(deal, "play 3-3*2; pass; play 3-1*2; play 1-1*2; play 6-6*2; pass")
    assert (deal.turn, won(deal)) == (0, [8, 0, 0])
    assert (played(deal, "pass").turn, won(deal)) == (1, [8, 2, 0])
    assert "pass" not in legal(deal)


# With the eight hard cards, seat 0 has 20 to play.
STRONG = f"{HARD} 6-6*4 1-1*4 6-3*4 5-4*4 4-4*4"


def test_the_choice_to_declare_comes_only_right_after_winning_a_round_at_the_target():
    deal = unopposed(start(STRONG), "6-6*4", "6-3*3")
    assert won(deal)[0] == 15 and "declare" not in legal(deal)
    assert legal(unopposed(deal, "6-3")) == ["continue", "declare"]
    assert played(deal, "continue").turn == 0 and "declare" not in legal(deal)
    assert legal(unopposed(deal, "5-4")) == ["continue", "declare"]


def test_a_player_who_continues_can_be_overtaken():
    deal = start(f"{HARD} 6-3*2 4-1", "5-4 6-6*4 6-3*2 1-1*4", target=10, must_beat=False)
    after(unopposed(deal, "6-3*2"), "continue; play 4-1; play 5-4; pass; pass")
    unopposed(deal, "6-6*4 6-3*2", "1-1*3")
    # Ten cards earn 1, doubled by the three.
    assert (played(deal, "declare").payoffs, deal.next_dealer) == ([-2, 4, -2], 1)


@pytest.mark.parametrize(
    ("leads", "options", "each"),
    [
        (["6-6*2", "6-6*2", "6-3*2", "6-3*2"], {}, 1),
        (["6-6*3", "6-3*3", "5-4*2"], {}, 1 * (1 + 2)),
        (["6-6*4", "6-3*3", "5-4*4"], {}, (19 - 16 + 1) * (1 + 1 + 2 * 2)),
        (["6-6*4", "6-3*3", "5-4*4"], {"multipliers": False}, 19 - 16 + 1),
        (["6-6*4 6-3*4 5-4*3"], {}, 19 - 16 + 1),  # sets inside a mixed play do not count
        (["6-6*2 6-3"], {"target": 10}, 11 - 10 + 1),
        (["6-6*4 6-3*4 5-4*4", "1-1*4"], {"target": 22}, (24 - 22 + 1) * (1 + 2)),
    ],
)
def test_each_other_player_pays_for_the_cards_and_the_sets(leads, options, each):
    assert played(unopposed(start(STRONG, **options), *leads), "declare").payoffs == [2 * each, -each, -each]


def test_a_set_that_is_beaten_multiplies_nothing():
    deal = start(f"{HARD} 4-1*3 5-4*3 6-3*2", "4-3*3", target=12, must_beat=False)
    unopposed(after(deal, "play 4-1*3; play 4-3*3; pass; play 5-4*3; pass; pass"), "6-3")
    assert played(deal, "declare").payoffs == [4, -2, -2]


def test_a_winner_with_no_cards_left_declares_without_a_move():
    deal = unopposed(start(STRONG, target=22), "1-1*4", "4-4*4", "6-6*4 6-3*4 5-4*4")
    each = (28 - 22 + 1) * (1 + 2 * 2)
    assert (deal.payoffs, str(deal.history[-1])) == ([2 * each, -each, -each], "pass")


def seat_0_runs_out():
    """Seat 0 loses twelve cards to seat 1, then wins with its last eight, and so has 16 of 22."""
    hand = f"{HARD} 4-4*4 5-2*4 4-3*4 6-3*4 5-4*4"
    deal = start(hand, "1-1*4 6-2*4 5-3*4 3-2*4 4-1*4", target=22, must_beat=False)
    after(deal, "play 4-4*4 5-2*4 4-3*4; play 1-1*4 6-2*4 5-3*4; pass; pass")
    return after(deal, "play 3-2*4; pass; play 6-3*4; pass; pass; play 5-4*4; pass; pass")


def test_a_last_play_can_win_and_the_next_player_with_cards_leads():
    deal = seat_0_runs_out()
    assert (won(deal), deal.turn) == ([16, 12, 0], 1)


def test_a_player_with_no_cards_is_skipped_without_a_move():
    deal = after(seat_0_runs_out(), "play 4-1*4; pass")
    assert (won(deal), deal.turn) == ([16, 16, 0], 1)


def test_with_no_declaration_the_deal_is_drawn_and_the_same_player_deals():
    # Singles that are always beaten when they can be leave everyone short of 22.
    deal = woodpile.load("luan-chuo", target=22).deal(1, dealer=2)
    while not deal.over:
        deal.play(min(deal.legal_moves(), key=lambda move: (len(move.pieces), str(move))))
    assert max(won(deal)) < 22 and not any(deal.view(seat).hand for seat in range(3))
    assert (deal.payoffs, deal.next_dealer) == ([0, 0, 0], 2)


def with_talon():
    return start("4-2*4 2-1*3", stock="6-6 6-6 2-1", dealer=1)


def test_the_talon_is_offered_from_the_dealer_on_and_hard_cards_wait_for_it():
    deal = with_talon()
    assert (deal.turn, legal(deal), won(deal)) == (1, ["pass", "take"], [0, 0, 0])
    played(deal, "pass; take")
    assert (deal.turn, won(deal)) == (1, [7, 0, 1])
    assert [len(deal.view(seat).hand) for seat in range(3)] == [27 - 7, 27, 27 + 3 - 1]
    assert "6-6" not in seen(deal, None)["seen"]


def test_a_talon_that_nobody_takes_stays_out_of_play():
    deal = played(with_talon(), "pass; pass; pass")
    assert (deal.turn, won(deal)) == (1, [7, 0, 0])
    assert [len(deal.view(seat).hand) for seat in range(3)] == [27 - 7, 27, 27]


@pytest.mark.parametrize(
    ("moves", "refused", "reason"),
    [
        ("", "pass", "leader never passes"),
        ("", "play 6-5", "low civil card may be led alone only"),
        ("", "play 5-5 3-3", "identical cards, or cards of one family"),
        ("", "play 6-3 5-4", "at least one civil"),
        ("", "play 4-2", "no Big Six"),
        ("", "play 6-6*2", "no Heaven"),
        ("", "declare", "only right after winning a round"),
        ("play 5-5", "pass", "can beat the best play must"),
        ("play 5-5", "play 2-2", "an equal play does not beat"),
        ("play 5-5", "play 6-4", "being lower"),
        ("play 5-5", "play 6-3", "higher in the same suit"),
        ("play 5-5", "play 6-6*2", "single falls only to a single"),
        ("play 3-1 4-1", "play 6-6", "exactly 2 cards"),
        ("play 3-1 4-1", "play 6-6*2", "from a higher family"),
    ],
)
def test_a_refusal_names_its_rule(moves, refused, reason):
    deal = after(start(f"{HARD} 5-5 3-3 6-5 6-3 5-4 3-1 4-1", "6-6*4 2-2 6-4 6-3"), moves)
    before = snapshot(deal)
    with pytest.raises(woodpile.IllegalMoveError, match=reason):
        deal.play(cards(refused))
    assert snapshot(deal) == before


def test_the_view_shows_the_factor_and_what_declaring_wins():
    view = seen(unopposed(start(STRONG), "6-6*4", "6-3*3", "5-4*2"), 0)
    assert [(z["seat"], z["label"]) for z in view["zones"] if z["name"] == "factor"] == [(0, "Bonus ×4")]
    assert "Win 8 from each" in str(view["offers"])  # (17 − 16 + 1) × (1 + 1 + 2)


def test_defaults():
    expected = {"target": 16, "must_beat": True, "multipliers": True, "talon": False}
    assert woodpile.load("luan-chuo").options == expected
