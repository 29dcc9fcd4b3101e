"""What a seat knows in Culin's game, as bits for the bots. `docs/research.md` describes each field."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bag import Bag
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.state import NONE, OVER
from woodpile.rulebook.ho_hpai.culin.rules import CulinState
from woodpile.rulebook.ho_hpai.shared.hand_rules import DISCARD, is_discard
from woodpile.rulebook.ho_hpai.shared.observer import HandObserver

#: The highest number of rounds still to go that a row tells apart.
_MOST_ROUNDS: Final = 10
#: How many of a seat's next draws a row shows.
_DRAWS_AHEAD: Final = 3


@final
class CulinObserver(HandObserver):
    """Follows a seat's own discards along the row. All discards are face down, so `played` stays empty."""

    def __init__(self, state: CulinState, frame: Frame) -> None:
        super().__init__(state, frame)
        self._game: Final = state
        #: The seat's next draws, each `NONE` unless it is the seat's own discard.
        self._coming: Final = bits.zeros(_DRAWS_AHEAD)
        self._one_draw: Final = Bag()

    def begin(self, dealt: vec[i64], dealer: i64, carry: i64) -> None:
        super().begin(dealt, dealer, carry)
        if self._game.eye != NONE:
            self.out.remove(bits.only(self._game.eye))

    def apply(self, move: i64) -> None:
        if is_discard(move):
            # A tile may come round and be discarded again, so only its kind is noted.
            self.downs[self.state.turn].one |= bits.only(move - DISCARD)
        super().apply(move)

    def work_out_unseen(self, seat: i64) -> None:
        self.unseen.become(self.out)
        self.unseen.subtract(self.hand)

    def _draw_of(self, seat: i64, ahead: i64) -> i64:
        """The tile that a seat will draw after so many other draws of its own, if it put it there."""
        state = self._game
        if state.turn == OVER:
            return NONE
        next_to_draw = state.turn
        if state.asked:
            next_to_draw += 1
        place = state.stock.top + (seat - next_to_draw) % state.seats + ahead * state.seats
        if place >= state.stock.bottom or state.discarder_of(place) != seat:
            return NONE
        return state.stock.tile_at(place)

    def describe(self, seat: i64, out: BitWriter) -> None:
        state = self._game
        self.weighed.become(self.hand)
        self.put_bag(out, "downs", self.downs[seat])
        out.flag("asking", state.asked)
        out.amount("to go", (state.house.max_turns - state.discards) // state.seats, _MOST_ROUNDS)
        self.put_prospects(out)
        for ahead in range(i64(_DRAWS_AHEAD)):
            self._coming[ahead] = self._draw_of(seat, ahead)
            out.which("coming", self._coming[ahead], self.kinds)
        for tile in self._coming:
            self._one_draw.clear()
            if tile != NONE:
                self._one_draw.add(bits.only(tile))
            out.put("sure outs", self.waiting_for(self._one_draw), self.kinds)
