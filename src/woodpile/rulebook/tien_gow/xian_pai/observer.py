"""What a seat knows in Xian Pai."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.trick.observer import TrickObserver
from woodpile.rulebook.tien_gow.shared.plays import HAND
from woodpile.rulebook.tien_gow.xian_pai.plays import COVER, LIFT, is_throw
from woodpile.rulebook.tien_gow.xian_pai.rules import XianState

#: A seat's larger number of covers, or of lifts, looks the same as this one.
_MOST_CALLS_SHOWN: Final = 3


@final
class XianObserver(TrickObserver):
    """Adds the covers and lifts to the fields of a game of tricks."""

    def __init__(self, state: XianState, frame: Frame) -> None:
        super().__init__(state, frame, HAND)
        self._xian: Final = state
        self._covers: Final = bits.zeros(state.seats)
        self._lifts: Final = bits.zeros(state.seats)

    def begin(self, dealt: vec[i64], dealer: i64, carry: i64) -> None:
        for seat in range(self.state.seats):
            self._covers[seat] = self._lifts[seat] = 0
        super().begin(dealt, dealer, carry)

    def apply(self, move: i64) -> None:
        seat = self.state.turn
        if is_throw(move):
            for kind in self.state.spell(move).kinds:
                self.lay_face_up(seat, kind)
        elif move == COVER:
            self._covers[seat] += 1
        elif move == LIFT:
            self._lifts[seat] += 1
        super().apply(move)

    def describe(self, seat: i64, out: BitWriter) -> None:
        super().describe(seat, out)
        out.flag("asking", self._xian.asking)
        out.flag("lifted", self._xian.lifted)
        self.put_amounts(out, "covers", self._covers, _MOST_CALLS_SHOWN, seat)
        self.put_amounts(out, "lifts", self._lifts, _MOST_CALLS_SHOWN, seat)
