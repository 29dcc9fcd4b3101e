"""The players' hands."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.moves import Move
from woodpile.engine.pack import Kinds
from woodpile.engine.plays import COUNTS, PlayTable
from woodpile.words import tr


@final
class Hands:
    """Each seat's count of every kind, and the set of plays that those pieces can make.

    Keeping that set up to date is what makes legal moves cheap: they are its overlap with another set.
    """

    def __init__(self, table: PlayTable, seats: int) -> None:
        self.kinds: Final[i64] = table.pack.size
        self.words: Final = table.words
        self.counts: Final = bits.zeros(seats * table.pack.size)
        self.possible: Final = bits.zeros(seats * table.words)
        #: The kinds of which a hand can have more than one, as bits.
        self.repeated: Final = table.repeated
        self._singles: Final = bits.below(table.pack.size)
        self._fits: Final = table.fits
        self._only_singles: Final = len(table.plays) == table.pack.size
        self._pack: Final = table.pack

    def fill(self, seat: i64, pieces: vec[i64], start: i64, stop: i64) -> None:
        """Replaces a hand with `pieces[start:stop]`."""
        base = seat * self.kinds
        counts = self.counts
        for index in range(base, base + self.kinds):
            counts[index] = 0
        for index in range(start, stop):
            counts[base + pieces[index]] += 1
        self.survey(seat)

    def survey(self, seat: i64) -> None:
        """Works out a hand's possible plays afresh from its counts."""
        base = seat * self.kinds
        words = self.words
        # Two words are worked out at a time, so that each count is read half as often.
        for word in range(0, words - 1, 2):
            first: i64 = -1
            second: i64 = -1
            for kind in range(self.kinds):
                index = (kind * COUNTS + self.counts[base + kind]) * words + word
                first &= self._fits[index]
                second &= self._fits[index + 1]
            self.possible[seat * words + word] = first
            self.possible[seat * words + word + 1] = second
        if words & 1 == 1:
            last: i64 = -1
            for kind in range(self.kinds):
                last &= self._fits[(kind * COUNTS + self.counts[base + kind] + 1) * words - 1]
            self.possible[(seat + 1) * words - 1] = last

    def remove(self, seat: i64, kind: i64) -> None:
        row = kind * COUNTS + bits.decrement(self.counts, seat * self.kinds + kind)
        words = self.words
        if words == 1:
            bits.keep(self.possible, seat, self._fits[row])
        else:
            bits.intersect(self.possible, seat * words, self._fits, row * words, words)

    def add(self, seat: i64, kind: i64) -> None:
        self.counts[seat * self.kinds + kind] += 1
        if self._only_singles:
            self.possible[seat] |= i64(1) << kind
        else:
            self.survey(seat)

    def held(self, seat: i64) -> i64:
        """The kinds in a hand, as bits: they are its single plays."""
        return self.possible[seat * self.words] & self._singles

    def count(self, seat: i64, kind: i64) -> i64:
        return self.counts[seat * self.kinds + kind]

    def lacks(self, seat: i64, move: Move) -> str:
        """Why the hand cannot supply a move's pieces; empty if it can."""
        for kind in move.kinds:
            values = {"piece": self._pack.name(kind), "code": self._pack.pieces[kind].code}
            if self.count(seat, kind) == 0:
                return tr("There is no {piece} ({code}) in the hand.", **values)
            if self.count(seat, kind) < move.kinds.count(kind):
                return tr("The hand has too few of {piece} ({code}).", **values)
        return ""

    def remove_all(self, seat: i64, move: Move) -> None:
        """Takes a move's pieces out of the hand."""
        for kind in move.kinds:
            self.remove(seat, kind)

    def pieces(self, seat: i64) -> Kinds:
        """A hand, in listed order."""
        return tuple([kind for kind in range(int(self.kinds)) for _ in range(self.count(seat, kind))])
