"""What a Bagchen player with a passport may lead."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.hands import Hands
from woodpile.rulebook.bagchen import plays
from woodpile.rulebook.bagchen.plays import MOTHER, PACK, SON, TABLE, Throw


@final
class Passport:
    """Keeps the tiles that have been played face up, and works out `leads`."""

    def __init__(self, hands: Hands) -> None:
        self._hands: Final = hands
        self.face_up: Final = bits.zeros(PACK.size)
        #: The rest of the pack, as the one hand of these.
        self._rest: Final = Hands(TABLE, 1)
        self._copies: Final = bits.zeros(PACK.size)
        for kind, piece in enumerate(PACK.pieces):
            self._copies[kind] = piece.copies
        #: The set of plays that rules 1 to 3 allow.
        self.leads: Final = bits.zeros(TABLE.words)

    def clear(self) -> None:
        for kind in range(len(self.face_up)):
            self.face_up[kind] = 0

    def work_out(self, seat: i64, throw: Throw) -> bool:
        """Fills `leads` for this seat's hand, and returns whether there is any."""
        hands, one = self._hands, i64(1)
        plain: i64 = 0
        for kind in range(hands.kinds):
            self._rest.counts[kind] = self._copies[kind] - self.face_up[kind] - hands.count(seat, kind)
            plain += hands.count(seat, kind) * (1 - ((throw.points >> kind) & 1))
        self._rest.survey(0)
        chiefless = hands.held(seat) & plays.CHIEFS & ~throw.points == 0
        others: i64 = 0
        for word in range(TABLE.words):
            held = hands.possible[seat * TABLE.words + word] & throw.leads[word]
            allowed = plays.MIXED_MINISTERS[word] | plays.HIGH_SKY_SETS[word]
            if chiefless:
                allowed |= plays.SPECIALS[word] | plays.SKY_SETS[word]
            doubtful = held & ~allowed
            while doubtful != 0:
                bit = bits.lowest(doubtful)
                doubtful &= doubtful - 1
                play = word * bits.WORD + bit
                if (
                    throw.worth[play] > 0
                    or self._leaves_points(seat, play, plain, throw)
                    or self.threats(play, throw) == 0
                ):
                    allowed |= one << bit
            self.leads[word] = held & allowed
            others |= held & allowed & ~plays.MIXED_MINISTERS[word]
        found: i64 = 0
        for word in range(TABLE.words):
            if others == 0:
                self.leads[word] |= (
                    hands.possible[seat * TABLE.words + word] & throw.leads[word] & plays.EARTH_SETS[word]
                )
            found |= self.leads[word]
        return found != 0

    def threats(self, play: i64, throw: Throw) -> i64:
        """How many plays from the rest of the pack would beat this one."""
        count: i64 = 0
        for word in range(TABLE.words):
            beaters = TABLE.beaters[play * TABLE.words + word] & throw.plain[word] & self._rest.possible[word]
            if beaters != 0:
                count += bits.count(beaters)
        return count

    def _leaves_points(self, seat: i64, play: i64, plain: i64, throw: Throw) -> bool:
        """Whether a lead with no points leaves only point tiles and pairs of mother and son."""
        left = plain - TABLE.size(play)
        if left > 4 or throw.points == plays.MOTHER_AND_SON:
            return left == 0
        mothers, sons = self._hands.count(seat, MOTHER), self._hands.count(seat, SON)
        for index in range(TABLE.starts[play], TABLE.starts[play + 1]):
            if TABLE.pieces[index] == MOTHER:
                mothers -= 1
            elif TABLE.pieces[index] == SON:
                sons -= 1
        return mothers == sons and left == mothers + sons
