"""What a seat can work out about its hand in Ho-Hpai, Tok and Culin's game, as bits for the bots.

An "out" is a tile that would complete a hand. `docs/research.md` describes each field.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bag import Bag
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame, Observer
from woodpile.rulebook.ho_hpai.shared.hand_rules import HandState
from woodpile.rulebook.ho_hpai.shared.triplet_rules import FULL_HAND, WAITING_HAND, triplet
from woodpile.rulebook.ho_hpai.shared.winning_rules import ANY_WIN

#: The highest worth that a row tells apart.
_MOST_WORTH: Final = 8
#: For each of these numbers, a row shows the discards that leave at least so many unseen outs.
_OUT_LEVELS: Final = vec[i64]([1, 2, 3, 4, 6, 8])
#: A "rich" out makes a hand worth at least `_RICH`. A row shows them likewise, from one to so many.
_RICH: Final = 3
_MOST_RICH_OUTS: Final = 3


class HandObserver(Observer):
    """Writes the fields that the three games share."""

    def __init__(self, state: HandState, frame: Frame) -> None:
        super().__init__(state, frame)
        self._scale: Final = state.scale
        #: The tiles to weigh: the hand, with the last discard if that may be taken.
        self.weighed: Final = Bag()
        #: Those tiles in listed order, and for each the outs that discarding it would leave, as bits.
        self.six: Final = bits.zeros(FULL_HAND)
        self.outs: Final = bits.zeros(FULL_HAND)
        self._rich_outs: Final = bits.zeros(FULL_HAND)
        self._counts: Final = bits.zeros(FULL_HAND)
        self._five: Final = bits.zeros(WAITING_HAND)

    def put_prospects(self, out: BitWriter) -> None:
        """Writes what follows from discarding each of the `weighed` tiles, if there are six."""
        count: i64 = 0
        for kind in range(self.kinds):
            for _copy in range(self.weighed.count(kind)):
                self.six[count] = kind
                count += 1
        worth: i64 = 0
        spare: i64 = 0
        for place in range(i64(FULL_HAND)):
            self.outs[place] = self._rich_outs[place] = 0
        if count == FULL_HAND:
            worth, spare = self._scale.worth(self.six), self._discards_leaving_triplet()
            for place in range(i64(FULL_HAND)):
                self._find_outs(place)
        out.amount("worth", worth, _MOST_WORTH)
        self._count(self.outs, self.unseen)
        for least in _OUT_LEVELS:
            out.put("outs", self._discards_leaving(least), self.kinds)
        self._count(self._rich_outs, self.unseen)
        for least in range(1, _MOST_RICH_OUTS + 1):
            out.put("rich outs", self._discards_leaving(least), self.kinds)
        out.put("spare", spare, self.kinds)

    def waiting_for(self, tiles: Bag) -> i64:
        """The discards after which one of these tiles would win. Call it after `put_prospects`."""
        self._count(self.outs, tiles)
        return self._discards_leaving(1)

    def _find_outs(self, discarded: i64) -> None:
        """Works out the outs of the five tiles that are left without the one at this place."""
        for place in range(discarded):
            self._five[place] = self.six[place]
        for place in range(discarded, WAITING_HAND):
            self._five[place] = self.six[place + 1]
        self.outs[discarded] = self._scale.outs(self._five, ANY_WIN)
        self._rich_outs[discarded] = self._scale.outs(self._five, _RICH)

    def _count(self, outs: vec[i64], among: Bag) -> None:
        """Counts each discard's `outs` `among` some tiles."""
        counts = self._counts
        for place in range(i64(FULL_HAND)):
            counts[place] = among.total(outs[place])

    def _discards_leaving(self, least: i64) -> i64:
        """The kinds, as bits, whose discard leaves at `least` so many of the outs that were counted."""
        kinds: i64 = 0
        for place in range(i64(FULL_HAND)):
            # This shifts to all ones if there are enough. A branch here would often be mispredicted.
            kinds |= bits.only(self.six[place]) & ((least - 1 - self._counts[place]) >> 63)
        return kinds

    def _discards_leaving_triplet(self) -> i64:
        six, counted = self.six, self._scale.counted
        spare_places: i64 = 0
        for a in range(i64(FULL_HAND)):
            for b in range(a + 1, FULL_HAND):
                for c in range(b + 1, FULL_HAND):
                    if counted[triplet(six[a], six[b], six[c])]:
                        spare_places |= ~(bits.only(a) | bits.only(b) | bits.only(c))
        kinds: i64 = 0
        for place in range(i64(FULL_HAND)):
            if bits.contains(spare_places, place):
                kinds |= bits.only(six[place])
        return kinds
