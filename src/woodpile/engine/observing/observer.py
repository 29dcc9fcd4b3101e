"""What a seat knows, as a row of bits of one length for each game. `docs/research.md` names the fields."""

from __future__ import annotations

from typing import ClassVar, Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.observing.bag import Bag
from woodpile.engine.observing.bit_writer import PACKED, WIDEST, BitWriter, first_bits
from woodpile.engine.state import State

#: A field that is the same in every row: its name, its bits and its width.
Constant = tuple[str, int, int]


@final
class Frame:
    """What an observer is told of its game's options.

    `places` is the most seats that the game was first published with, and `calls` are the numbers of the
    moves without pieces that it had then. `options` are the bits of its first options, and `later` has a
    field for each later option or value in force. With `extras`, rows end with `Observer.describe_extras`.
    """

    def __init__(
        self, places: int, calls: list[int], options: Constant, later: list[Constant], extras: bool
    ) -> None:
        self.places: Final[i64] = places
        self.calls: Final = calls
        self.extras: Final = extras
        parts = _parts(options)
        #: Nearly always all the options' bits fit here, which is quicker to write than the list of the rest.
        self.options: Final[i64] = parts[0][1]
        self.width: Final[i64] = parts[0][2]
        self.more_options: Final = parts[1:]
        self.later: Final = later
        #: How many words a row has, once an observer has measured that.
        self.words = 0


def _parts(field: Constant) -> list[Constant]:
    """A field of any width, in parts that a `BitWriter` takes."""
    name, members, width = field
    starts = range(0, max(width, 1), WIDEST)
    return [(name, (members >> start) % (1 << WIDEST), min(WIDEST, width - start)) for start in starts]


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """Follows a state, which must be begun and moved through it, and writes rows of what one seat knows.

    It can read every secret of the state, so each field must be the seat's own or known to all; the twin
    test checks that. Fields with a part for each seat start with the seat that observes.
    """

    #: Whether it needs a state that keeps its story.
    reads_story: ClassVar[bool] = False

    def __init__(self, state: State, frame: Frame) -> None:
        self.state: Final = state
        self.frame: Final = frame
        self.kinds: Final = state.hands.kinds
        #: How many entries to give anything that has one for each place or seat.
        self.room: Final = max(frame.places, state.seats)
        self.pack: Final = Bag()
        for kind in state.rules.pieces:
            self.pack.add(i64(1) << kind)
        #: The pieces that do not lie face up.
        self.out: Final = Bag()
        #: By seat: the pieces that it played face up, those that it put face down, and those that were
        #: seen in its hand and not seen to leave. Places with no seat stay empty.
        self.played: Final = [Bag() for _ in range(int(self.room))]
        self.downs: Final = [Bag() for _ in range(int(self.room))]
        self.known: Final = [Bag() for _ in range(int(self.room))]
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
        """Writes the fields that follow those of every game. No option may change their widths."""

    def describe_later(self, seat: i64, out: BitWriter) -> None:
        """Writes the fields that options which were added later call for, if any of those is in force."""

    def describe_extras(self, seat: i64, out: BitWriter) -> None:
        """Writes inputs that were added after the game was published, for the networks that ask for them."""

    # What all games share

    def touch(self) -> i64:
        """Reads a little from each part of the memory that a move needs, for a large `Batch`. The sum that
        it returns means nothing.
        """
        state, counts = self.state, self.state.hands.counts
        total = self.out.four + self.hand.four + self.unseen.four + self.known[max(state.turn, i64(0))].one
        total += state.hands.possible[0] + i64(state.choices.has(0))
        for index in range(0, i64(len(counts)), 8):
            total += counts[index]
        for seat in range(state.seats):
            total += self.played[seat].four + self.downs[seat].four
        return total

    @final
    def write(self, seat: i64, out: BitWriter) -> None:
        """Writes a whole row."""
        self.write_with(seat, out, self.frame.extras)

    @final
    def write_with(self, seat: i64, out: BitWriter, extras: bool) -> None:
        """The same, with the `extras` or without, whatever the frame says."""
        self.hand.hold(self.state.hands, seat)
        self.work_out_unseen(seat)
        frame = self.frame
        out.put("options", frame.options, frame.width)
        for name, members, width in frame.more_options:
            out.put(name, members, width)
        self.put_seat(out, "turn", self.state.turn, seat)
        self.put_seat(out, "dealer", self.state.dealer, seat)
        self.put_bag(out, "hand", self.hand)
        self.put_bag(out, "unseen", self.unseen)
        for place in range(self.frame.places):
            self.put_bag(out, "played", self.played[self.at(place, seat)])
        self.describe(seat, out)
        if self.room > frame.places or len(frame.later) > 0:
            self._write_later(seat, out)
        if extras:
            self.describe_extras(seat, out)
        out.end_row()

    @final
    def _write_later(self, seat: i64, out: BitWriter) -> None:
        for name, members, width in self.frame.later:
            out.put(name, members, width)
        for place in range(self.frame.places, self.room):
            other = self.at(place, seat)
            out.flag(f"turn +{place}", self.state.turn == other)
            out.flag(f"dealer +{place}", self.state.dealer == other)
            self.put_bag(out, f"played +{place}", self.played[other])
        self.describe_later(seat, out)

    def fields(self) -> dict[str, int]:
        """The name and the width of each field, in their order. The state must have begun."""
        out = BitWriter(0, describing=True)
        self.write(0, out)
        return out.fields

    def row(self, seat: i64) -> list[int]:
        """A seat's row, as words."""
        if self.frame.words == 0:
            self.frame.words = -(-sum(self.fields().values()) // PACKED)
        out = BitWriter(self.frame.words)
        self.write(seat, out)
        return [int(word) for word in out.words]

    @final
    def at(self, place: i64, seat: i64) -> i64:
        """The seat so many places after `seat`. A place beyond the seats stands for itself."""
        seats = self.state.seats
        if place >= seats:
            return place
        place += seat
        if place >= seats:
            place -= seats
        return place

    @final
    def lay_face_up(self, seat: i64, kind: i64) -> None:
        bit = i64(1) << kind
        self.played[seat].add(bit)
        self.known[seat].remove(bit)
        self.out.remove(bit)

    @final
    def put_seat(self, out: BitWriter, name: str, other: i64, seat: i64) -> None:
        """Writes where `other` sits from `seat`; nothing if it is negative, or beyond the places."""
        if other >= 0:
            other -= seat
            if other < 0:
                other += self.state.seats
            if other >= self.frame.places:
                other = -1
        out.which(name, other, self.frame.places)

    @final
    def put_seats(self, out: BitWriter, name: str, members: i64, seat: i64) -> None:
        """Writes a set of seats."""
        turned = members >> seat | (members & ((i64(1) << seat) - 1)) << (self.state.seats - seat)
        out.put(name, turned & bits.below(self.frame.places), self.frame.places)

    @final
    def put_amounts(self, out: BitWriter, name: str, amounts: vec[i64], width: i64, seat: i64) -> None:
        """Writes a number for each seat."""
        members: i64 = 0
        filled: i64 = 0
        for place in range(self.frame.places):
            if filled + width > WIDEST:
                out.put(name, members, filled)
                members = filled = 0
            if place < self.state.seats:
                members |= first_bits(amounts[self.at(place, seat)], width) << filled
            filled += width
        out.put(name, members, filled)

    @final
    def put_bag(self, out: BitWriter, name: str, bag: Bag) -> None:
        twos = bag.two & bits.below(self._two)
        if self.kinds + self._two <= WIDEST:
            out.put(name, bag.one | twos << self.kinds, self.kinds + self._two)
        else:
            out.put(name, bag.one, self.kinds)
            out.put(name, twos, self._two)
        if self._three > 0:
            out.put(name, bag.three & bits.below(self._three), self._three)
            out.put(name, bag.four & bits.below(self._four), self._four)

    @final
    def put_known(self, out: BitWriter, seat: i64) -> None:
        for place in range(1, self.frame.places):
            self.put_bag(out, "known", self.known[self.at(place, seat)])


def _reach(copies: list[int], count: int) -> int:
    """How many kinds there are up to the last of which the pack has `count` copies."""
    return max([0] + [kind + 1 for kind, each in enumerate(copies) if each >= count])
