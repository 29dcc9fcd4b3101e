"""Triplets, straights, and what a hand of six is worth."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.pack import Kinds
from woodpile.engine.presenter import Group
from woodpile.rulebook.common.tiles import CIVIL_KINDS, TILES, pips
from woodpile.words import mark, tr

#: The sorts of triplet. The last two are classical, but do not count in these games.
NO_TRIPLET: Final = 0
FULL_DRAGON: Final = 1
BIG_DRAGON: Final = 2
SMALL_DRAGON: Final = 3
TWO_THREE_KAO: Final = 4
FIVE_SONS: Final = 5
COINCIDENCE: Final = 6
SPLIT: Final = 7
FIVE_POINTS: Final = 8
SPEED: Final = 9
NAMES: Final = [
    "",
    mark("Full Dragon"),
    mark("Big Dragon"),
    mark("Small Dragon"),
    mark("Two-Three-Kao"),
    mark("Five Sons"),
    mark("Coincidence"),
    mark("Split"),
    mark("Five Points"),
    mark("Speed"),
]
#: What `Scale.traits` tells of a winning hand, besides its sorts of triplet. The straight of n has the
#: number `STRAIGHT` + n − 1.
STRAIGHT: Final = 8
TWIN_DRAGONS: Final = 14
MILITARY_DRAGONS: Final = 15
NEEDS_SOK: Final = 16
NEEDS_SPLIT: Final = 17
READINGS_DIFFER: Final = 18
_DRAGONS: Final = [[1, 2, 3, 4, 5, 6], [4, 4, 5, 5, 6, 6], [1, 1, 2, 2, 3, 3], [2, 2, 3, 3, 6, 6]]
_KINDS: Final = 21
_ENDS: Final = [pips(piece.code) for piece in TILES.pieces]


def _sort_of(three: Sequence[int]) -> int:
    values = sorted([end for kind in three for end in _ENDS[kind]])
    if values in _DRAGONS:
        return FULL_DRAGON + _DRAGONS.index(values)
    alike = max(values, key=values.count)
    rest = [value for value in values if value != alike]
    if len(rest) == 1:
        return FIVE_SONS
    if len(rest) == 2 and sum(rest) == alike:
        return COINCIDENCE
    if len(rest) == 3 and rest[0] == rest[2]:
        return SPLIT
    if len(rest) <= 3:
        other_three = sum(values) - 3 * alike
        return FIVE_POINTS if other_three == 5 else SPEED if other_three >= 14 else NO_TRIPLET
    return NO_TRIPLET


def _sorts() -> vec[i64]:
    table = bits.zeros(_KINDS**3)
    for a, b, c in combinations_with_replacement(range(_KINDS), 3):
        table[(a * _KINDS + b) * _KINDS + c] = _sort_of((a, b, c))
    return table


_SORTS: Final = _sorts()
#: The ten ways to halve six places, each as the two halves' places in a row.
_HALVINGS: Final = vec[i64](
    [
        p
        for pair in combinations(range(1, 6), 2)
        for p in (0, *pair, *[q for q in range(1, 6) if q not in pair])
    ]
)
#: For each value from 1, the kinds of its straight, as bits.
_STRAIGHTS: Final = vec[i64](
    [sum([1 << k for k in range(_KINDS) if value in _ENDS[k]]) for value in range(1, 7)]
)


def triplet(a: i64, b: i64, c: i64) -> i64:
    """The sort of triplet that three tiles in listed order make."""
    return _SORTS[(a * _KINDS + b) * _KINDS + c]


def _half(six: vec[i64], start: i64) -> i64:
    """The sort of the three tiles whose places are at `start` in `_HALVINGS`."""
    return triplet(six[_HALVINGS[start]], six[_HALVINGS[start + 1]], six[_HALVINGS[start + 2]])


@final
class Scale:
    """What hands are worth under a game's options.

    `straights` has those of 1 to 6. `pairs` gives the worth of two triplets, by their sorts.
    """

    def __init__(
        self, sok: bool, split: bool, straights: Sequence[int], military_dragons: int, pairs: list[list[int]]
    ) -> None:
        barred = (
            {NO_TRIPLET, FIVE_POINTS, SPEED}
            | (set() if sok else {FIVE_SONS, COINCIDENCE})
            | (set() if split else {SPLIT})
        )
        self.counted: Final = [sort not in barred for sort in range(len(NAMES))]
        self._straights: Final = vec[i64](straights)
        self._military_dragons: Final[i64] = military_dragons
        self._outs: Final[dict[int, int]] = {}
        sorts = range(len(NAMES))
        self._pairs: Final = vec[i64](
            [0 if a in barred or b in barred else pairs[a][b] for a in sorts for b in sorts]
        )

    def outs(self, five: vec[i64], least: i64) -> i64:
        """The kinds, as bits, with which five tiles in listed order are worth at least so much."""
        key = least
        for kind in five:
            key = key * _KINDS + kind
        outs: i64 = self._outs.get(key, -1)
        if outs < 0:
            outs = 0
            six = bits.zeros(6)
            for sixth in range(i64(_KINDS)):
                place: i64 = 0
                for index in range(i64(5)):
                    six[index + i64(five[index] > sixth)] = five[index]
                    place += i64(five[index] <= sixth)
                six[place] = sixth
                if self.worth(six) >= least:
                    outs |= i64(1) << sixth
            self._outs[key] = outs
        return outs

    def worth(self, six: vec[i64]) -> i64:
        """The best reading's worth, of six tiles in listed order; 0 if they do not win."""
        best = self._as_straight(six)
        for start in range(0, 60, 6):
            best = max(best, self._as_triplets(six, start))
        return best

    def _as_straight(self, six: vec[i64]) -> i64:
        one: i64 = 1
        kinds: i64 = 0
        for kind in six:
            kinds |= one << kind
        for value in range(6):
            if _STRAIGHTS[value] == kinds:
                return self._straights[value]
        return 0

    def _as_triplets(self, six: vec[i64], start: i64) -> i64:
        first = triplet(six[0], six[_HALVINGS[start + 1]], six[_HALVINGS[start + 2]])
        if first == NO_TRIPLET:
            return 0
        second = triplet(six[_HALVINGS[start + 3]], six[_HALVINGS[start + 4]], six[_HALVINGS[start + 5]])
        if first == FULL_DRAGON and second == FULL_DRAGON and six[0] >= CIVIL_KINDS:
            return self._military_dragons
        return self._pairs[first * (SPEED + 1) + second]

    def traits(self, six: vec[i64]) -> i64:
        """As bits, what is true of a winning hand: the triplets of its best readings, and the rest."""
        one: i64 = 1
        best, straight = self.worth(six), self._as_straight(six)
        traits: i64 = 0
        needs = one << NEEDS_SOK | one << NEEDS_SPLIT
        if straight > 0:
            needs = 0
            for value in range(6):
                if (_STRAIGHTS[value] >> six[0]) & (_STRAIGHTS[value] >> six[1]) & 1 == 1:
                    traits |= one << (STRAIGHT + value)
        for start in range(0, 60, 6):
            worth = self._as_triplets(six, start)
            if worth == 0:
                continue
            first, second = _half(six, start), _half(six, start + 3)
            sorts = one << first | one << second
            if sorts & (one << FIVE_SONS | one << COINCIDENCE) == 0:
                needs &= ~(one << NEEDS_SOK)
            if sorts & (one << SPLIT) == 0:
                needs &= ~(one << NEEDS_SPLIT)
            if worth < best or 0 < straight < best:
                traits |= one << READINGS_DIFFER
            if worth == best:
                traits |= sorts
                if first == second and first == FULL_DRAGON and six[0] >= CIVIL_KINDS:
                    traits |= one << MILITARY_DRAGONS
                elif first == second and first <= TWO_THREE_KAO:
                    traits |= one << TWIN_DRAGONS
        return traits | needs

    def traits_of(self, kinds: Sequence[int]) -> int:
        return self.traits(vec[i64](sorted(kinds)))

    def has_triplet(self, six: vec[i64]) -> bool:
        for start in range(0, 60, 3):  # noqa: SIM110 (the sampler calls this often)
            if self.counted[_half(six, start)]:
                return True
        return False

    def worth_of(self, kinds: Sequence[int]) -> int:
        return self.worth(vec[i64](sorted(kinds)))

    def reading(self, kinds: Sequence[int]) -> list[Group]:
        """The straight or the two triplets that make a winning hand worth most."""
        six = vec[i64](sorted(kinds))
        worth = self.worth(six)
        if self._as_straight(six) == worth:
            value = next(v for v in range(1, 7) if all(v in _ENDS[kind] for kind in kinds))
            return [Group(tr("Straight of {n}", n=value), tuple(sorted(kinds, key=lambda k: sum(_ENDS[k]))))]
        start = next(start for start in range(0, 60, 6) if self._as_triplets(six, start) == worth)
        return [named(half) for half in halves(sorted(kinds))[start // 6]]


def halves(six: Sequence[int]) -> list[list[Kinds]]:
    """Every way to divide six tiles in listed order into threes."""
    threes = [tuple([six[_HALVINGS[start + step]] for step in range(3)]) for start in range(0, 60, 3)]
    return [threes[index : index + 2] for index in range(0, 20, 2)]


def sort_of(three: Kinds) -> int:
    return triplet(three[0], three[1], three[2])


def named(three: Kinds) -> Group:
    return Group(tr(NAMES[sort_of(three)]), three)
