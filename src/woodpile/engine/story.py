"""What happens in a deal, as events that each say who may see them.

A seat's view, the table's picture, its animation and its narration are all made from these.
"""

from __future__ import annotations

from typing import Any, Final, final

from woodpile.engine.moves import Move, MoveBook
from woodpile.engine.pack import HIDDEN, Kinds

#: Audiences, besides a single seat.
EVERYONE: Final = -1
NOBODY: Final = -2
#: The audience of what `Event.seen_by` leaves of a secret.
_VEILED: Final = -3

#: The seat of an event that is no player's doing.
NO_SEAT: Final = -1

#: The place of the pieces that were not dealt.
STOCK: Final = "stock"

#: A piece in a place: its kind, and whether it lies face down.
Lying = tuple[int, bool]
Places = dict[str, list[Lying]]


def hand_of(seat: int) -> str:
    return f"hand{seat}"


def played_by(seat: int) -> str:
    """The place of a seat's pieces in the trick."""
    return f"played{seat}"


def won_by(seat: int) -> str:
    """The place of the pieces that a seat has won."""
    return f"won{seat}"


#: How an event takes pieces from a place: those that it names, the oldest, or all there are.
NAMED: Final = 0
OLDEST: Final = 1
ALL: Final = 2
#: Like `ALL`, with each source's pieces put in listed order.
ALL_SORTED: Final = 3


@final
class Event:
    """One thing that happened. Rules make them through a `Narrator`.

    `kind` sets its pace on the table: "deal", "lead", "beat", "down", "trick", "fetch", "discard", "clear",
    "show", "say" or "note". `text` tells it, with `{who}`, `{pieces}` and `{n}`, or is empty.

    The pieces `kinds` go from `sources`, or from nowhere, to the place `target`, and `taking` says how they
    are chosen. Pieces that are only shown go from a hand to the same hand. Only the `audience` sees which
    they are. `move` is set on the one event that stands for each move.
    """

    def __init__(
        self,
        kind: str,
        seat: int,
        text: str,
        kinds: Kinds = (),
        sources: tuple[str, ...] = (),
        target: str = "",
        move: Move | None = None,
        n: int = 0,
        taking: int = NAMED,
        *,
        audience: int,
    ) -> None:
        self.kind: Final = kind
        self.seat: Final = seat
        self.text: Final = text
        self.kinds: Final = kinds
        self.sources: Final = sources
        self.target: Final = target
        self.audience: Final = audience
        self.move: Final = move
        self.n: Final = n
        self.taking: Final = taking
        self._veiled: Event | None = None

    def lying(self) -> list[Lying]:
        """The pieces as they lie afterwards: face down unless everyone saw them."""
        return [(kind, self.audience != EVERYONE) for kind in self.kinds]

    def altered(self, kinds: Kinds, audience: int, move: Move | None) -> Event:
        return Event(
            self.kind,
            self.seat,
            self.text,
            kinds,
            self.sources,
            self.target,
            move,
            self.n,
            self.taking,
            audience=audience,
        )

    def seen_by(self, seat: int, book: MoveBook) -> Event:
        """This event as it looks from `seat`; a spectator's is `NO_SEAT`."""
        if self.audience == EVERYONE or self.audience == seat or self.audience == _VEILED:
            return self
        if self._veiled is None:
            move = None if self.move is None else book.veiled(self.move)
            self._veiled = self.altered((HIDDEN,) * len(self.kinds), _VEILED, move)
        return self._veiled

    def fields(self) -> tuple[object, ...]:
        """All that makes up this event, for `event_from`."""
        flow = (self.kinds, self.sources, self.target)
        return self.kind, self.seat, self.text, *flow, self.move, self.n, self.taking, self.audience

    def __reduce__(self) -> tuple[object, ...]:
        return event_from, (self.fields(),)


def event_from(fields: tuple[Any, ...]) -> Event:
    kind, seat, text, kinds, sources, target, move, n, taking, audience = fields
    return Event(kind, seat, text, kinds, sources, target, move, n, taking, audience=audience)


def append_joined(told: list[Event], event: Event, book: MoveBook) -> None:
    """Adds an event to a story in which each seat's run of a verb that repeats is one event."""
    if told and event.move is not None and book.repeats(event.move):
        last = told[-1]
        if last.seat == event.seat and last.kind == event.kind:
            told[-1] = event.altered(last.kinds + event.kinds, event.audience, event.move)
            return
    told.append(event)


def places_after(events: list[Event], before: Places | None = None) -> Places:
    """The pieces in every place after `events`, oldest first; `HIDDEN` where the events leave doubt.

    The places `before` them are left as they are, and the result shares those that the events do not touch.
    """
    places: Places = {} if before is None else before.copy()
    for event in events:
        if event.target:
            moved = [] if event.sources else event.lying()
            for source in event.sources:
                left = places[source] = list(places.get(source, []))
                moved += _take(event, left)
            places[event.target] = places.get(event.target, []) + moved
    return places


def _take(event: Event, pieces: list[Lying]) -> list[Lying]:
    if event.taking >= ALL:
        taken = sorted(pieces) if event.taking == ALL_SORTED else list(pieces)
        pieces.clear()
        return taken
    taken = event.lying()
    for index, kind in enumerate(event.kinds):
        if event.taking == OLDEST:
            oldest = pieces.pop(0)
            if kind == HIDDEN:
                taken[index] = (oldest[0], True)
        elif kind == HIDDEN:
            # It could have been any of them, so none of the rest is certain any more.
            pieces[:] = [(HIDDEN, True)] * (len(pieces) - 1)
        else:
            kinds = [piece[0] for piece in pieces]
            del pieces[kinds.index(kind if kind in kinds else HIDDEN)]
    return taken
