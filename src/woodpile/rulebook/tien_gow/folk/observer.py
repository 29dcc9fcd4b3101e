"""What a seat knows in the village game of Tien Gow."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.trick.observer import TrickObserver
from woodpile.rulebook.tien_gow.folk.rules import FIRST_BID, LONGEST_HAND, FolkState


@final
class FolkObserver(TrickObserver):
    """Adds who takes part, and the seat's own bid, to the fields of a game of tricks."""

    def __init__(self, state: FolkState, frame: Frame) -> None:
        super().__init__(state, frame, LONGEST_HAND)
        self._folk: Final = state

    def apply(self, move: i64) -> None:
        if move < FIRST_BID:
            super().apply(move)
            return
        # A tile that is bid lies face down until all have bid, and is then known to be in its hand.
        folk = self._folk
        self.downs[folk.turn].add(bits.only(move - FIRST_BID))
        folk.apply(move)
        if not folk.bidding:
            for seat in range(folk.seats):
                self.known[seat].become(self.downs[seat])
                self.downs[seat].clear()

    def describe_later(self, seat: i64, out: BitWriter) -> None:
        super().describe_later(seat, out)
        if self._folk.house.bids_by_tile:
            self.put_known(out, seat)

    def describe(self, seat: i64, out: BitWriter) -> None:
        super().describe(seat, out)
        self.put_seats(out, "players", self._folk.players, seat)
        out.flag("asking", self._folk.bidding)
        out.flag("bid in", bits.contains(self._folk.bidders, seat))
