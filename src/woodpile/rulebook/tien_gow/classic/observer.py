"""What a seat knows in Tien Gow."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.trick.observer import TrickObserver
from woodpile.rulebook.tien_gow.classic.rules import TienGowState
from woodpile.rulebook.tien_gow.shared.plays import HAND


@final
class TienGowObserver(TrickObserver):
    def __init__(self, state: TienGowState, frame: Frame) -> None:
        super().__init__(state, frame, HAND)

    def describe(self, seat: i64, out: BitWriter) -> None:
        super().describe(seat, out)
        out.amount("carry", self.state.carry, 6)
