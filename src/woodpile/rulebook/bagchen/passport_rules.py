"""What a Bagchen player with a passport may lead.

1. Always: a lead with points, an unbeatable lead, mixed ministers, a set of sky above the people, or a lead
   that leaves only point tiles and pairs of mother and son.
2. With no chief other than point tiles: also any special combination, and any set of sky.
3. If those allow no lead, or only mixed ministers: also any set of earth.

There are more plays than a machine word has bits, so each set of plays is worked on a `word` at a time.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.hands import Hands
from woodpile.rulebook.bagchen import plays
from woodpile.rulebook.bagchen.plays import MOTHER, PACK, SON, TABLE, Throw

_COPIES: Final = vec[i64]([piece.copies for piece in PACK.pieces])
#: The pack has two mothers and two sons.
_MOTHERS_AND_SONS: Final = 4


@final
class Passport:
    """Keeps count of the tiles that have been played face up, and works out a passport holder's `leads`."""

    def __init__(self, hands: Hands) -> None:
        self._hands: Final = hands
        self._face_up: Final = bits.zeros(PACK.size)
        #: The rest of the pack, as one hand: all but the leader's tiles and those that were played face up.
        self._rest: Final = Hands(TABLE, seats=1)
        #: How many of the leader's tiles are not point tiles.
        self._plain_tiles: i64 = 0
        #: The set of plays that the three rules allow.
        self.leads: Final = bits.zeros(TABLE.words)

    def clear(self) -> None:
        for kind in range(len(self._face_up)):
            self._face_up[kind] = 0

    def see_play(self, play: i64) -> None:
        for index in range(TABLE.starts[play], TABLE.starts[play + 1]):
            self._face_up[TABLE.pieces[index]] += 1

    def work_out(self, seat: i64, throw: Throw) -> bool:
        """Fills `leads` for this seat's hand, and returns whether there is any."""
        self._count_tiles(seat, throw)
        has_chief = self._hands.held(seat) & plays.CHIEFS & ~throw.points != 0
        besides_ministers: i64 = 0
        for word in range(TABLE.words):
            held = self._held(seat, word, throw)
            allowed = plays.MIXED_MINISTERS[word] | plays.HIGH_SKY_SETS[word]
            if not has_chief:
                allowed |= plays.SPECIALS[word] | plays.SKY_SETS[word]
            allowed |= self._strong_among(held & ~allowed, word, seat, throw)
            self.leads[word] = held & allowed
            besides_ministers |= held & allowed & ~plays.MIXED_MINISTERS[word]
        if besides_ministers != 0:
            return True
        found: i64 = 0
        for word in range(TABLE.words):
            self.leads[word] |= self._held(seat, word, throw) & plays.EARTH_SETS[word]
            found |= self.leads[word]
        return found != 0

    def threats(self, play: i64, throw: Throw) -> i64:
        """How many plays from the rest of the pack would beat this one. Call it after `work_out`."""
        count: i64 = 0
        for word in range(TABLE.words):
            beaters = throw.beaters[play * TABLE.words + word] & self._rest.possible[word]
            if beaters != 0:
                count += bits.count(beaters)
        return count

    def _count_tiles(self, seat: i64, throw: Throw) -> None:
        hands = self._hands
        plain: i64 = 0
        for kind in range(hands.kinds):
            held = hands.count(seat, kind)
            self._rest.counts[kind] = _COPIES[kind] - self._face_up[kind] - held
            if not throw.is_point(kind):
                plain += held
        self._plain_tiles = plain
        self._rest.survey(seat=0)

    def _held(self, seat: i64, word: i64, throw: Throw) -> i64:
        """The plays that the seat could lead if it had no passport."""
        return self._hands.possible[seat * TABLE.words + word] & throw.leads[word]

    def _strong_among(self, candidates: i64, word: i64, seat: i64, throw: Throw) -> i64:
        """Those of some plays that have points, or leave only points, or cannot be beaten."""
        strong: i64 = 0
        while candidates != 0:
            member = bits.lowest(candidates)
            candidates &= candidates - 1  # Leaves out that lowest member.
            play = word * bits.WORD + member
            if (
                throw.worth[play] > 0
                or self._leaves_points(seat, play, throw)
                or self.threats(play, throw) == 0
            ):
                strong |= bits.only(member)
        return strong

    def _leaves_points(self, seat: i64, play: i64, throw: Throw) -> bool:
        """Whether a lead with no points leaves only point tiles and pairs of mother and son."""
        plain_left = self._plain_tiles - TABLE.size(play)
        if plain_left > _MOTHERS_AND_SONS or throw.points == plays.MOTHER_AND_SON:
            return plain_left == 0
        mothers, sons = self._hands.count(seat, MOTHER), self._hands.count(seat, SON)
        for index in range(TABLE.starts[play], TABLE.starts[play + 1]):
            if TABLE.pieces[index] == MOTHER:
                mothers -= 1
            elif TABLE.pieces[index] == SON:
                sons -= 1
        return mothers == sons and plain_left == mothers + sons
