"""What a seat knows in the village game of Tien Gow."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.trick.observer import TrickObserver
from woodpile.rulebook.tien_gow.folk.rules import FolkState

#: The pack of thirty, dealt to three.
_LONGEST_HAND: Final = 10


@final
class FolkObserver(TrickObserver):
    """Adds who takes part, and the seat's own bid, to the fields of a game of tricks."""

    def __init__(self, state: FolkState, frame: Frame) -> None:
        super().__init__(state, frame, _LONGEST_HAND)
        self._folk: Final = state

    def describe(self, seat: i64, out: BitWriter) -> None:
        super().describe(seat, out)
        self.put_seats(out, "players", self._folk.players, seat)
        out.flag("asking", self._folk.bidding)
        out.flag("bid in", bits.contains(self._folk.bidders, seat))
