"""What a seat knows in Ho-Hpai, Tok and Culin's game."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.bag import Bag
from woodpile.engine.observer import Frame, Observer
from woodpile.engine.sheet import Sheet
from woodpile.engine.state import NONE
from woodpile.games.ho_hpai.culin_rules import CulinState
from woodpile.games.ho_hpai.hand_rules import WIN, HandState
from woodpile.games.ho_hpai.rules import DRAW, SHUFFLE, TAKE, HoHpaiState
from woodpile.games.ho_hpai.winning_rules import triplet

#: The numbers of outs that a row tells apart.
_LEVELS: Final = vec[i64]([1, 2, 3, 4, 6, 8])
#: The least worth of a hand that wins well.
_RICH: Final = 3


class HandObserver(Observer):
    def __init__(self, state: HandState, frame: Frame) -> None:
        super().__init__(state, frame)
        self._game: Final = state
        self._six: Final = bits.zeros(6)
        self._five: Final = bits.zeros(5)
        #: For each place of the six: the kinds that would win in its stead, and those that would win well.
        self._outs: Final = bits.zeros(6)
        self._rich: Final = bits.zeros(6)
        #: The tiles that are weighed: the hand, with the last discard if it has five.
        self.weighed: Final = Bag()

    def put_prospects(self, sheet: Sheet) -> None:
        """Writes what follows from discarding each of the `weighed` tiles, if there are six."""
        count: i64 = 0
        for kind in range(self.kinds):
            for _copy in range(self.weighed.count(kind)):
                self._six[count] = kind
                count += 1
        worth: i64 = 0
        for place in range(6):
            self._outs[place] = self._rich[place] = 0
        if count == 6:
            worth = self._game.scale.worth(self._six)
            for place in range(6):
                self._weigh(place)
        sheet.amount("worth", worth, 8)
        for level in _LEVELS:
            sheet.put("outs", self._leaving(self._outs, self.unseen, level), self.kinds)
        for level in range(1, 4):
            sheet.put("rich outs", self._leaving(self._rich, self.unseen, level), self.kinds)
        sheet.put("spare", self._spare() if count == 6 else i64(0), self.kinds)

    def _weigh(self, place: i64) -> None:
        for index in range(5):
            self._five[index] = self._six[index + i64(index >= place)]
        self._outs[place] = self._game.scale.outs(self._five, 1)
        self._rich[place] = self._game.scale.outs(self._five, _RICH)

    def _leaving(self, outs: vec[i64], among: Bag, least: i64) -> i64:
        kinds: i64 = 0
        for place in range(6):
            if outs[place] != 0 and among.total(outs[place]) >= least:
                kinds |= i64(1) << self._six[place]
        return kinds

    def waiting_for(self, tiles: Bag) -> i64:
        """The discards after which one of these tiles would win. It follows `put_prospects`."""
        return self._leaving(self._outs, tiles, 1)

    def _spare(self) -> i64:
        """The discards that leave a triplet."""
        six, counted = self._six, self._game.scale.counted
        places: i64 = 0
        for a in range(4):
            for b in range(a + 1, 5):
                for c in range(b + 1, 6):
                    if counted[triplet(six[a], six[b], six[c])]:
                        places |= ~(i64(1) << a | i64(1) << b | i64(1) << c)
        kinds: i64 = 0
        for place in range(6):
            kinds |= (places >> place & 1) << six[place]
        return kinds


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

    def describe(self, seat: i64, sheet: Sheet) -> None:
        state = self._ho
        last: i64 = NONE
        stock = state.bottom - state.top
        if state.midway:
            stock = 0
        self.weighed.become(self.hand)
        if state.fetching:
            last = state.last
            self.weighed.add(i64(1) << last)
        self.put_known(sheet, seat)
        for place in range(1, self.frame.places):
            sheet.put("spared", self._spared[self.at(place, seat)], self.kinds)
        sheet.which("last", last, self.kinds)
        sheet.flag("asking", state.fetching)
        sheet.flag("took", not state.fetching and state.taken != NONE)
        sheet.amount("stock", stock, 20)
        sheet.amount("to go", state.house.max_turns - state.discards, 12)
        sheet.amount("pot", state.pot // 2, 20)
        self.put_prospects(sheet)
        self._put_gain(sheet, last)

    def _put_gain(self, sheet: Sheet, last: i64) -> None:
        """Writes the outs as the hand stands, and the most that any other discard would leave."""
        now: i64 = 0
        most: i64 = 0
        for place in range(6):
            outs = self.unseen.total(self._outs[place])
            if outs > 0 and self._six[place] == last:
                now = outs
            else:
                most = max(most, outs)
        sheet.amount("outs now", now, 10)
        sheet.amount("most outs", most, 10)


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

    def describe(self, seat: i64, sheet: Sheet) -> None:
        state = self._culin
        self.weighed.become(self.hand)
        self.put_bag(sheet, "downs", self.downs[seat])
        sheet.flag("asking", state.asked)
        sheet.amount("to go", (state.house.max_turns - state.discards) // state.seats, 10)
        self.put_prospects(sheet)
        for ahead in range(3):
            sheet.which("coming", self._draw_of(seat, ahead), self.kinds)
        for ahead in range(3):
            self._coming.clear()
            if self._draw_of(seat, ahead) != NONE:
                self._coming.add(i64(1) << self._draw_of(seat, ahead))
            sheet.put("sure outs", self.waiting_for(self._coming), self.kinds)
