"""What a seat knows in Tien Gow."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.trick.observer import TrickObserver
from woodpile.rulebook.tien_gow.classic.rules import TienGowState
from woodpile.rulebook.tien_gow.shared.plays import HAND

#: A longer run of the banker's wins looks the same as one of this length.
_MOST_WINS_SHOWN: Final = 6


@final
class TienGowObserver(TrickObserver):
    """Adds the banker's run of wins to the fields of a game of tricks."""

    def __init__(self, state: TienGowState, frame: Frame) -> None:
        super().__init__(state, frame, HAND)

    def describe(self, seat: i64, out: BitWriter) -> None:
        super().describe(seat, out)
        out.amount("carry", self.state.carry, _MOST_WINS_SHOWN)
