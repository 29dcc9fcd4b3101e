"""Deals that the engine plays are settled again from what a person at the table would say of them."""

import os
import random
from collections import Counter

import pytest

import woodpile
from tests.coach.witness import WITNESSES, facts
from woodpile.coach.scoring import Scoresheet, scored_games
from woodpile.engine.list_options import ListOption
from woodpile.rulebook import definition
from woodpile.table.internals import rules_of

SCALE = int(os.environ.get("WOODPILE_EXAMPLES", 4 if woodpile.COMPILED else 1))
#: Games with rare endings get more deals.
DEALS = {
    "tien-gow": 100,
    "six-tigers": 40,
    "folk-tien-gow": 30,
    "bagchen": 20,
    "tok": 10,
    "bat": 30,
    "madiao": 50,
}
#: Endings that chance seldom deals: pieces for the hands from the dealer's on, and those to keep till last.
STACKS = {
    "tien-gow": [
        (["6-6 6-6 1-1 1-1 4-4 4-2 2-1"], "4-2 2-1"),
        (["6-6 6-6 6-3 5-4 1-1 1-1"], "6-6 6-3 5-4"),
        (["6-6 6-6 1-1 6-3 5-4 2-1", "4-2"], "4-2 2-1"),
        (["5-5 5-5 3-3 3-3 2-2 2-2 6-5 6-1"], ""),
    ],
    "six-tigers": [(["", "1c 1s 1m 1t LI"], ""), (["1c 9c 9s 9m 1t 8t 9t"], "")],
    "madiao": [
        (["", "MM 9m 9s ZC"], ""),
        (["2t 1m 1s 9c"], ""),
        (["", "", "MM TM HM 2t 9m 1m 9s 1s"], ""),
        (["MM TM HM ZC 9t 8t 9m"], ""),
        (["", "MM TM HM ZC HC 9t"], ""),
    ],
}
#: Reasons and endings that must come up, or the deals would not be testing them.
RARE = {
    "tien-gow": [
        "a trick won by the Supreme",
        "a trick won by a quartet",
        "last trick won by the Supreme",
        "last trick won by a quartet",
        "last trick won by Little Three",
        "all eight",
        "in a row",
        "capture",
        "one-red",
    ],
    "folk-tien-gow": ["only bidder", "staying out", "stake", "points behind", "the banker"],
    "bagchen": ["points led", "jump", "partners"],
    "six-tigers": ["reds", "dreamer", "five-tigers", "nobody"],
    "madiao": [
        "four-tops",
        "four-bottoms",
        "eight-reds",
        "knock",
        "though short",
        "great Tens",
        "under card",
    ],
    "tok": ["discarding", "without another’s discard"],
    "kanhu-120": ["special"],
    "luan-chuo": ["threes and fours"],
    "bat": ["exactly ten", "strongest card", "going over", "both went over", "points"],
    "che-ma-gu": ["Ma Gu", "tie", "higher score"],
}


def random_value(option, rng):
    if isinstance(option, ListOption):
        return rng.choice([option.default, option.draw(rng)])
    return rng.choice(option.values()[:30])


def random_game(name, rng):
    while True:
        options = {key: random_value(option, rng) for key, option in definition(name).options.items()}
        try:
            return woodpile.load(name, **options)
        except woodpile.OptionError:
            continue


def random_deal(name, rng):
    """A deal, every second one stacked if its game has stacks, and the pieces to keep."""
    game = random_game(name, rng)
    start = {"dealer": rng.randrange(game.seats), "carry": rng.randrange(5) if rules_of(game).carries else 0}
    deal = game.deal(seed=rng.randrange(2**32), **start)
    if name not in STACKS or rng.random() < 0.5:
        return deal, set()
    stack, kept = rng.choice(STACKS[name])
    pack = " ".join([*deal.hands, deal.stock]).split()
    rng.shuffle(pack)
    hands = [[] for _ in deal.hands]
    for place, codes in enumerate(stack):
        hands[(deal.dealer + place) % game.seats] = [
            pack.pop(pack.index(c)) for c in codes.split() if c in pack
        ]
    for hand, dealt in zip(hands, deal.hands, strict=True):
        hand += [pack.pop() for _ in dealt.split()[len(hand) :]]
    return game.deal(hands=[" ".join(hand) for hand in hands], stock=" ".join(pack), **start), set(
        kept.split()
    )


def play(deal, kept, rng):
    """At random, but taking every win, and often the largest play, so that bonuses come up."""
    while not deal.over:
        legal = deal.legal_moves()
        moves = [move for move in legal if kept.isdisjoint(move.pieces)]
        wins = [move for move in legal if move.verb in ("win", "declare")]
        largest = max(moves or legal, key=lambda move: len(move.pieces))
        eager = not moves or (len(largest.pieces) > 1 and rng.random() < 0.5)
        deal.play(wins[0] if wins else largest if eager else rng.choice(moves))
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
    left = SCALE * DEALS.get(name, 4)
    while left:
        deal = play(*random_deal(name, rng), rng)
        if seen := facts(deal):
            check(deal, seen)
            reasons |= {seen.get("ending", ""), *(payment.reason for payment in deal.payments)}
            left -= 1
    assert any(reasons)
    if SCALE >= 4:
        assert [part for part in RARE.get(name, ()) if not any(part in each for each in reasons)] == []
