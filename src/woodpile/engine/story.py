"""What happens in a deal, as events that each say who may see them.

A seat's view, the table's picture, its animation and its narration are all made from these.
"""

from __future__ import annotations

from typing import Final, final

from woodpile.engine.moves import Move, veiled
from woodpile.engine.pack import HIDDEN, Kinds

#: Audiences, besides a single seat.
EVERYONE: Final = -1
NOBODY: Final = -2

#: The seat of an event that is no player's doing.
NO_SEAT: Final = -1

#: The place of the pieces that were not dealt.
STOCK: Final = "stock"

#: A piece in a place: its kind, and whether it lies face down.
Lying = tuple[int, bool]


def hand_of(seat: int) -> str:
    return f"hand{seat}"


@final
class Event:
    """One thing that happened.

    `kind` sets its pace on the table. `text` tells it, with `{who}`, `{pieces}` and `{n}`, or is empty.
    The pieces `kinds` go from the one place in `sources`, or from nowhere, to the place `target`; with
    no `kinds`, everything in `sources` does. Only the `audience` sees which pieces they are.
    `move` is set on the one event that stands for each move.
    """

    def __init__(
        self,
        kind: str,
        seat: int,
        text: str,
        kinds: Kinds = (),
        sources: tuple[str, ...] = (),
        target: str = "",
        audience: int = EVERYONE,
        move: Move | None = None,
        n: int = 0,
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

    def lying(self) -> list[Lying]:
        """The pieces as they lie afterwards: face down unless everyone saw them."""
        return [(kind, self.audience != EVERYONE) for kind in self.kinds]

    def seen_by(self, seat: int) -> Event:
        """This event as it looks from `seat`; a spectator's is `NO_SEAT`."""
        if self.audience == EVERYONE or self.audience == seat:
            return self
        kinds = (HIDDEN,) * len(self.kinds)
        move = None if self.move is None else veiled(self.move)
        return Event(self.kind, self.seat, self.text, kinds, self.sources, self.target, NOBODY, move, self.n)

    def __reduce__(self) -> tuple[object, ...]:
        flow = (self.kinds, self.sources, self.target)
        return Event, (self.kind, self.seat, self.text, *flow, self.audience, self.move, self.n)


def places_after(events: list[Event]) -> dict[str, list[Lying]]:
    """The pieces in every place after `events`, oldest first; `HIDDEN` where the events do not say."""
    places: dict[str, list[Lying]] = {}
    for event in events:
        if not event.target:
            continue
        moved = event.lying()
        for source in event.sources:
            pieces = places.setdefault(source, [])
            for kind in event.kinds:
                kinds = [piece[0] for piece in pieces]
                del pieces[kinds.index(kind if kind in kinds else HIDDEN)]
            if not event.kinds:
                moved += pieces
                pieces.clear()
        places.setdefault(event.target, []).extend(moved)
    return places
