"""What a seat knows in Madiao."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.authoring import BitWriter, Frame, TrickObserver, bits
from woodpile.rulebook.money.madiao.plays import HAND, SEATS, TOPS
from woodpile.rulebook.money.madiao.rules import MadiaoState

_MOST_TOPS: Final[i64] = bits.count(TOPS)


@final
class MadiaoObserver(TrickObserver):
    """Adds the upcard, and the cards with which each seat has won, to a trick game's fields."""

    def __init__(self, state: MadiaoState, frame: Frame) -> None:
        super().__init__(state, frame, HAND)
        self._madiao: Final = state

    def begin(self, dealt: vec[i64], dealer: i64, carry: i64) -> None:
        super().begin(dealt, dealer, carry)
        self.out.remove(bits.only(self._madiao.upcard))

    def describe(self, seat: i64, out: BitWriter) -> None:
        super().describe(seat, out)
        madiao = self._madiao
        out.which("upcard", madiao.upcard, self.kinds)
        for place in range(i64(SEATS)):
            out.put("winning", madiao.winning[self.at(place, seat)], self.kinds)
        for place in range(i64(SEATS)):
            out.amount("tops won", bits.count(madiao.winning[self.at(place, seat)] & madiao.tops), _MOST_TOPS)
        out.amount("tops held", bits.count(self.hand.one & madiao.tops), _MOST_TOPS)
        out.flag("asking", madiao.asking)
