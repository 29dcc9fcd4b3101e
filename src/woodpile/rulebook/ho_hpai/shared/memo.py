"""A place to remember a number for each hand of five tiles. There is no rule here."""

from __future__ import annotations

from math import comb
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.rulebook.ho_hpai.shared.triplet_rules import KINDS, WAITING_HAND

#: What is recalled of a hand for which nothing was remembered.
UNKNOWN: Final = -1

#: The combinatorial number system numbers the hands without gaps. Each tile adds one of these to its hand's
#: number, by its place in the hand and its kind.
_TERMS: Final = vec[i64](
    [comb(kind + place, place + 1) for place in range(WAITING_HAND) for kind in range(KINDS)]
)
_HANDS: Final = comb(KINDS + WAITING_HAND - 1, WAITING_HAND)


def _number(five: vec[i64]) -> i64:
    number: i64 = 0
    for place in range(i64(WAITING_HAND)):
        number += _TERMS[place * KINDS + five[place]]
    return number


@final
class HandMemo:
    """Like a dict whose keys are five tiles in listed order, but several times as quick."""

    def __init__(self) -> None:
        self._answers: Final = vec[i64]([UNKNOWN] * _HANDS)

    def recall(self, five: vec[i64]) -> i64:
        return self._answers[_number(five)]

    def remember(self, five: vec[i64], answer: i64) -> None:
        self._answers[_number(five)] = answer
