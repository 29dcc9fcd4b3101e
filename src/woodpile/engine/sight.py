"""All that one seat knows of a deal. This is the only door out of a `State`."""

from __future__ import annotations

from typing import Final, final

from woodpile.engine.ledger import Entry
from woodpile.engine.moves import Move
from woodpile.engine.observing.observer import Observer
from woodpile.engine.state import OVER
from woodpile.engine.story import Event, Places, places_after


@final
class Sight:
    """Plain data with no link to the deal. `seat` is `NO_SEAT` for a spectator.

    `events` are the story as this seat saw it, `public` is `State.public`, and `legal` has the seat's
    moves if it is to move. Payments are made in the open, so `chips` and `ledger` are everybody's.
    """

    def __init__(
        self,
        seat: int,
        dealer: int,
        carry: int,
        turn: int,
        events: list[Event],
        trail: list[int],
        public: dict[str, int],
        legal: list[Move],
        chips: list[int],
        ledger: list[Entry],
        ending: tuple[int, int, int] | None,
        observation: list[int],
    ) -> None:
        self.seat: Final = seat
        self.dealer: Final = dealer
        self.carry: Final = carry
        self.turn: Final = turn
        self.events: Final = events
        #: `State.outlook` before each step, and now.
        self.trail: Final = trail
        self.public: Final = public
        self.legal: Final = legal
        self.chips: Final = chips
        self.ledger: Final = ledger
        #: The winner, the next dealer and the next carry, once the deal is over.
        self.ending: Final = ending
        #: The words of the seat's row, from its game's `Observer`. A spectator has none.
        self.observation: Final = observation
        self._places: Places | None = None

    def places(self, known: Places | None = None, after: int = 0) -> Places:
        """The pieces in every place, which nobody may change. They may be `known` `after` so many events."""
        if self._places is None:
            self._places = places_after(self.events[after:], known)
        return self._places

    def has_moved(self) -> bool:
        """Whether the seat has made a move in this deal."""
        return any(event.move is not None and event.seat == self.seat for event in self.events)

    def __reduce__(self) -> tuple[object, ...]:
        start = (self.seat, self.dealer, self.carry, self.turn)
        return Sight, (
            *start,
            self.events,
            self.trail,
            self.public,
            self.legal,
            self.chips,
            self.ledger,
            self.ending,
            self.observation,
        )


def look(observer: Observer, seat: int) -> Sight:
    """What `seat` has seen of a told state. When a deal is over, everything is shown."""
    state = observer.state
    over = state.turn == OVER
    events = list(state.story) if over else [event.seen_by(seat, state.rules.book) for event in state.story]
    legal: list[Move] = []
    if seat >= 0 and state.turn == seat:
        legal = state.spell_all(state.legal())
    chips = state.ledger.chips()
    ending = (int(state.winner), int(state.next_dealer), int(state.next_carry)) if over else None
    ledger = list(state.ledger.entries)
    return Sight(
        seat,
        state.dealer,
        state.carry,
        state.turn,
        events,
        [*state.trail, state.outlook()],
        state.public(),
        legal,
        chips,
        ledger,
        ending,
        observer.row(seat) if seat >= 0 else [],
    )
