"""What a seat knows in Bagchen."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine.observing.bag import Bag
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.state import NONE
from woodpile.engine.trick.observer import TrickObserver
from woodpile.rulebook.bagchen import plays
from woodpile.rulebook.bagchen.opening_rules import GIVING, PLAYING, TOSSING
from woodpile.rulebook.bagchen.rules import HAND, BagchenState


@final
class BagchenObserver(TrickObserver):
    def __init__(self, state: BagchenState, frame: Frame) -> None:
        super().__init__(state, frame, HAND)
        self._bagchen: Final = state
        self._before: Final = [Bag() for _ in range(4)]

    def apply(self, move: i64) -> None:
        state = self._bagchen
        seat = state.turn
        if state.phase in (TOSSING, GIVING):
            self._exchange(move)
            return
        if move == plays.ACCEPT:
            self.known[seat].one |= i64(1) << (plays.MOTHER + plays.SON - state.sought_with)
        elif move in (plays.SEEK_WITH_MOTHER, plays.SEEK_WITH_SON):
            self.known[seat].one |= i64(1) << state.spell(move).kinds[0]
        elif plays.CHARITY <= move < plays.REDEAL:
            self.downs[seat].add(i64(1) << ((move - plays.CHARITY) % self.kinds))
        super().apply(move)
        if state.size == 0 and state.singles != 0:
            self.known[state.leader].hold(state.hands, state.leader)

    def _exchange(self, move: i64) -> None:
        """A tile passes from hand to hand in the open."""
        hands = self.state.hands
        for seat in range(self.state.seats):
            self._before[seat].hold(hands, seat)
        super().apply(move)
        for seat in range(self.state.seats):
            for kind in range(self.kinds):
                if hands.count(seat, kind) > self._before[seat].count(kind):
                    self.known[seat].add(i64(1) << kind)
                elif hands.count(seat, kind) < self._before[seat].count(kind):
                    self.known[seat].remove(i64(1) << kind)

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
        out.which("phase", state.phase, GIVING + 1)
        out.put("points", points, self.kinds)
        out.amount("points held", self.hand.total(points), 4)
        out.amount("points unseen", self.unseen.total(points), 4)
        out.amount("jump", state.jump, 8)
        out.put("named", singles, self.kinds)
