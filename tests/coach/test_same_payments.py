"""Deals that the engine plays are settled again from what a person at the table would say of them."""

import os
import random
from collections import Counter

import pytest

import woodpile
from tests.coach.witness import WITNESSES, facts
from woodpile.coach.scoring import Scoresheet, scored_games
from woodpile.games import definition

SCALE = int(os.environ.get("WOODPILE_EXAMPLES", 4 if woodpile.COMPILED else 1))
#: Games with rare endings get more deals.
DEALS = {"tien-gow": 150, "six-tigers": 60, "folk-tien-gow": 30, "bagchen": 25, "tok": 15}
#: Reasons that must come up, or the deals would not be testing them.
RARE = {
    "tien-gow": [
        "a trick won by the Supreme",
        "a trick won by a quartet",
        "last trick won by",
        "eight",
        "a row",
    ],
    "folk-tien-gow": ["only bidder", "staying out", "stake", "points behind", "the banker"],
    "bagchen": ["points led", "jump", "partners"],
    "six-tigers": ["reds", "dreamer"],
    "tok": ["discarding", "without another’s discard"],
    "kanhu-120": ["special"],
    "luan-chuo": ["threes and fours"],
}


def random_game(name, rng):
    while True:
        options = {key: rng.choice(option.values()[:30]) for key, option in definition(name).options.items()}
        try:
            return woodpile.load(name, **options)
        except woodpile.OptionError:
            continue


def play(deal, rng):
    """At random, but taking every win, and often the largest play, so that bonuses come up."""
    while not deal.over:
        moves = deal.legal_moves()
        wins = [move for move in moves if move.verb in ("win", "declare")]
        largest = max(moves, key=lambda move: len(move.pieces))
        deal.play(
            wins[0]
            if wins
            else largest
            if len(largest.pieces) > 1 and rng.random() < 0.5
            else rng.choice(moves)
        )
    return deal


def check(deal, seen):
    sheet = Scoresheet(deal.game)
    for question in sheet.asked():
        assert sheet.answer(question, seen.get(question.name)), question.name
    result = sheet.settle()
    assert result["payoffs"] == deal.payoffs
    assert (result["next_dealer"], result["next_carry"]) == (deal.next_dealer, deal.next_carry)
    fields = ("payer", "payee", "debtor", "amount", "reason")
    paid = [payment for payment in result["payments"] if payment["amount"]]
    assert Counter(tuple(payment[field] for field in fields) for payment in paid) == Counter(
        tuple(getattr(payment, field) for field in fields) for payment in deal.payments
    )


def test_every_scorer_has_a_witness():
    assert scored_games() == list(WITNESSES)


@pytest.mark.parametrize("name", WITNESSES)
def test_the_scorer_makes_the_engines_payments(name):
    rng, reasons = random.Random(name), set()
    for seed in range(SCALE * DEALS.get(name, 8)):
        game = random_game(name, rng)
        carry = rng.randrange(5) if game._rules.carries else 0
        deal = play(game.deal(seed=seed, dealer=rng.randrange(game.seats), carry=carry), rng)
        if seen := facts(deal):
            check(deal, seen)
            reasons |= {payment.reason for payment in deal.payments}
    assert reasons
    if SCALE >= 4:
        assert [part for part in RARE.get(name, ()) if not any(part in each for each in reasons)] == []
