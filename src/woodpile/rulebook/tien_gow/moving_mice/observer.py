"""What a seat knows in Moving Mice."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bag import Bag
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.pack import HIDDEN
from woodpile.engine.trick.observer import TrickObserver
from woodpile.rulebook.tien_gow.moving_mice.piles import WHOLE_SET, Piles, TrickTiles
from woodpile.rulebook.tien_gow.moving_mice.rules import SEATS, STOCK_ROUND, MiceState
from woodpile.rulebook.tien_gow.shared.plays import HAND

#: Larger numbers of rounds played, and of rounds to go, look the same as these.
_MOST_ROUNDS_PLAYED: Final = 2
_MOST_ROUNDS_TO_GO: Final = 8


@final
class MiceObserver(TrickObserver):
    """Adds the piles and the round to the fields of a game of tricks.

    `played` and `downs` hold only the tiles of this round.
    """

    def __init__(self, state: MiceState, frame: Frame) -> None:
        super().__init__(state, frame, HAND)
        self._mice: Final = state
        #: The piles and the trick as everybody saw them: a tile that was put down is `HIDDEN`.
        self._seen_piles: Final = Piles(SEATS)
        self._seen_trick: Final = TrickTiles()
        self._next_hand: Final = Bag()

    def begin(self, dealt: vec[i64], dealer: i64, carry: i64) -> None:
        self._seen_piles.clear()
        self._seen_trick.clear()
        super().begin(dealt, dealer, carry)

    def apply(self, move: i64) -> None:
        mice = self._mice
        led, round_before = mice.size, mice.round
        if mice.is_down(move):
            self._seen_trick.add_down(HIDDEN, led)
        else:
            self._seen_trick.add_play(self.table, move)
        super().apply(move)
        trick_is_over = self._seen_trick.count == SEATS * led
        if trick_is_over:
            self._seen_piles.add_trick(mice.holder, self._seen_trick)
        if mice.round != round_before:
            for seat in range(mice.seats):
                self.played[seat].clear()
                self.downs[seat].clear()
                self.known[seat].clear()
                if mice.round > STOCK_ROUND:
                    self._pick_up(seat, mice.left)

    def _pick_up(self, seat: i64, count: i64) -> None:
        """Everybody knows the face-up tiles that a seat takes from its pile."""
        for place in range(count):
            tile = self._seen_piles.tile(seat, place)
            if tile != HIDDEN:
                self.known[seat].add(bits.only(tile))
                self.out.add(bits.only(tile))
        self._seen_piles.remove_oldest(seat, count)

    def describe(self, seat: i64, out: BitWriter) -> None:
        super().describe(seat, out)
        self.put_known(out, seat)
        self.put_amounts(out, "pile", self._seen_piles.heights, WHOLE_SET, seat)
        for place in range(self.state.seats):
            self._put_next_hand(out, self.at(place, seat))
        out.amount("round", self._mice.round - 1, _MOST_ROUNDS_PLAYED)
        out.amount("to go", self._mice.house.max_rounds - self._mice.round, _MOST_ROUNDS_TO_GO)

    def _put_next_hand(self, out: BitWriter, owner: i64) -> None:
        """Writes the face-up tiles among the oldest eight of a pile."""
        self._next_hand.clear()
        for place in range(min(self._seen_piles.heights[owner], i64(HAND))):
            tile = self._seen_piles.tile(owner, place)
            if tile != HIDDEN:
                self._next_hand.add(bits.only(tile))
        self.put_bag(out, "next hand", self._next_hand)
