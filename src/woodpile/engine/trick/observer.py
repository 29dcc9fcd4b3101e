"""Observers for games in which plays beat each other."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.limits import MOST_COPIES
from woodpile.engine.observing.bag import Bag
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame, Observer
from woodpile.engine.state import NONE, State
from woodpile.engine.trick.state import TrickState

#: What is noted of each seat, as sets of singles: those that would have beaten one that it did not beat, the
#: same for the last time alone, those that it led alone, and those that it played in combinations.
_SPARED: Final = 0
_SPARED_LAST: Final = 1
_LED: Final = 2
_COMBINED: Final = 3
_NOTES: Final = 4
#: The most pieces that the extras count.
_MOST_COUNTED: Final = 6


@mypyc_attr(allow_interpreted_subclasses=True)
class PlayObserver(Observer):
    """`allowed` is the set of plays that the options allow."""

    def __init__(self, state: State, frame: Frame, allowed: vec[i64]) -> None:
        super().__init__(state, frame)
        self.table: Final = state.rules.table
        self._allowed: Final = allowed
        self._singles: Final = (i64(1) << self.kinds) - 1
        self._notes: Final = bits.zeros(self.room * _NOTES)
        self._best: Final = Bag()

    def begin(self, dealt: vec[i64], dealer: i64, carry: i64) -> None:
        for index in range(self.state.seats * _NOTES):
            self._notes[index] = 0
        super().begin(dealt, dealer, carry)

    @final
    def see_play(self, play: i64, leads: bool) -> None:
        seat = self.state.turn
        for index in range(self.table.starts[play], self.table.starts[play + 1]):
            self.lay_face_up(seat, self.table.pieces[index])
        if play >= self.kinds:
            self._notes[seat * _NOTES + _COMBINED] |= self.table.needs[play * MOST_COPIES]
        elif leads:
            self._notes[seat * _NOTES + _LED] |= bits.only(play)

    @final
    def see_no_beat(self, best: i64) -> None:
        if 0 <= best < self.kinds:
            spared = self._beaters(best)
            self._notes[self.state.turn * _NOTES + _SPARED] |= spared
            self._notes[self.state.turn * _NOTES + _SPARED_LAST] = spared

    @final
    def _beaters(self, single: i64) -> i64:
        """The singles that beat one."""
        return self.table.beaters[single * self.table.words] & self._singles

    @final
    def _put_note(self, out: BitWriter, name: str, note: i64, seat: i64) -> None:
        out.put(name, self._notes[seat * _NOTES + note], self.kinds)

    @final
    def put_plays(self, out: BitWriter, best: i64, seat: i64) -> None:
        if best == NONE:
            self._best.clear()
        else:
            self._best.become_play(self.table, best)
        self.put_bag(out, "best", self._best)
        out.flag("best is safe", best != NONE and self._is_safe(best))
        for place in range(1, self.frame.places):
            self._put_note(out, "spared", _SPARED, self.at(place, seat))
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
                kinds = table.needs[play * MOST_COPIES]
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
        for word in range(words):
            beaters = self.table.beaters[play * words + word] & self._allowed[word]
            while beaters != 0:
                if self.unseen.makes(self.table, word * bits.WORD + bits.lowest(beaters)):
                    return False
                beaters &= beaters - 1
        return True

    @final
    def put_extras(self, out: BitWriter, best: i64, seat: i64) -> None:
        """Writes how the others have played, and how the seat's singles rank among those still in play."""
        for place in range(1, self.frame.places):
            self._put_note(out, "spared last", _SPARED_LAST, self.at(place, seat))
        for place in range(self.frame.places):
            self._put_note(out, "led", _LED, self.at(place, seat))
        for place in range(1, self.frame.places):
            self._put_note(out, "played combined", _COMBINED, self.at(place, seat))
        beating: i64 = 0
        threats: i64 = 0
        if 0 <= best < self.kinds:
            beating = self._beaters(best) & self.hand.one
            threats = self.unseen.total(self._beaters(best))
        out.put("beating", beating, self.kinds)
        out.amount("beating held", self.hand.total(beating), _MOST_COUNTED)
        out.amount("beating unseen", threats, _MOST_COUNTED)
        self._put_ranks(out)

    @final
    def _put_ranks(self, out: BitWriter) -> None:
        held = self.hand.one
        #: The singles that at most none, one, three and six unseen pieces beat.
        none: i64 = 0
        one: i64 = 0
        three: i64 = 0
        six: i64 = 0
        highest: i64 = 0
        above_some: i64 = 0
        left = held
        while left != 0:
            single = left & -left
            left ^= single
            beaters = self._beaters(bits.lowest(single))
            threats = self.unseen.total(beaters)
            none |= single & ((threats - 1) >> 63)
            one |= single & ((threats - 2) >> 63)
            three |= single & ((threats - 4) >> 63)
            six |= single & ((threats - 7) >> 63)
            highest |= single & (((beaters & held) - 1) >> 63)
            above_some |= beaters
        out.put("strong", one, self.kinds)
        out.put("strong", three, self.kinds)
        out.put("highest", highest, self.kinds)
        out.put("lowest", held & ~above_some, self.kinds)
        out.amount("strong held", self.hand.total(none), _MOST_COUNTED)
        out.amount("strong held", self.hand.total(one), _MOST_COUNTED)
        out.amount("strong held", self.hand.total(three), _MOST_COUNTED)
        out.amount("strong held", self.hand.total(six), _MOST_COUNTED)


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
            self.see_play(move, trick.size == 0)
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

    def touch(self) -> i64:
        trick, notes = self.trick, self._notes
        total = super().touch() + notes[0] + notes[len(notes) - 1] + self._best.four + self._widest
        return total + trick.tricks[0] + trick.following[0] + trick.downed

    def describe_extras(self, seat: i64, out: BitWriter) -> None:
        self.put_extras(out, self.trick.best, seat)

    def describe_later(self, seat: i64, out: BitWriter) -> None:
        """Writes the same for each seat that was added later."""
        trick = self.trick
        for place in range(self.frame.places, self.room):
            other = self.at(place, seat)
            self._put_note(out, f"spared +{place}", _SPARED, other)
            out.flag(f"holder +{place}", trick.size > 0 and trick.holder == other)
            out.flag(f"leader +{place}", trick.leader == other)
            out.amount(f"tricks +{place}", trick.tricks[other], self._longest)
