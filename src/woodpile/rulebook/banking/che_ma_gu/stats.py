"""What the lab counts in Che Ma Gu, and the exact odds of its hands and of a bet."""

from __future__ import annotations

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod
from operator import itemgetter
from typing import Final

from woodpile.authoring import SIX_RED, Count, Counts, Move, Rules, Sight, Stats, Topic, mark, tr
from woodpile.rulebook.banking.che_ma_gu import rules
from woodpile.rulebook.banking.che_ma_gu.rules import HAND, MA_GU, score_of

_SUITS: Final = "csmt"
_HANDS: Final = comb(SIX_RED.size, HAND)
#: The ways to deal one hand to a player and another to the banker.
_DUELS: Final = _HANDS * comb(SIX_RED.size - HAND, HAND)

#: A hand without its suits: how many cards it has of each number.
_Shape = Counter[int]


@cache
def _shapes() -> list[list[_Shape]]:
    """For each score from 0, the shapes that make it."""
    shapes: list[list[_Shape]] = [[] for _ in range(MA_GU + 1)]
    for shape in map(Counter, combinations_with_replacement(range(1, 10), HAND)):
        if max(shape.values()) <= len(_SUITS):
            codes = [f"{number}{suit}" for number, count in shape.items() for suit in _SUITS[:count]]
            shapes[score_of(SIX_RED.mask(" ".join(codes)))].append(shape)
    return shapes


def _ways(shape: _Shape) -> int:
    return prod(comb(len(_SUITS), count) for count in shape.values())


@cache
def _ties() -> int:
    """The deals of two hands in which both score the same."""
    ties = 0
    for shapes in _shapes():
        # Each picks from `takes` the factors of the ways to deal one shape to the banker.
        factors = [itemgetter(*[number * HAND + count for number, count in each.items()]) for each in shapes]
        for players in shapes:
            # For each number and count, the ways to take so many from those that the player has left.
            takes = [comb(len(_SUITS) - players[n], count) for n in range(10) for count in range(HAND)]
            ties += _ways(players) * sum([prod(pick(takes)) for pick in factors])
    return ties


def bankers_edge() -> float:
    """What each chip that is bet loses on average.

    A player's hand is as often above the banker's as below it, so this is the chance of a tie.
    """
    return _ties() / _DUELS


def worth_of_bet(_house: Rules, _sight: Sight, bet: Move) -> float:
    return -int(bet.suffix) * bankers_edge()


def score_title(score: int) -> str:
    return tr("Ma Gu, 10") if score == MA_GU else tr("Scores {n}", n=score)


def _odds(_house: Rules) -> list[Counts]:
    scores = [
        Count(str(score), score_title(score), sum(map(_ways, shapes)), _HANDS)
        for score, shapes in enumerate(_shapes())
    ]
    wins = (_DUELS - _ties()) // 2
    bet = [
        Count("higher", tr("The player scores more, and wins"), wins, _DUELS),
        Count("tie", tr("Both score the same, and the banker wins"), _ties(), _DUELS),
        Count("lower", tr("The banker scores more, and wins"), wins, _DUELS),
    ]
    return [
        Counts("score", tr("Hands of five"), scores),
        Counts("bet", tr("A player against the banker"), bet),
    ]


STATS: Final = Stats(
    [
        Topic("nothing", mark("A hand scores 0"), rules.SCORED_NOTHING, repeats=True),
        Topic("ma_gu", mark("A hand is Ma Gu"), rules.SCORED_MA_GU, repeats=True),
        Topic("tie", mark("The banker wins a tie"), rules.TIED, repeats=True),
    ],
    odds=_odds,
)
