"""What a seat knows in Culin's game."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bag import Bag
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.state import NONE
from woodpile.rulebook.ho_hpai.culin.rules import CulinState
from woodpile.rulebook.ho_hpai.shared.hand_rules import WIN
from woodpile.rulebook.ho_hpai.shared.observer import HandObserver


@final
class CulinObserver(HandObserver):
    """Discards are face down, so `played` stays empty."""

    def __init__(self, state: CulinState, frame: Frame) -> None:
        super().__init__(state, frame)
        self._culin: Final = state
        #: Who discarded the tile at each place of the stock, or `NONE`.
        self._owners: Final = bits.zeros(32)
        self._coming: Final = Bag()

    def begin(self, dealt: vec[i64], dealer: i64, carry: i64) -> None:
        super().begin(dealt, dealer, carry)
        for place in range(32):
            self._owners[place] = NONE
        if self._culin.house.eye:
            self.out.remove(i64(1) << self._culin.stock[0])

    def apply(self, move: i64) -> None:
        if move < WIN:
            self._owners[self._culin.bottom & 31] = self.state.turn
            self.downs[self.state.turn].one |= i64(1) << move
        super().apply(move)

    def work_out_unseen(self, seat: i64) -> None:
        self.unseen.become(self.out)
        self.unseen.subtract(self.hand)

    def _draw_of(self, seat: i64, ahead: i64) -> i64:
        """The tile that a seat will draw after so many other draws of its own, if it put it there."""
        state = self._culin
        if state.turn < 0:
            return NONE
        wait = (seat - state.turn - i64(state.asked)) % state.seats
        place = state.top + wait + ahead * state.seats
        if place >= state.bottom or self._owners[place & 31] != seat:
            return NONE
        return state.stock[place & 31]

    def describe(self, seat: i64, out: BitWriter) -> None:
        state = self._culin
        self.weighed.become(self.hand)
        self.put_bag(out, "downs", self.downs[seat])
        out.flag("asking", state.asked)
        out.amount("to go", (state.house.max_turns - state.discards) // state.seats, 10)
        self.put_prospects(out)
        for ahead in range(3):
            out.which("coming", self._draw_of(seat, ahead), self.kinds)
        for ahead in range(3):
            self._coming.clear()
            if self._draw_of(seat, ahead) != NONE:
                self._coming.add(i64(1) << self._draw_of(seat, ahead))
            out.put("sure outs", self.waiting_for(self._coming), self.kinds)
