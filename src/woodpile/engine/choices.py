"""The legal moves of one turn."""

from __future__ import annotations

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.moves import Move


@final
class Choices:
    """Move numbers, in spans of up to a word of bits each, so that picking one needs no list of all."""

    def __init__(self, spans: int) -> None:
        self.count: i64 = 0
        self._used: i64 = 0
        #: For each span: the move of its bit 0, its bits, and `count` before it was added.
        self._spans = bits.zeros(3 * spans)

    def clear(self) -> None:
        self.count = self._used = 0

    def add(self, move: i64) -> None:
        self._add_span(move, 1, 1)

    def add_bits(self, first: i64, members: i64) -> None:
        """Adds the move `first` + n for each bit n of `members`."""
        self._add_span(first, members, bits.count(members))

    def add_overlap(self, one: vec[i64], start: i64, other: vec[i64], other_start: i64, words: i64) -> None:
        """Adds the moves that are in both of two sets of so many `words`."""
        for word in range(words):
            members = one[start + word] & other[other_start + word]
            if members != 0:
                self.add_bits(word * bits.WORD, members)

    def _add_span(self, first: i64, members: i64, size: i64) -> None:
        used, before = self._used, self.count
        self._used = used + 3
        self.count = before + size
        if used == len(self._spans):
            self._make_room()
        spans = self._spans
        spans[used] = first
        spans[used + 1] = members
        spans[used + 2] = before

    def _make_room(self) -> None:
        self._spans = vec[i64](list(self._spans) + list(self._spans))

    def pick(self, index: i64) -> i64:
        """The move at this place in the order of adding."""
        span = self._used - 3
        while self._spans[span + 2] > index:
            span -= 3
        return self._spans[span] + bits.nth(self._spans[span + 1], index - self._spans[span + 2])

    def has(self, move: i64) -> bool:
        for span in range(0, self._used, 3):
            bit = move - self._spans[span]
            if 0 <= bit < bits.WORD and (self._spans[span + 1] >> bit) & 1 == 1:
                return True
        return False

    def mark(self, words: vec[i64], start: i64) -> None:
        """Sets each move's bit in the row of a `BitWriter`'s form that begins at `words[start]`."""
        for span in range(0, self._used, 3):
            members = self._spans[span + 1]
            word = start + (self._spans[span] >> 5)
            shift = self._spans[span] & 31
            while members != 0:
                words[word] |= (members & (i64(0xFFFFFFFF) >> shift)) << shift
                members >>= 32 - shift
                shift = 0
                word += 1

    def write(self, moves: vec[i64]) -> i64:
        """Lists them at the start of `moves`, and returns how many there are."""
        index: i64 = 0
        for span in range(0, self._used, 3):
            members = self._spans[span + 1]
            while members != 0:
                moves[index] = self._spans[span] + bits.lowest(members)
                index += 1
                members &= members - 1
        return index

    def among(self, moves: list[Move]) -> list[Move]:
        """The chosen ones of a game's `moves`."""
        # A slice is the quickest way to a list of a given length. Only chance offers a move more than once.
        chosen = moves[: self.count]
        if len(chosen) < self.count:
            chosen = [moves[0]] * self.count
        index: i64 = 0
        for span in range(0, self._used, 3):
            first = self._spans[span]
            members = self._spans[span + 1]
            while members != 0:
                chosen[index] = moves[first + bits.lowest(members)]
                index += 1
                members &= members - 1
        return chosen
