"""What a seat knows in Ho-Hpai and Tok."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.state import NONE
from woodpile.rulebook.ho_hpai.classic.rules import DRAW, SHUFFLE, TAKE, HoHpaiState
from woodpile.rulebook.ho_hpai.shared.hand_rules import WIN
from woodpile.rulebook.ho_hpai.shared.observer import HandObserver


@final
class HoHpaiObserver(HandObserver):
    def __init__(self, state: HoHpaiState, frame: Frame) -> None:
        super().__init__(state, frame)
        self._ho: Final = state
        #: By seat: the discards that it did not take.
        self._spared: Final = bits.zeros(frame.places)

    def begin(self, dealt: vec[i64], dealer: i64, carry: i64) -> None:
        for seat in range(self.state.seats):
            self._spared[seat] = 0
        super().begin(dealt, dealer, carry)

    def apply(self, move: i64) -> None:
        state, one = self._ho, i64(1)
        if move < WIN:
            self.lay_face_up(state.turn, move)
        elif move == TAKE:
            self.known[state.turn].add(one << state.last)
            self.out.add(one << state.last)
        elif move == DRAW:
            self._spared[state.turn] |= one << state.last
        state.apply(move)
        if move >= SHUFFLE and not state.midway:
            self.out.become(self.pack)
            self.out.remove(one << state.last)
            for seat in range(state.seats):
                self._spared[seat] = 0

    def work_out_unseen(self, seat: i64) -> None:
        super().work_out_unseen(seat)
        for place in range(1, self.state.seats):
            self.unseen.subtract(self.known[self.at(place, seat)])

    def describe(self, seat: i64, out: BitWriter) -> None:
        state = self._ho
        last: i64 = NONE
        stock = state.bottom - state.top
        if state.midway:
            stock = 0
        self.weighed.become(self.hand)
        if state.fetching:
            last = state.last
            self.weighed.add(i64(1) << last)
        self.put_known(out, seat)
        for place in range(1, self.frame.places):
            out.put("spared", self._spared[self.at(place, seat)], self.kinds)
        out.which("last", last, self.kinds)
        out.flag("asking", state.fetching)
        out.flag("took", not state.fetching and state.taken != NONE)
        out.amount("stock", stock, 20)
        out.amount("to go", state.house.max_turns - state.discards, 12)
        out.amount("pot", state.pot // 2, 20)
        self.put_prospects(out)
        self._put_gain(out, last)

    def _put_gain(self, out: BitWriter, last: i64) -> None:
        """Writes the outs as the hand stands, and the most that any other discard would leave."""
        now: i64 = 0
        most: i64 = 0
        for place in range(6):
            outs = self.unseen.total(self._outs[place])
            if outs > 0 and self._six[place] == last:
                now = outs
            else:
                most = max(most, outs)
        out.amount("outs now", now, 10)
        out.amount("most outs", most, 10)
