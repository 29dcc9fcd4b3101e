"""What a seat knows in Luan Chuo, as bits for the bots. `docs/research.md` describes each field."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.state import NONE
from woodpile.engine.trick.observer import PlayObserver
from woodpile.rulebook.luan_chuo.plays import COPIES, HARD, PASS, TABLE
from woodpile.rulebook.luan_chuo.rules import PHASES, TALON, LuanState

#: The highest numbers that a row tells apart: of a seat's factor, and of the cards that it has won or holds.
_MOST_FACTOR: Final = 6
_MOST_CARDS: Final = 30
#: Cards won are shown relative to the target: reaching it sets so many bits, whatever it is.
_AT_TARGET: Final = 17


@final
class LuanObserver(PlayObserver):
    """Adds to the fields on plays each seat's factor, cards won and cards held."""

    def __init__(self, state: LuanState, frame: Frame) -> None:
        super().__init__(state, frame, state.rules.allowed)
        self._luan: Final = state
        #: Room for a number for each seat.
        self._numbers: Final = bits.zeros(state.seats)

    def apply(self, move: i64) -> None:
        if TABLE.is_play(move):
            self.see_play(move, self._luan.best == NONE)
        elif move == PASS:
            self.see_no_beat(self._luan.best)
        super().apply(move)

    def work_out_unseen(self, seat: i64) -> None:
        super().work_out_unseen(seat)
        if self._luan.phase != TALON:
            # All the hard cards count as laid out.
            for _copy in range(COPIES):
                self.unseen.remove(HARD)

    def describe_extras(self, seat: i64, out: BitWriter) -> None:
        self.put_extras(out, self._luan.best, seat)

    def describe(self, seat: i64, out: BitWriter) -> None:
        state = self._luan
        holder: i64 = NONE
        if state.best != NONE:
            holder = state.holder
        self.put_plays(out, state.best, seat)
        self.put_seat(out, "holder", holder, seat)
        out.which("phase", state.phase, PHASES)
        self.put_amounts(out, "factor", state.factor, _MOST_FACTOR, seat)
        for other in range(state.seats):
            self._numbers[other] = state.cards[other] - state.house.target + _AT_TARGET
        self.put_amounts(out, "cards won", self._numbers, _MOST_CARDS, seat)
        for other in range(state.seats):
            self._numbers[other] = 0
            for kind in range(self.kinds):
                self._numbers[other] += state.hands.count(other, kind)
        self.put_amounts(out, "cards held", self._numbers, _MOST_CARDS, seat)
