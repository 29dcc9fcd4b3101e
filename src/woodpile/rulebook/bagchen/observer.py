"""What a seat knows in Bagchen, as bits for the bots. `docs/research.md` describes each field."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bag import Bag
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.state import NONE
from woodpile.engine.trick.observer import TrickObserver
from woodpile.rulebook.bagchen import plays
from woodpile.rulebook.bagchen.opening_rules import GIVING, PHASES, PLAYING, TOSSING
from woodpile.rulebook.bagchen.plays import HAND, POINT_TILES, SEATS
from woodpile.rulebook.bagchen.rules import BagchenState

#: The most points in a jump that a row tells apart.
_MOST_JUMP: Final = 8


@final
class BagchenObserver(TrickObserver):
    """Adds to the common trick's fields the point tiles, the jump, and the tiles that were shown."""

    def __init__(self, state: BagchenState, frame: Frame) -> None:
        super().__init__(state, frame, HAND)
        self._bagchen: Final = state
        #: Each hand as it was before a tile changed hands.
        self._before: Final = [Bag() for _ in range(SEATS)]

    def apply(self, move: i64) -> None:
        state = self._bagchen
        seat = state.turn
        if state.phase in (TOSSING, GIVING):
            self._exchange(move)
            return
        if move == plays.ACCEPT:
            self._see_in_hand(seat, state.wanted())
        elif move == plays.SEEK_WITH_MOTHER:
            self._see_in_hand(seat, plays.MOTHER)
        elif move == plays.SEEK_WITH_SON:
            self._see_in_hand(seat, plays.SON)
        elif plays.is_charity(move):
            self.downs[seat].add(bits.only(plays.charity_tile(move)))
        super().apply(move)
        if state.hand_is_shown():
            self.known[state.leader].hold(state.hands, state.leader)

    def _see_in_hand(self, seat: i64, kind: i64) -> None:
        """A tile that is shown may have been seen before, so it proves only that the seat has one."""
        self.known[seat].one |= bits.only(kind)

    def _exchange(self, move: i64) -> None:
        """A tile passes from hand to hand in the open."""
        hands = self.state.hands
        for seat in range(self.state.seats):
            self._before[seat].hold(hands, seat)
        super().apply(move)
        for seat in range(self.state.seats):
            for kind in range(self.kinds):
                if hands.count(seat, kind) > self._before[seat].count(kind):
                    self.known[seat].add(bits.only(kind))
                elif hands.count(seat, kind) < self._before[seat].count(kind):
                    self.known[seat].remove(bits.only(kind))

    def describe(self, seat: i64, out: BitWriter) -> None:
        super().describe(seat, out)
        state = self._bagchen
        points: i64 = 0
        singles: i64 = 0
        if state.point != NONE:
            points = state.throw.points
        if state.phase == PLAYING:
            singles = state.singles
        self.put_known(out, seat)
        out.which("phase", state.phase, PHASES)
        out.put("points", points, self.kinds)
        out.amount("points held", self.hand.total(points), POINT_TILES)
        out.amount("points unseen", self.unseen.total(points), POINT_TILES)
        out.amount("jump", state.jump, _MOST_JUMP)
        out.put("named", singles, self.kinds)
