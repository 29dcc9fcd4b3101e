"""What a seat knows in Moving Mice."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bag import Bag
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.pack import HIDDEN
from woodpile.engine.trick.observer import TrickObserver
from woodpile.rulebook.tien_gow.moving_mice.rules import MiceState
from woodpile.rulebook.tien_gow.shared.plays import HAND

_SET: Final = 32


@final
class MiceObserver(TrickObserver):
    """`played` and `downs` are those of this round."""

    def __init__(self, state: MiceState, frame: Frame) -> None:
        super().__init__(state, frame, HAND)
        self._mice: Final = state
        #: The two piles, oldest first, and then the trick, as everybody saw them: `HIDDEN` if face down.
        self._faces: Final = bits.zeros(3 * _SET)
        self._heights: Final = bits.zeros(3)
        self._pile: Final = Bag()

    def begin(self, dealt: vec[i64], dealer: i64, carry: i64) -> None:
        self._heights[0] = self._heights[1] = self._heights[2] = 0
        super().begin(dealt, dealer, carry)

    def _stack(self, pile: i64, face: i64) -> None:
        self._faces[pile * _SET + self._heights[pile]] = face
        self._heights[pile] += 1

    def apply(self, move: i64) -> None:
        mice = self._mice
        size, before = mice.size, mice.round
        if move >= mice.first_down:
            self._stack(2, HIDDEN)
        else:
            for index in range(self.table.starts[move], self.table.starts[move + 1]):
                self._stack(2, self.table.pieces[index])
        super().apply(move)
        if self._heights[2] == 2 * size:
            for index in range(2 * size):
                self._stack(mice.holder, self._faces[2 * _SET + index])
            self._heights[2] = 0
        if mice.round != before:
            for seat in range(mice.seats):
                self.played[seat].clear()
                self.downs[seat].clear()
                self.known[seat].clear()
                if before > 1:
                    self._pick_up(seat, mice.left)

    def _pick_up(self, seat: i64, count: i64) -> None:
        for index in range(self._heights[seat]):
            face = self._faces[seat * _SET + index]
            if index >= count:
                self._faces[seat * _SET + index - count] = face
            elif face != HIDDEN:
                self.known[seat].add(i64(1) << face)
                self.out.add(i64(1) << face)
        self._heights[seat] -= count

    def describe(self, seat: i64, out: BitWriter) -> None:
        super().describe(seat, out)
        self.put_known(out, seat)
        self.put_amounts(out, "pile", self._heights, _SET, seat)
        for place in range(self.state.seats):
            pile = self.at(place, seat)
            self._pile.clear()
            for index in range(min(self._heights[pile], i64(HAND))):
                if self._faces[pile * _SET + index] != HIDDEN:
                    self._pile.add(i64(1) << self._faces[pile * _SET + index])
            self.put_bag(out, "next hand", self._pile)
        out.amount("round", self._mice.round - 1, 2)
        out.amount("to go", self._mice.house.max_rounds - self._mice.round, 8)
