"""A collection of pieces, in the form that observations show."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.hands import Hands
from woodpile.engine.limits import MOST_COPIES
from woodpile.engine.plays import PlayTable


@final
class Bag:
    """The kinds of which there are at least one, two, three and four, each as bits."""

    def __init__(self) -> None:
        self.one: i64 = 0
        self.two: i64 = 0
        self.three: i64 = 0
        self.four: i64 = 0

    def clear(self) -> None:
        self.one = self.two = self.three = self.four = 0

    def become(self, other: Bag) -> None:
        self.one = other.one
        self.two = other.two
        self.three = other.three
        self.four = other.four

    def hold(self, hands: Hands, seat: i64) -> None:
        """Becomes a seat's hand."""
        self.one = hands.held(seat)
        left = self.one & hands.repeated
        two: i64 = 0
        three: i64 = 0
        four: i64 = 0
        while left != 0:
            bit = left & -left
            left ^= bit
            count = hands.count(seat, bits.lowest(bit))
            # A negative difference shifts to all ones. A branch here would often be mispredicted.
            two |= bit & ((1 - count) >> 63)
            three |= bit & ((2 - count) >> 63)
            four |= bit & ((3 - count) >> 63)
        self.two = two
        self.three = three
        self.four = four

    def become_play(self, table: PlayTable, play: i64) -> None:
        needs, start = table.needs, play * MOST_COPIES
        self.one = needs[start]
        self.two = needs[start + 1]
        self.three = needs[start + 2]
        self.four = needs[start + 3]

    def makes(self, table: PlayTable, play: i64) -> bool:
        """Whether it has all the pieces of a play."""
        needs, start = table.needs, play * MOST_COPIES
        lacking = needs[start] & ~self.one | needs[start + 1] & ~self.two
        return lacking | needs[start + 2] & ~self.three | needs[start + 3] & ~self.four == 0

    def add(self, kinds: i64) -> None:
        """Adds one piece of each of these kinds."""
        self.four |= self.three & kinds
        self.three |= self.two & kinds
        self.two |= self.one & kinds
        self.one |= kinds

    def remove(self, kinds: i64) -> None:
        """Removes one piece of each of these kinds, where there is one."""
        self.one = self.one & ~kinds | self.two
        self.two = self.two & ~kinds | self.three
        self.three = self.three & ~kinds | self.four
        self.four &= ~kinds

    def subtract(self, other: Bag) -> None:
        self.remove(other.one)
        self.remove(other.two)
        if other.three != 0:
            self.remove(other.three)
            self.remove(other.four)

    def count(self, kind: i64) -> i64:
        low = (self.one >> kind & 1) + (self.two >> kind & 1)
        return low + (self.three >> kind & 1) + (self.four >> kind & 1)

    def total(self, kinds: i64) -> i64:
        """How many pieces there are of these kinds."""
        low = bits.count(self.one & kinds) + bits.count(self.two & kinds)
        return low + bits.count(self.three & kinds) + bits.count(self.four & kinds)
