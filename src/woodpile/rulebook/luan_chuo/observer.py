"""What a seat knows in Luan Chuo."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.state import NONE
from woodpile.engine.trick.observer import PlayObserver
from woodpile.rulebook.luan_chuo.plays import HARD, PASS, TABLE
from woodpile.rulebook.luan_chuo.rules import DECLARING, TALON, LuanState

_EVERY_PLAY: Final = TABLE.select(range(len(TABLE.plays)))


@final
class LuanObserver(PlayObserver):
    def __init__(self, state: LuanState, frame: Frame) -> None:
        super().__init__(state, frame, _EVERY_PLAY)
        self._luan: Final = state
        self._numbers: Final = bits.zeros(state.seats)

    def apply(self, move: i64) -> None:
        if move < PASS:
            self.see_play(move)
        elif move == PASS:
            self.see_no_beat(self._luan.best)
        super().apply(move)

    def work_out_unseen(self, seat: i64) -> None:
        super().work_out_unseen(seat)
        if self._luan.phase != TALON:
            for _copy in range(4):
                self.unseen.remove(HARD)

    def describe(self, seat: i64, out: BitWriter) -> None:
        state = self._luan
        holder: i64 = NONE
        if state.best != NONE:
            holder = state.holder
        self.put_plays(out, state.best, seat)
        self.put_seat(out, "holder", holder, seat)
        out.which("phase", state.phase, DECLARING + 1)
        self.put_amounts(out, "factor", state.factor, 6, seat)
        for other in range(state.seats):
            self._numbers[other] = state.cards[other] - state.house.target + 17
        self.put_amounts(out, "cards won", self._numbers, 30, seat)
        for other in range(state.seats):
            self._numbers[other] = 0
            for kind in range(self.kinds):
                self._numbers[other] += state.hands.count(other, kind)
        self.put_amounts(out, "cards held", self._numbers, 30, seat)
