"""The ways that the pieces went, and the one change that leads from any such account to any other.

Two legs that start from the same place can *trade* the pieces that they carry, if both pieces were there
when either leg started. See `tracing` for legs.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.pack import HIDDEN
from woodpile.engine.rng import Random
from woodpile.engine.sampling.tracing import NO_LEG, PACK, Trace

#: A trade that adds a fault is made once in so many tries, which lets `mend` out of dead ends.
_UPHILL: Final = 400
_NEVER: Final = 0
#: Half of all partners are drawn from so many legs on either side, since far ones seldom can trade.
_NEAR: Final = 12


@final
class Flow:
    """A *fault* is a leg whose label is not the piece that it is given, or a pair that is out of order."""

    def __init__(self, trace: Trace) -> None:
        count = len(trace.label)
        #: The piece on each leg: its label, or else that on the leg before.
        self.kind: Final = vec[i64](trace.label)
        self._label: Final = vec[i64](trace.label)
        self._before: Final = vec[i64](trace.before)
        self._after: Final = vec[i64]([NO_LEG] * count)
        self._starts: Final = vec[i64](trace.starts)
        self._ends: Final = vec[i64](trace.ends)
        self._lower: Final = vec[i64]([NO_LEG] * count)
        self._higher: Final = vec[i64]([NO_LEG] * count)
        by_place: dict[str, list[int]] = {}
        for leg, place in enumerate(trace.place):
            if place:
                by_place.setdefault(place, []).append(leg)
        #: The legs that can trade, place by place; and each one's index here, and its place's range.
        self._legs: Final = vec[i64]([leg for legs in by_place.values() for leg in legs])
        self._index: Final = bits.zeros(count)
        self._first: Final = bits.zeros(count)
        self._stop: Final = bits.zeros(count)
        self._dealt: Final = vec[i64](by_place[PACK])
        self._saved: Final = bits.zeros(count)
        #: The last trade's legs.
        self.traded_a: i64 = 0
        self.traded_b: i64 = 0
        self._link(trace, list(by_place.values()))

    def _link(self, trace: Trace, places: list[list[int]]) -> None:
        first = 0
        for legs in places:
            for index, leg in enumerate(legs):
                self._index[leg] = first + index
                self._first[leg] = first
                self._stop[leg] = first + len(legs)
            first += len(legs)
        for leg, before in enumerate(trace.before):
            if before != NO_LEG:
                self._after[before] = leg
                if self._label[leg] == HIDDEN:
                    self.kind[leg] = self.kind[before]
        for lower, higher in trace.in_order:
            self._higher[lower] = higher
            self._lower[higher] = lower

    def size(self) -> i64:
        return len(self._legs)

    def _disorder(self, leg: i64) -> i64:
        faults: i64 = 0
        if self._lower[leg] != NO_LEG and self.kind[self._lower[leg]] > self.kind[leg]:
            faults += 1
        if self._higher[leg] != NO_LEG and self.kind[self._higher[leg]] < self.kind[leg]:
            faults += 1
        return faults

    def _faults(self, leg: i64) -> i64:
        """The faults from `leg` up to the next label."""
        faults: i64 = 0
        while leg != NO_LEG:
            if self._label[leg] != HIDDEN:
                if self._label[leg] != self.kind[self._before[leg]]:
                    faults += 1
                break
            faults += self._disorder(leg)
            leg = self._after[leg]
        return faults

    def _give(self, leg: i64, before: i64) -> None:
        self._before[leg] = before
        self._after[before] = leg
        while leg != NO_LEG and self._label[leg] == HIDDEN:
            self.kind[leg] = self.kind[before]
            leg = self._after[leg]

    def retract(self) -> None:
        """Takes back the last trade."""
        self.exchange(self.traded_a, self.traded_b)

    def exchange(self, a: i64, b: i64) -> None:
        """Makes two legs trade their pieces, unchecked."""
        before = self._before[a]
        self._give(a, self._before[b])
        self._give(b, before)

    def alternatives(self, leg: i64, found: vec[i64]) -> i64:
        """Lists this unlabelled leg, and the later ones whose piece it could take, and counts them.

        This is only for a flow that `is_plain`, where no such trade makes a fault.
        """
        count: i64 = 0
        for index in range(self._index[leg], self._stop[leg]):
            other = self._legs[index]
            if self._label[other] == HIDDEN and self._ends[self._before[other]] < self._starts[leg]:
                found[count] = other
                count += 1
        return count

    def _trade(self, a: i64, rng: Random, odds: i64) -> bool:
        """Tries to trade `a` with a random partner, accepting each new fault one time in `odds`.

        Returns whether that changed any piece.
        """
        first, stop = self._first[a], self._stop[a]
        index = self._index[a] - _NEAR + rng.below(2 * _NEAR + 1)
        if stop - first <= 4 * _NEAR or rng.below(2) == 0:
            index = first + rng.below(stop - first)
        if index < first or index >= stop:
            return False
        b = self._legs[index]
        if self._ends[self._before[a]] >= self._starts[b] or self._ends[self._before[b]] >= self._starts[a]:
            return False
        alike = self.kind[self._before[a]] == self.kind[self._before[b]]
        self.traded_a, self.traded_b = a, b
        faults = self._faults(a) + self._faults(b)
        self.retract()  # a trade is its own inverse
        for _fault in range(self._faults(a) + self._faults(b) - faults):
            if odds == _NEVER or rng.below(odds) != 0:
                self.retract()
                return False
        return not alike

    def try_trade(self, rng: Random) -> bool:
        """Tries a random trade that adds no fault. Returns whether that changed any piece."""
        return self._trade(self._legs[rng.below(len(self._legs))], rng, _NEVER)

    def try_trade_before(self, leg: i64, rng: Random) -> bool:
        """Like `try_trade`, but mostly among the legs that start just before this one, and those that
        were dealt.
        """
        return self._trade(self._shortly_before(leg, rng), rng, _NEVER)

    def _shortly_before(self, leg: i64, rng: Random) -> i64:
        way = rng.below(4)
        if way > 0:
            leg -= rng.below(i64(_NEAR) << (2 * way - 2))
        if way == 0 or leg < self._dealt[0]:
            return self._dealt[rng.below(len(self._dealt))]
        return leg

    def force_trade(self, leg: i64, rng: Random) -> bool:
        """Makes a trade just before `leg` whatever faults it adds, and mends them.

        Where most pieces are seen again later, single trades that add no fault lead almost nowhere.
        """
        self.save(self._saved)
        if self._trade(self._shortly_before(leg, rng), rng, 1) and self.mend(rng, 4):
            return True
        self.undo_forced_trade()
        return False

    def undo_forced_trade(self) -> None:
        """Takes back the last `force_trade`, with all its mending."""
        self.restore(self._saved)

    def save(self, account: vec[i64]) -> None:
        """Writes down which leg follows which, in an array as long as `kind`."""
        for leg in self._legs:
            account[leg] = self._before[leg]

    def restore(self, account: vec[i64]) -> None:
        for leg in self._legs:
            if self._before[leg] != account[leg]:
                self._before[leg] = account[leg]
                self._after[account[leg]] = leg
        for leg in range(self._dealt[0], len(self.kind)):
            if self._label[leg] == HIDDEN:
                self.kind[leg] = self.kind[self._before[leg]]

    def mend(self, rng: Random, rounds: i64) -> bool:
        """Trades until there is no fault, for at most so many rounds. Returns whether it succeeded."""
        for _round in range(rounds):
            sound = True
            for leg in self._legs:
                if self._is_faulty(leg):
                    sound = False
                    for _try in range(60):
                        self._trade(self._near(leg, rng), rng, _UPHILL)
                        if not self._is_faulty(leg):
                            break
                        # The piece may first have to come within reach, by trades that no fault points to.
                        self.try_trade_before(leg, rng)
            if sound:
                return True
        return False

    def _is_faulty(self, leg: i64) -> bool:
        if self._label[leg] == HIDDEN:
            return self._disorder(leg) > 0
        return self._label[leg] != self.kind[self._before[leg]]

    def _near(self, leg: i64, rng: Random) -> i64:
        """`leg`, or one of the unlabelled legs that lead to it."""
        while self._label[self._before[leg]] == HIDDEN and rng.below(3) != 0:
            leg = self._before[leg]
        return leg

    def is_plain(self) -> bool:
        """Whether every piece went from the pack to one hand and at most once out of it.

        `redeal` alone then reaches every account, and all with the same chance.
        """
        for leg in self._legs:
            earlier = self._before[self._before[leg]]
            if self._lower[leg] != NO_LEG or (earlier != NO_LEG and self._before[earlier] != NO_LEG):
                return False
        return True

    def loose(self) -> vec[i64]:
        """The dealt legs whose pieces nothing that was seen bears on."""
        return vec[i64]([leg for leg in self._dealt if self._is_loose(leg)])

    def is_dealt(self, leg: i64) -> bool:
        return self._first[leg] == self._first[self._dealt[0]]

    def is_untouched(self, leg: i64, time: i64) -> bool:
        """Whether nothing was seen of a dealt leg, and nothing happened to it after this time."""
        return self._label[leg] == HIDDEN and self._after[leg] == NO_LEG and self._ends[leg] <= time

    def _is_loose(self, leg: i64) -> bool:
        while leg != NO_LEG:
            if self._label[leg] != HIDDEN or self._lower[leg] != NO_LEG or self._higher[leg] != NO_LEG:
                return False
            leg = self._after[leg]
        return True

    def redeal(self, loose: vec[i64], rng: Random) -> None:
        """Shuffles the pieces of the `loose` legs."""
        for index in range(1, len(loose)):
            self.exchange(loose[index], loose[rng.below(index + 1)])
