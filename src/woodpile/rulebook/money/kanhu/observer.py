"""What a seat knows in the Kanhu family."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.trick.observer import TrickObserver
from woodpile.rulebook.money.kanhu.plays import LONGEST_HAND
from woodpile.rulebook.money.kanhu.rules import KanhuState

#: Being more tricks ahead, or behind, looks the same as this many.
_WIDEST_GAP_SHOWN: Final = 8


@final
class KanhuObserver(TrickObserver):
    """Adds how far the seat is ahead of the best of the others, or behind, to a trick game's fields."""

    def __init__(self, state: KanhuState, frame: Frame) -> None:
        half_the_pack = len(state.rules.pieces) // 2
        super().__init__(state, frame, min(LONGEST_HAND, half_the_pack))
        self._kanhu: Final = state

    def describe(self, seat: i64, out: BitWriter) -> None:
        super().describe(seat, out)
        tricks = self._kanhu.tricks
        most: i64 = 0
        for place in range(1, self.state.seats):
            most = max(most, tricks[self.at(place, seat)])
        out.amount("ahead", tricks[seat] - most, _WIDEST_GAP_SHOWN)
        out.amount("behind", most - tricks[seat], _WIDEST_GAP_SHOWN)
