"""What a seat knows in Ho-Hpai, Tok and Culin's game."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bag import Bag
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame, Observer
from woodpile.rulebook.ho_hpai.shared.hand_rules import HandState
from woodpile.rulebook.ho_hpai.shared.winning_rules import triplet

#: The numbers of outs that a row tells apart.
_LEVELS: Final = vec[i64]([1, 2, 3, 4, 6, 8])
#: The least worth of a hand that wins well.
_RICH: Final = 3


class HandObserver(Observer):
    def __init__(self, state: HandState, frame: Frame) -> None:
        super().__init__(state, frame)
        self._game: Final = state
        self._six: Final = bits.zeros(6)
        self._five: Final = bits.zeros(5)
        #: For each place of the six: the kinds that would win in its stead, and those that would win well.
        self._outs: Final = bits.zeros(6)
        self._rich: Final = bits.zeros(6)
        #: The tiles that are weighed: the hand, with the last discard if it has five.
        self.weighed: Final = Bag()

    def put_prospects(self, out: BitWriter) -> None:
        """Writes what follows from discarding each of the `weighed` tiles, if there are six."""
        count: i64 = 0
        for kind in range(self.kinds):
            for _copy in range(self.weighed.count(kind)):
                self._six[count] = kind
                count += 1
        worth: i64 = 0
        for place in range(6):
            self._outs[place] = self._rich[place] = 0
        if count == 6:
            worth = self._game.scale.worth(self._six)
            for place in range(6):
                self._weigh(place)
        out.amount("worth", worth, 8)
        for level in _LEVELS:
            out.put("outs", self._leaving(self._outs, self.unseen, level), self.kinds)
        for level in range(1, 4):
            out.put("rich outs", self._leaving(self._rich, self.unseen, level), self.kinds)
        out.put("spare", self._spare() if count == 6 else i64(0), self.kinds)

    def _weigh(self, place: i64) -> None:
        for index in range(5):
            self._five[index] = self._six[index + i64(index >= place)]
        self._outs[place] = self._game.scale.outs(self._five, 1)
        self._rich[place] = self._game.scale.outs(self._five, _RICH)

    def _leaving(self, outs: vec[i64], among: Bag, least: i64) -> i64:
        kinds: i64 = 0
        for place in range(6):
            if outs[place] != 0 and among.total(outs[place]) >= least:
                kinds |= i64(1) << self._six[place]
        return kinds

    def waiting_for(self, tiles: Bag) -> i64:
        """The discards after which one of these tiles would win. It follows `put_prospects`."""
        return self._leaving(self._outs, tiles, 1)

    def _spare(self) -> i64:
        """The discards that leave a triplet."""
        six, counted = self._six, self._game.scale.counted
        places: i64 = 0
        for a in range(4):
            for b in range(a + 1, 5):
                for c in range(b + 1, 6):
                    if counted[triplet(six[a], six[b], six[c])]:
                        places |= ~(i64(1) << a | i64(1) << b | i64(1) << c)
        kinds: i64 = 0
        for place in range(6):
            kinds |= (places >> place & 1) << six[place]
        return kinds
