"""Che Ma Gu, rule by rule. Every expected amount is worked out from the rules, beside it."""

from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import numpy as np
import pytest

import woodpile
from tests.support import legal, played, seen
from woodpile.bots import caveats
from woodpile.coach.hints import hints
from woodpile.coach.review import review
from woodpile.coach.scoring import Scoresheet
from woodpile.lab.counting import odds
from woodpile.rulebook import definition

CARDS = [f"{n}{suit}" for suit in "csmt" for n in range(1, 10)]
SEVEN, MA_GU, ALSO_SEVEN, NOTHING = "2c 3c 5s 4m 3t", "9c 9s 2m 6c 4t", "1c 4c 5m 8s 9m", "1s 1m 1t 2s 2t"


def start(*hands, dealer=0, **options):
    """The hands are in the order of dealing, so the banker's is last."""
    top = " ".join(hands).split()
    game = woodpile.load("che-ma-gu", players=len(hands), **options)
    stock = top + [card for card in CARDS if card not in top]
    return game.deal(hands=[""] * len(hands), stock=" ".join(stock), dealer=dealer)


def ways(name):
    (table,) = (table for table in odds(woodpile.load("che-ma-gu")) if table.name == name)
    return {row.name: (row.ways, row.of) for row in table.rows}


def test_each_but_the_banker_bets_and_then_all_get_five_cards_and_are_paid():
    deal = start(MA_GU, ALSO_SEVEN, NOTHING, SEVEN, dealer=2)
    for seat, bet in [(3, 1), (0, 3), (1, 2)]:
        assert (deal.turn, legal(deal), deal.view(seat).hand) == (seat, ["bet 1", "bet 2", "bet 3"], [])
        deal.play(f"bet {bet}")
    assert sorted(deal.view(2).hand) == sorted(SEVEN.split())
    assert (deal.payoffs, deal.next_dealer) == ([-3, -2, 3 + 2 - 1, 1], 3)
    assert [payment.reason for payment in deal.payments] == [
        "1 staked, and won with Ma Gu",
        "3 staked, and lost to the banker in a tie at 7",
        "2 staked, and won by the higher score, 7",
    ]
    assert seen(deal, 0)["result"]["showdown"] == [
        {"label": "Three make 10", "pieces": ["3c", "4m", "3t"]},
        {"label": "Scores 7", "pieces": ["2c", "5s"]},
    ]


def test_the_banker_wins_between_two_hands_of_nothing():
    assert played(start(NOTHING, "9c 9s 9m 9t 8c"), "bet 2").payoffs == [2, -2]


def test_a_bet_past_the_limit_is_refused():
    with pytest.raises(woodpile.IllegalMoveError, match="every bet is one chip"):
        start(MA_GU, SEVEN, max_bet=1).play("bet 2")


def test_how_many_hands_make_each_score():
    counts = [128_832, 24_632, 23_920, 24_632, 23_920, 23_232, 23_920, 24_632, 23_920, 24_632, 30_720]
    assert ways("score") == {str(score): (count, 376_992) for score, count in enumerate(counts)}


def test_the_odds_of_a_bet_agree_with_a_count_of_every_pair_of_hands():
    hands = [hand for hand in combinations_with_replacement(range(1, 10), 5) if len(set(hand)) > 1]
    fits = [any(sum(three) in (10, 20) for three in combinations(hand, 3)) for hand in hands]
    scores = np.array([fit * (sum(hand) % 10 or 10) for fit, hand in zip(fits, hands, strict=True)])
    counts = np.array([[hand.count(number) for number in range(1, 10)] for hand in hands])
    choose = np.array([[comb(n, k) for k in range(5)] for n in range(5)])
    found = Counter()
    for held, score in zip(counts, scores, strict=True):
        deals = prod(choose[4, held]) * choose[4 - held, counts].prod(axis=1)
        for name, which in [("higher", scores < score), ("tie", scores == score), ("lower", scores > score)]:
            found[name] += int(deals[which].sum())
    assert ways("bet") == {name: (count, comb(36, 5) * comb(31, 5)) for name, count in found.items()}


def test_the_hint_is_to_bet_1_since_each_chip_loses_the_chance_of_a_tie():
    ties, deals = ways("bet")["tie"]
    found = hints(woodpile.load("che-ma-gu", max_bet=10).deal(seed=1).view(1))
    assert [(hint.move, hint.chips, hint.margin) for hint in found] == [
        (f"bet {bet}", round(-bet * ties / deals, 2), 0) for bet in (1, 2, 3)
    ]
    share = f"{round(100 * ties / deals)}% of deals"
    assert f"the banker also wins the ties, which are {share}" in found[0].reason
    assert share in (definition("che-ma-gu").folder / "page.md").read_text("utf-8")


def test_the_learned_bots_need_no_weights_to_bet_1():
    game = woodpile.load("che-ma-gu", max_bet=10)
    for level in ("novice", "expert", "master"):
        assert {str(woodpile.bot(level, seed).choose(game.deal(seed).view(1))) for seed in range(5)} == {
            "bet 1"
        }
    assert caveats(["expert"], [game]) == []


def test_a_review_calls_a_high_bet_a_mistake_even_if_it_won():
    deal = played(start(MA_GU, SEVEN), "bet 3")
    (turn,) = review(deal, 1).turns
    assert (deal.payoffs[1], turn.mistake, turn.best.move) == (3, True, "bet 1")
    assert review(deal, 0).turns == []


def test_the_scorer_refuses_one_card_in_two_hands():
    sheet = Scoresheet(woodpile.load("che-ma-gu", players=2))
    answers = {"dealer": 0, "bets": "0 1", "first": SEVEN, "banker": "2c 1c 1s 1m 1t"}
    for question in sheet.asked():
        sheet.answer(question, answers[question.name])
    with pytest.raises(woodpile.WoodpileError, match=r"2 Coins \(2c\) is in two hands"):
        sheet.settle()
