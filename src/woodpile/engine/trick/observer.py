"""Observers for games in which plays beat each other."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.hands import Hands
from woodpile.engine.observing.bag import Bag
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame, Observer
from woodpile.engine.state import NONE, State
from woodpile.engine.trick.state import TrickState


@mypyc_attr(allow_interpreted_subclasses=True)
class PlayObserver(Observer):
    """`allowed` is the set of plays that the options allow."""

    def __init__(self, state: State, frame: Frame, allowed: vec[i64]) -> None:
        super().__init__(state, frame)
        self.table: Final = state.rules.table
        self._allowed: Final = allowed
        self._singles: Final = (i64(1) << self.kinds) - 1
        #: By seat: the singles that would have beaten one that it did not beat.
        self._spared: Final = bits.zeros(self.room)
        #: The unseen pieces as one hand, and whether it is up to date.
        self._rest: Final = Hands(self.table, 1)
        self._surveyed = False
        self._best: Final = Bag()

    def begin(self, dealt: vec[i64], dealer: i64, carry: i64) -> None:
        for seat in range(self.state.seats):
            self._spared[seat] = 0
        super().begin(dealt, dealer, carry)

    @final
    def see_play(self, play: i64) -> None:
        for index in range(self.table.starts[play], self.table.starts[play + 1]):
            self.lay_face_up(self.state.turn, self.table.pieces[index])

    @final
    def see_no_beat(self, best: i64) -> None:
        if 0 <= best < self.kinds:
            self._spared[self.state.turn] |= self.table.beaters[best * self.table.words] & self._singles

    @final
    def put_plays(self, out: BitWriter, best: i64, seat: i64) -> None:
        self._surveyed = False
        self._best.clear()
        if best != NONE:
            for index in range(self.table.starts[best], self.table.starts[best + 1]):
                self._best.add(i64(1) << self.table.pieces[index])
        self.put_bag(out, "best", self._best)
        out.flag("best is safe", best != NONE and self._is_safe(best))
        for place in range(1, self.frame.places):
            out.put("spared", self._spared[self.at(place, seat)], self.kinds)
        self._put_strengths(out, seat)

    @final
    def _put_strengths(self, out: BitWriter, seat: i64) -> None:
        table = self.table
        combined: i64 = 0
        safely_combined: i64 = 0
        for word in range(table.words):
            held = self.state.hands.possible[seat * table.words + word] & self._allowed[word]
            if word == 0:
                out.put("safe", self._safe_among(held & self._singles), self.kinds)
                held &= ~self._singles
            while held != 0:
                play = word * bits.WORD + bits.lowest(held)
                held &= held - 1
                kinds: i64 = 0
                for index in range(table.starts[play], table.starts[play + 1]):
                    kinds |= i64(1) << table.pieces[index]
                combined |= kinds
                if kinds & ~safely_combined != 0 and self._is_safe(play):
                    safely_combined |= kinds
        out.put("combined", combined, self.kinds)
        out.put("safely combined", safely_combined, self.kinds)

    @final
    def _safe_among(self, singles: i64) -> i64:
        """Those of these singles of which `_is_safe` is true."""
        table, unseen = self.table, self.unseen.one
        safe: i64 = 0
        while singles != 0:
            single = singles & -singles
            singles ^= single
            threats = table.beaters[bits.lowest(single) * table.words] & unseen
            # This shifts to all ones if there is no threat. A branch here would often be mispredicted.
            safe |= single & ((threats - 1) >> 63)
        return safe

    @final
    def _is_safe(self, play: i64) -> bool:
        """Whether the unseen pieces make no play that ranks above this one."""
        words = self.table.words
        if play < self.kinds:
            return self.table.beaters[play * words] & self.unseen.one == 0
        if not self._surveyed:
            for kind in range(self.kinds):
                self._rest.counts[kind] = self.unseen.count(kind)
            self._rest.survey(0)
            self._surveyed = True
        for word in range(words):
            if self.table.beaters[play * words + word] & self._allowed[word] & self._rest.possible[word] != 0:
                return False
        return True


@mypyc_attr(allow_interpreted_subclasses=True)
class TrickObserver(PlayObserver):
    """`longest` is the largest hand under any options."""

    def __init__(self, state: TrickState, frame: Frame, longest: i64) -> None:
        super().__init__(state, frame, state.trick_rules.allowed)
        self.trick: Final = state
        self._longest: Final = longest
        self._widest: Final = min(longest, i64(9))

    def apply(self, move: i64) -> None:
        trick = self.trick
        if trick.is_down(move):
            self.see_no_beat(trick.best)
            if trick.trick_rules.open_downs:
                self.lay_face_up(trick.turn, move - trick.first_down)
            else:
                self.downs[trick.turn].add(i64(1) << (move - trick.first_down))
        elif self.table.is_play(move):
            self.see_play(move)
        trick.apply(move)

    def describe(self, seat: i64, out: BitWriter) -> None:
        trick = self.trick
        holder: i64 = NONE
        if trick.size > 0:
            holder = trick.holder
        self.put_bag(out, "downs", self.downs[seat])
        self.put_plays(out, trick.best, seat)
        self.put_seat(out, "holder", holder, seat)
        self.put_seat(out, "leader", trick.leader, seat)
        out.amount("size", trick.size, self._widest)
        out.amount("downed", trick.downed, self._widest - 1)
        out.amount("left", trick.left, self._longest)
        out.flag("last trick", trick.left == max(trick.size, i64(1)))
        self.put_amounts(out, "tricks", trick.tricks, self._longest, seat)

    def describe_later(self, seat: i64, out: BitWriter) -> None:
        """Writes the same for each seat that was added later."""
        trick = self.trick
        for place in range(self.frame.places, self.room):
            other = self.at(place, seat)
            out.put(f"spared +{place}", self._spared[other], self.kinds)
            out.flag(f"holder +{place}", trick.size > 0 and trick.holder == other)
            out.flag(f"leader +{place}", trick.leader == other)
            out.amount(f"tricks +{place}", trick.tricks[other], self._longest)
