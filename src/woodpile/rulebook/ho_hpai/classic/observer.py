"""What a seat knows in Ho-Hpai, as bits for the bots. `docs/research.md` describes each field."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.state import NONE
from woodpile.rulebook.ho_hpai.classic.rules import DRAW, TAKE, HoHpaiState, is_shuffle
from woodpile.rulebook.ho_hpai.shared.hand_rules import DISCARD, is_discard
from woodpile.rulebook.ho_hpai.shared.observer import HandObserver
from woodpile.rulebook.ho_hpai.shared.triplet_rules import FULL_HAND

#: The highest numbers that a row tells apart: of tiles in the stock, of discards still to go, and of outs.
_MOST_STOCK: Final = 20
_MOST_TO_GO: Final = 12
_MOST_OUTS: Final = 10
#: The pot is shown in steps of so many chips, up to so many steps.
_POT_STEP: Final = 2
_MOST_POT_STEPS: Final = 20


class HoHpaiObserver(HandObserver):
    """Follows the open discards, and who took or left each one."""

    def __init__(self, state: HoHpaiState, frame: Frame) -> None:
        super().__init__(state, frame)
        self._game: Final = state
        #: By seat: the kinds of the discards that it did not take, as bits.
        self._spared: Final = bits.zeros(self.room)

    def pot(self) -> i64:
        """The chips in the pot. Ho-Hpai has none, but its rows have the field, as Tok's do."""
        return 0

    def begin(self, dealt: vec[i64], dealer: i64, carry: i64) -> None:
        self._forget_spared()
        super().begin(dealt, dealer, carry)

    def _forget_spared(self) -> None:
        for seat in range(self.state.seats):
            self._spared[seat] = 0

    def apply(self, move: i64) -> None:
        state = self._game
        if is_discard(move):
            self.lay_face_up(state.turn, move - DISCARD)
        elif move == TAKE:
            self.known[state.turn].add(bits.only(state.last))
            self.out.add(bits.only(state.last))
        elif move == DRAW:
            self._spared[state.turn] |= bits.only(state.last)
        state.apply(move)
        if is_shuffle(move) and not state.midway:
            # Only the last discard still lies face up.
            self.out.become(self.pack)
            self.out.remove(bits.only(state.last))
            self._forget_spared()

    def work_out_unseen(self, seat: i64) -> None:
        super().work_out_unseen(seat)
        for place in range(1, self.state.seats):
            self.unseen.subtract(self.known[self.at(place, seat)])

    def describe(self, seat: i64, out: BitWriter) -> None:
        state = self._game
        last: i64 = NONE
        stock = state.stock.size()
        if state.midway:
            stock = 0
        self.weighed.become(self.hand)
        if state.fetching:
            last = state.last
            self.weighed.add(bits.only(last))
        self.put_known(out, seat)
        for place in range(1, self.frame.places):
            out.put("spared", self._spared[self.at(place, seat)], self.kinds)
        out.which("last", last, self.kinds)
        out.flag("asking", state.fetching)
        out.flag("took", not state.fetching and state.taken != NONE)
        out.amount("stock", stock, _MOST_STOCK)
        out.amount("to go", state.house.max_turns - state.discards, _MOST_TO_GO)
        out.amount("pot", self.pot() // _POT_STEP, _MOST_POT_STEPS)
        self.put_prospects(out)
        self._put_gain(out, last)

    def _put_gain(self, out: BitWriter, last: i64) -> None:
        """Writes the outs as the hand stands, and the most that any other discard would leave."""
        now: i64 = 0
        most: i64 = 0
        for place in range(i64(FULL_HAND)):
            outs = self.unseen.total(self.outs[place])
            if outs > 0 and self.six[place] == last:
                now = outs
            else:
                most = max(most, outs)
        out.amount("outs now", now, _MOST_OUTS)
        out.amount("most outs", most, _MOST_OUTS)
