"""Whether six tiles win, and what they are worth.

A hand wins if it is two triplets or a straight. Each way to see it as one of those is a "reading", and the
best reading counts. Throughout, `six` and `five` are tiles in listed order.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.counters import Counters
from woodpile.engine.pack import Kinds
from woodpile.engine.presenter import Group
from woodpile.rulebook.common.tiles import CIVIL_KINDS
from woodpile.rulebook.ho_hpai.shared.memo import UNKNOWN, HandMemo
from woodpile.rulebook.ho_hpai.shared.triplet_rules import (
    DRAGONS,
    FULL_DRAGON,
    FULL_HAND,
    HALVINGS,
    KINDS,
    NAMES,
    NO_STRAIGHT,
    NO_TRIPLET,
    READ_AS,
    SOK,
    SORTS,
    SPLIT,
    VALUES,
    WAITING_HAND,
    first_triplet,
    halves,
    named,
    second_triplet,
    sort_of,
    straight_in,
    straight_named,
)
from woodpile.rulebook.ho_hpai.shared.values import Values

#: The least that a winning hand is worth.
ANY_WIN: Final = 1

#: The traits of a winning hand, each with a counter for the lab; see `Scale.traits`.
TRAIT_COUNTERS: Final = Counters()
WITH_TRIPLET: Final = {sort: TRAIT_COUNTERS.add(name) for sort, name in NAMES.items() if sort != NO_TRIPLET}
WITH_STRAIGHT: Final = {value: TRAIT_COUNTERS.add(f"straight_{value}") for value in VALUES}
TWIN_DRAGONS: Final = TRAIT_COUNTERS.add("twin_dragons")
MILITARY_DRAGONS: Final = TRAIT_COUNTERS.add("military_dragons")
NEEDS_SOK: Final = TRAIT_COUNTERS.add("needs_sok")
NEEDS_SPLIT: Final = TRAIT_COUNTERS.add("needs_split")
READINGS_DIFFER: Final = TRAIT_COUNTERS.add("readings_differ")


def _are_military_dragons(six: vec[i64], first: i64, second: i64) -> bool:
    # Civil tiles are listed first, so the first tile is military only if all are.
    return first == FULL_DRAGON and second == FULL_DRAGON and six[0] >= CIVIL_KINDS


def _add_tile(five: vec[i64], tile: i64, six: vec[i64]) -> None:
    """Fills `six` with `five` and one more tile, in listed order."""
    place: i64 = WAITING_HAND
    for index in range(i64(WAITING_HAND)):
        if five[index] <= tile:
            six[index] = five[index]
        else:
            six[index + 1] = five[index]
            place -= 1
    six[place] = tile


@final
class Scale:
    """Weighs hands by a game's `values`, where only the sorts of triplet in `triplets` count."""

    def __init__(self, values: Values, triplets: Collection[int]) -> None:
        #: For each sort of triplet, the sorts that count of those that it may be read as, and whether any do.
        self._read_as: Final = [[each for each in READ_AS[sort] if each in triplets] for sort in range(SORTS)]
        self.counted: Final = [bool(sorts) for sorts in self._read_as]
        #: They are two Full Dragons too, so they are never worth less than any others.
        self.military_dragons: Final[i64] = max(
            values.military_dragons, values.of_triplets(FULL_DRAGON, FULL_DRAGON)
        )
        #: The values laid out for speed: by the straight's value, and by the two triplets' sorts.
        self._straights: Final = vec[i64]([0] + [values.straights[value] for value in VALUES])
        self._pairs: Final = bits.zeros(SORTS * SORTS)
        for first in range(SORTS):
            for second in range(SORTS):
                worths = [
                    values.of_triplets(a, b) for a in self._read_as[first] for b in self._read_as[second]
                ]
                self._pairs[first * SORTS + second] = max([0, *worths])
        self._known_outs: Final[dict[int, HandMemo]] = {}

    def worth(self, six: vec[i64]) -> i64:
        """The worth of the best reading; 0 if the tiles do not win."""
        best = self._as_straight(six)
        for halving in range(i64(HALVINGS)):
            best = max(best, self._as_triplets(six, halving))
        return best

    def _as_straight(self, six: vec[i64]) -> i64:
        return self._straights[straight_in(six)]

    def _as_triplets(self, six: vec[i64], halving: i64) -> i64:
        first = first_triplet(six, halving)
        if first == NO_TRIPLET:
            return 0
        return self._as_sorts(six, first, second_triplet(six, halving))

    def _as_sorts(self, six: vec[i64], first: i64, second: i64) -> i64:
        if _are_military_dragons(six, first, second):
            return self.military_dragons
        return self._pairs[first * SORTS + second]

    def _readings(self, six: vec[i64]) -> list[tuple[i64, i64, i64]]:
        """Each way to read the tiles as two triplets that count: its halving, and the two sorts."""
        readings: list[tuple[i64, i64, i64]] = []
        for halving in range(i64(HALVINGS)):
            if self._as_triplets(six, halving) > 0:
                for first in self._read_as[first_triplet(six, halving)]:
                    for second in self._read_as[second_triplet(six, halving)]:
                        readings.append((halving, i64(first), i64(second)))
        return readings

    def has_triplet(self, six: vec[i64]) -> bool:
        for halving in range(i64(HALVINGS)):
            if self.counted[first_triplet(six, halving)] or self.counted[second_triplet(six, halving)]:
                return True
        return False

    def outs(self, five: vec[i64], least: i64) -> i64:
        """The kinds, as bits, with which five tiles are worth at least so much. Answers are remembered."""
        known = self._known_outs.get(least)
        if known is None:
            known = self._known_outs[least] = HandMemo()
        outs = known.recall(five)
        if outs == UNKNOWN:
            outs = 0
            six = bits.zeros(FULL_HAND)
            for tile in range(i64(KINDS)):
                _add_tile(five, tile, six)
                if self.worth(six) >= least:
                    outs |= bits.only(tile)
            known.remember(five, outs)
        return outs

    def traits(self, six: vec[i64]) -> i64:
        """What is true of a winning hand, as bits that are numbered by `TRAIT_COUNTERS`."""
        best, straight = self.worth(six), straight_in(six)
        traits: i64 = 0
        needs_sok = needs_split = straight == NO_STRAIGHT
        if straight != NO_STRAIGHT:
            traits |= bits.only(WITH_STRAIGHT[straight])
            if self._as_straight(six) < best:
                traits |= bits.only(READINGS_DIFFER)
        for _halving, first, second in self._readings(six):
            worth = self._as_sorts(six, first, second)
            needs_sok = needs_sok and (first in SOK or second in SOK)
            needs_split = needs_split and SPLIT in (first, second)
            if worth < best:
                traits |= bits.only(READINGS_DIFFER)
                continue
            traits |= bits.only(WITH_TRIPLET[first]) | bits.only(WITH_TRIPLET[second])
            if _are_military_dragons(six, first, second):
                traits |= bits.only(MILITARY_DRAGONS)
            elif first == second and first in DRAGONS:
                traits |= bits.only(TWIN_DRAGONS)
        if needs_sok:
            traits |= bits.only(NEEDS_SOK)
        if needs_split:
            traits |= bits.only(NEEDS_SPLIT)
        return traits

    # For tiles in any order

    def worth_of(self, kinds: Sequence[int]) -> int:
        return self.worth(vec[i64](sorted(kinds)))

    def traits_of(self, kinds: Sequence[int]) -> list[int]:
        return bits.listed(self.traits(vec[i64](sorted(kinds))))

    def reading(self, kinds: Sequence[int]) -> list[Group]:
        """The straight or the two triplets that make a winning hand worth most."""
        six = vec[i64](sorted(kinds))
        worth = self.worth(six)
        if self._as_straight(six) == worth:
            return [straight_named(straight_in(six))]
        halving, first, second = next(
            each for each in self._readings(six) if self._as_sorts(six, each[1], each[2]) == worth
        )
        one, other = halves(sorted(kinds))[halving]
        return [named(one, first), named(other, second)]

    def sorts_of(self, three: Kinds) -> list[int]:
        """The sorts that count, of which three tiles in listed order are a triplet."""
        return self._read_as[sort_of(three)]

    def named(self, three: Kinds) -> Group:
        """Three tiles in listed order under their triplet's name, by preference one that counts."""
        return named(three, (self.sorts_of(three) or READ_AS[sort_of(three)])[0])
