"""What a seat knows, as a row of bits of one length for each game. `docs/research.md` names the fields."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from woodpile.engine.observing.bag import Bag
from woodpile.engine.observing.bit_writer import BitWriter, first_bits
from woodpile.engine.state import State

#: More words than any game's row has.
MOST_WORDS: Final = 96


@final
class Frame:
    """What observing needs from a game's options: the most seats that any allow, and their own bits."""

    def __init__(self, places: int, options: int, width: int) -> None:
        self.places: Final[i64] = places
        self.options: Final[i64] = options
        self.width: Final[i64] = width


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """Follows a state, which must be begun and moved through it, and writes rows of what one seat knows.

    It can read every secret of the state, so each field must be the seat's own or known to all; the twin
    test checks that. Fields with a part for each seat start with the seat that observes.
    """

    def __init__(self, state: State, frame: Frame) -> None:
        self.state: Final = state
        self.frame: Final = frame
        self.kinds: Final = state.hands.kinds
        self.pack: Final = Bag()
        for kind in state.rules.pieces:
            self.pack.add(i64(1) << kind)
        #: The pieces that do not lie face up.
        self.out: Final = Bag()
        #: By seat: the pieces that it played face up, those that it put face down, and those that were
        #: seen in its hand and not seen to leave. Places with no seat stay empty.
        self.played: Final = [Bag() for _ in range(int(frame.places))]
        self.downs: Final = [Bag() for _ in range(int(frame.places))]
        self.known: Final = [Bag() for _ in range(int(frame.places))]
        #: The hand of the seat whose row is being written, and the pieces that it cannot place.
        self.hand: Final = Bag()
        self.unseen: Final = Bag()
        copies = [piece.copies for piece in state.rules.pack.pieces]
        self._two: Final[i64] = _reach(copies, 2)
        self._three: Final[i64] = _reach(copies, 3)
        self._four: Final[i64] = _reach(copies, 4)

    # What a game extends

    def begin(self, dealt: vec[i64], dealer: i64, carry: i64) -> None:
        self.out.become(self.pack)
        for seat in range(self.state.seats):
            self.played[seat].clear()
            self.downs[seat].clear()
            self.known[seat].clear()
        self.state.begin(dealt, dealer, carry)

    def apply(self, move: i64) -> None:
        self.state.apply(move)

    def work_out_unseen(self, seat: i64) -> None:
        self.unseen.become(self.out)
        self.unseen.subtract(self.hand)
        self.unseen.subtract(self.downs[seat])

    def describe(self, seat: i64, out: BitWriter) -> None:
        """Writes the fields that follow those of every game."""

    # What all games share

    def write(self, seat: i64, out: BitWriter) -> None:
        """Writes a whole row."""
        self.hand.hold(self.state.hands, seat)
        self.work_out_unseen(seat)
        out.put("options", self.frame.options, self.frame.width)
        self.put_seat(out, "turn", self.state.turn, seat)
        self.put_seat(out, "dealer", self.state.dealer, seat)
        self.put_bag(out, "hand", self.hand)
        self.put_bag(out, "unseen", self.unseen)
        for place in range(self.frame.places):
            self.put_bag(out, "played", self.played[self.at(place, seat)])
        self.describe(seat, out)
        out.end_row()

    def row(self, seat: i64) -> list[int]:
        out = BitWriter(MOST_WORDS)
        self.write(seat, out)
        return [int(word) for word in out.words[: out.used]]

    def at(self, place: i64, seat: i64) -> i64:
        """The seat so many places after `seat`. A place beyond the seats stands for itself."""
        seats = self.state.seats
        if place >= seats:
            return place
        place += seat
        if place >= seats:
            place -= seats
        return place

    def lay_face_up(self, seat: i64, kind: i64) -> None:
        bit = i64(1) << kind
        self.played[seat].add(bit)
        self.known[seat].remove(bit)
        self.out.remove(bit)

    def put_seat(self, out: BitWriter, name: str, other: i64, seat: i64) -> None:
        """Writes where `other` sits from `seat`; nothing if it is negative."""
        if other >= 0:
            other -= seat
            if other < 0:
                other += self.state.seats
        out.which(name, other, self.frame.places)

    def put_seats(self, out: BitWriter, name: str, members: i64, seat: i64) -> None:
        """Writes a set of seats."""
        turned = members >> seat | (members & ((i64(1) << seat) - 1)) << (self.state.seats - seat)
        out.put(name, turned, self.frame.places)

    def put_amounts(self, out: BitWriter, name: str, amounts: vec[i64], width: i64, seat: i64) -> None:
        """Writes a number for each seat."""
        members: i64 = 0
        filled: i64 = 0
        for place in range(self.frame.places):
            if filled + width > 60:
                out.put(name, members, filled)
                members = filled = 0
            if place < self.state.seats:
                members |= first_bits(amounts[self.at(place, seat)], width) << filled
            filled += width
        out.put(name, members, filled)

    def put_bag(self, out: BitWriter, name: str, bag: Bag) -> None:
        out.put(name, bag.one | (bag.two & ((i64(1) << self._two) - 1)) << self.kinds, self.kinds + self._two)
        if self._three > 0:
            out.put(name, bag.three & ((i64(1) << self._three) - 1), self._three)
            out.put(name, bag.four & ((i64(1) << self._four) - 1), self._four)

    def put_known(self, out: BitWriter, seat: i64) -> None:
        for place in range(1, self.frame.places):
            self.put_bag(out, "known", self.known[self.at(place, seat)])


def _reach(copies: list[int], count: int) -> int:
    """How many kinds there are up to the last of which the pack has `count` copies."""
    return max([0] + [kind + 1 for kind, each in enumerate(copies) if each >= count])
