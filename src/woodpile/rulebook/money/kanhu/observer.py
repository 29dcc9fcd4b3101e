"""What a seat knows in the Kanhu family."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.trick.observer import TrickObserver
from woodpile.rulebook.money.kanhu.rules import KanhuState


@final
class KanhuObserver(TrickObserver):
    def __init__(self, state: KanhuState, frame: Frame) -> None:
        super().__init__(state, frame, min(30, len(state.rules.pieces) // 2))
        self._kanhu: Final = state

    def describe(self, seat: i64, out: BitWriter) -> None:
        super().describe(seat, out)
        tricks = self._kanhu.tricks
        most: i64 = 0
        for place in range(1, self.state.seats):
            most = max(most, tricks[self.at(place, seat)])
        out.amount("ahead", tricks[seat] - most, 8)
        out.amount("behind", most - tricks[seat], 8)
