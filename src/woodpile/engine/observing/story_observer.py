"""The observer of a game that has none of its own."""

from __future__ import annotations

from typing import ClassVar, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.observing.bag import Bag
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame, Observer
from woodpile.engine.pack import HIDDEN
from woodpile.engine.state import State
from woodpile.engine.story import EVERYONE, Event, Lying, Places, hand_of, places_after, played_by, won_by

#: How far the sizes of the hands, and the carry, are counted.
_MOST_HELD: Final = 16
_MOST_CARRY: Final = 8


@mypyc_attr(allow_interpreted_subclasses=True)
class StoryObserver(Observer):
    """Makes a seat's observation from the events that it saw, so it suits any game and cannot leak.

    An observer that follows the state itself is several times faster.
    """

    reads_story: ClassVar[bool] = True

    def __init__(self, state: State, frame: Frame) -> None:
        super().__init__(state, frame)
        seats = int(state.seats)
        #: For each seat: where it knows the pieces to lie, and after how many events.
        self._places: Final[list[Places]] = [{} for _seat in range(seats)]
        self._followed: Final = [0] * seats
        #: How many events everybody's `played` has taken in.
        self._counted = 0
        self._bag: Final = Bag()

    def begin(self, dealt: vec[i64], dealer: i64, carry: i64) -> None:
        for seat in range(len(self._places)):
            self._places[seat], self._followed[seat] = {}, 0
        self._counted = 0
        super().begin(dealt, dealer, carry)

    def work_out_unseen(self, seat: i64) -> None:
        story, book = self.state.story, self.state.rules.book
        for event in story[self._counted :]:
            if event.audience == EVERYONE and _leaves_hand(event):
                for kind in event.kinds:
                    self.played[event.seat].add(bits.only(kind))
        seen = [event.seen_by(seat, book) for event in story[self._followed[seat] :]]
        self._places[seat] = places_after(seen, self._places[seat])
        self._counted = self._followed[seat] = len(story)
        self.unseen.become(self.pack)
        for pieces in self._places[seat].values():
            self.unseen.subtract(self._bag_of(pieces))

    def describe(self, seat: i64, out: BitWriter) -> None:
        places = self._places[seat].copy()
        seats = [int(self.at(place, seat)) for place in range(int(self.frame.places))]
        for other in seats:
            out.amount("held", len(places.get(hand_of(other), [])), _MOST_HELD)
        places.pop(hand_of(seat))
        self._put_places(out, "known", [places.pop(hand_of(other), []) for other in seats[1:]])
        self._put_places(out, "in trick", [places.pop(played_by(other), []) for other in seats])
        self._put_places(out, "won", [places.pop(won_by(other), []) for other in seats])
        for place in range(self.frame.places, self.room):
            for name in _places_of(int(self.at(place, seat))).values():
                places.pop(name, [])
        self._put_places(out, "on table", [[piece for pieces in places.values() for piece in pieces]])
        latest, made = self._moves_seen(seat)
        self._put_places(out, "last", [latest])
        for other in seats:
            for call in self.frame.calls:
                out.flag("said", (other, call) in made)
        out.amount("carry", self.state.carry, _MOST_CARRY)

    def describe_later(self, seat: i64, out: BitWriter) -> None:
        """Writes what `describe` has no room for: the seats and the calls that were added later."""
        places, made = self._places[seat], self._moves_seen(seat)[1]
        seats = [int(self.at(place, seat)) for place in range(int(self.room))]
        first = int(self.frame.places)
        for index in range(first, len(seats)):
            other = seats[index]
            out.amount(f"held +{index}", len(places.get(hand_of(other), [])), _MOST_HELD)
            for field, name in _places_of(other).items():
                self._put_places(out, f"{field} +{index}", [places.get(name, [])])
            for call in self.frame.calls:
                out.flag(f"said +{index}", (other, call) in made)
        for move in self.state.rules.book.moves:
            call = int(move.number)
            if not move.kinds and call not in self.frame.calls:
                for index, other in enumerate(seats):
                    suffix = "" if index < first else f" +{index}"
                    out.flag(f"said {move.text}{suffix}", (other, call) in made)

    def _moves_seen(self, seat: int) -> tuple[list[Lying], set[tuple[int, int]]]:
        """The pieces of the latest move, and the seat and the number of each move that was seen whole."""
        book = self.state.rules.book
        latest: list[Lying] = []
        made: set[tuple[int, int]] = set()
        for event in self.state.story:
            if event.move is not None:
                seen = event.seen_by(seat, book)
                latest = seen.lying()
                if seen is event:
                    made.add((event.seat, int(event.move.number)))
        return latest, made

    def _put_places(self, out: BitWriter, name: str, places: list[list[Lying]]) -> None:
        for pieces in places:
            self.put_bag(out, name, self._bag_of(pieces))

    def _bag_of(self, pieces: list[Lying]) -> Bag:
        """Those of the pieces that are known. The result is good until the next call."""
        self._bag.clear()
        for kind, _down in pieces:
            if kind != HIDDEN:
                self._bag.add(bits.only(kind))
        return self._bag


def _places_of(seat: int) -> dict[str, str]:
    """A seat's own places, by the fields that show them."""
    return {"known": hand_of(seat), "in trick": played_by(seat), "won": won_by(seat)}


def _leaves_hand(event: Event) -> bool:
    hand = hand_of(event.seat)
    return hand in event.sources and event.target != hand
