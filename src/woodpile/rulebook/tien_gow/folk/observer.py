"""What a seat knows in the village game of Tien Gow."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.trick.observer import TrickObserver
from woodpile.rulebook.tien_gow.folk.rules import FolkState


@final
class FolkObserver(TrickObserver):
    def __init__(self, state: FolkState, frame: Frame) -> None:
        super().__init__(state, frame, 10)
        self._folk: Final = state

    def describe(self, seat: i64, out: BitWriter) -> None:
        super().describe(seat, out)
        self.put_seats(out, "players", self._folk.players, seat)
        out.flag("asking", self._folk.bidding)
        out.flag("bid in", (self._folk.bidders >> seat) & 1 == 1)
