"""What a seat knows in Tien Gow and its relatives."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.bag import Bag
from woodpile.engine.observer import Frame, Observer
from woodpile.engine.pack import HIDDEN
from woodpile.engine.sheet import Sheet
from woodpile.engine.state import NONE
from woodpile.engine.trick_observer import TrickObserver
from woodpile.games.tien_gow.folk_rules import FolkState
from woodpile.games.tien_gow.mice_rules import MiceState
from woodpile.games.tien_gow.nau_rules import NauState
from woodpile.games.tien_gow.rules import HAND, TienGowState
from woodpile.games.tien_gow.xian_rules import COVER, LIFT, THROW, XianState

_SET: Final = 32


@final
class TienGowObserver(TrickObserver):
    def __init__(self, state: TienGowState, frame: Frame) -> None:
        super().__init__(state, frame, HAND)

    def describe(self, seat: i64, sheet: Sheet) -> None:
        super().describe(seat, sheet)
        sheet.amount("carry", self.state.carry, 6)


@final
class FolkObserver(TrickObserver):
    def __init__(self, state: FolkState, frame: Frame) -> None:
        super().__init__(state, frame, 10)
        self._folk: Final = state

    def describe(self, seat: i64, sheet: Sheet) -> None:
        super().describe(seat, sheet)
        self.put_seats(sheet, "players", self._folk.players, seat)
        sheet.flag("asking", self._folk.bidding)
        sheet.flag("bid in", (self._folk.bidders >> seat) & 1 == 1)


@final
class XianObserver(TrickObserver):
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
        if THROW <= move < COVER:
            for kind in self.state.spell(move).kinds:
                self.lay_face_up(seat, kind)
        elif move == COVER:
            self._covers[seat] += 1
        elif move == LIFT:
            self._lifts[seat] += 1
        super().apply(move)

    def describe(self, seat: i64, sheet: Sheet) -> None:
        super().describe(seat, sheet)
        sheet.flag("asking", self._xian.asking)
        sheet.flag("lifted", self._xian.lifted)
        self.put_amounts(sheet, "covers", self._covers, 3, seat)
        self.put_amounts(sheet, "lifts", self._lifts, 3, seat)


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

    def describe(self, seat: i64, sheet: Sheet) -> None:
        super().describe(seat, sheet)
        self.put_known(sheet, seat)
        self.put_amounts(sheet, "pile", self._heights, _SET, seat)
        for place in range(self.state.seats):
            pile = self.at(place, seat)
            self._pile.clear()
            for index in range(min(self._heights[pile], i64(HAND))):
                if self._faces[pile * _SET + index] != HIDDEN:
                    self._pile.add(i64(1) << self._faces[pile * _SET + index])
            self.put_bag(sheet, "next hand", self._pile)
        sheet.amount("round", self._mice.round - 1, 2)
        sheet.amount("to go", self._mice.house.max_rounds - self._mice.round, 8)


@final
class NauObserver(Observer):
    def __init__(self, state: NauState, frame: Frame) -> None:
        super().__init__(state, frame)
        self._nau: Final = state

    def apply(self, move: i64) -> None:
        self.lay_face_up(self.state.turn, self.state.dealt[self._nau.drawn])
        super().apply(move)

    def describe(self, seat: i64, sheet: Sheet) -> None:
        led: i64 = NONE
        if self._nau.drawn % 2 == 1:
            led = self.state.dealt[self._nau.drawn - 1]
        sheet.which("last", led, self.kinds)
        self.put_amounts(sheet, "red pips", self._nau.reds, 54, seat)
