"""From the events that a seat saw to a first guess at the way that every piece went.

A piece's way is a chain of *legs*. A leg starts where the piece is chosen from among others (from the
shuffled pack, from a hand, from the discards) and runs to the next such place. It has a `label` if the seat
saw the piece anywhere along it. What is unknown is only which leg follows which.
"""

from __future__ import annotations

from typing import Final, final

from woodpile.engine.pack import HIDDEN
from woodpile.engine.rng import Random
from woodpile.engine.state import Rules
from woodpile.engine.story import ALL, ALL_SORTED, OLDEST, Event

#: In place of a leg.
NO_LEG: Final = -1
#: The place of the pack before it is dealt.
PACK: Final = "pack"


@final
class Trace:
    """The legs, as parallel lists. The first are the pack's own pieces, and the next those that were dealt.

    The guess takes a piece that fits wherever there is one, so it is already right for a game in which
    hands only shrink.
    """

    def __init__(self, rules: Rules, events: list[Event], rng: Random) -> None:
        self.label: Final[list[int]] = []
        #: The leg before, and the places and times at which this one starts and ends.
        self.before: Final[list[int]] = []
        self.place: Final[list[str]] = []
        self.starts: Final[list[int]] = []
        self.ends: Final[list[int]] = []
        #: Pairs of legs of which the first has no later kind than the second.
        self.in_order: Final[list[tuple[int, int]]] = []
        #: For each event, the legs that it starts.
        self.of_event: Final[list[list[int]]] = []
        self._rng: Final = rng
        self._lying: Final[dict[str, list[int]]] = {PACK: []}
        for kind in rules.pieces:
            self._lying[PACK].append(self._new(kind, NO_LEG, "", 0))
        for time, event in enumerate(events, 1):
            self.of_event.append(self._follow(event, time))
        self._close(len(events) + 1)

    def _new(self, label: int, before: int, place: str, time: int) -> int:
        self.label.append(label)
        self.before.append(before)
        self.place.append(place)
        self.starts.append(time)
        self.ends.append(time)
        return len(self.label) - 1

    def _follow(self, event: Event, time: int) -> list[int]:
        if not event.target:
            return []
        moved: list[int] = []
        if not event.sources:
            # Which piece of the pack a dealt one is stays open until it is seen.
            moved = [self._new(HIDDEN, NO_LEG, PACK, 1) for _kind in event.kinds]
            for leg, kind in zip(moved, event.kinds, strict=True):
                self._see(leg, kind)
        for source in event.sources:
            moved += self._take(event, source, time)
        for leg in moved:
            self.ends[leg] = time
        self._lying.setdefault(event.target, []).extend(moved)
        return moved

    def _take(self, event: Event, source: str, time: int) -> list[int]:
        lying = self._lying.setdefault(source, [])
        if event.taking >= ALL:
            taken = list(lying)
            lying.clear()
            if event.taking == ALL_SORTED:
                taken.sort(key=self.label.__getitem__)
                for index in range(1, len(taken)):
                    self.in_order.append((taken[index - 1], taken[index]))
            return taken
        taken = []
        for kind in event.kinds:
            if event.taking == OLDEST:
                taken.append(lying.pop(0))
                self._see(taken[-1], kind)
            else:
                taken.append(self._new(kind, lying.pop(self._choose(lying, kind)), source, time))
        return taken

    def _origin(self, leg: int) -> int:
        """The latest leg, up to this one, that is labelled or else dealt."""
        while self.label[leg] == HIDDEN and self.place[leg] != PACK:
            leg = self.before[leg]
        return leg

    def _guess(self, leg: int) -> int:
        """The leg's kind as far as it is settled."""
        origin = self._origin(leg)
        if self.label[origin] == HIDDEN and self.before[origin] != NO_LEG:
            return self.label[self.before[origin]]
        return self.label[origin]

    def _bind(self, leg: int, kind: int) -> bool:
        """Makes an unsettled leg be of `kind`, if the pack has one left."""
        origin = self._origin(leg)
        if self.place[origin] == PACK and self.before[origin] == NO_LEG:
            pack = self._lying[PACK]
            for index, piece in enumerate(pack):
                if self.label[piece] == kind:
                    self.before[origin] = pack.pop(index)
                    return True
        return False

    def _see(self, leg: int, kind: int) -> None:
        if kind != HIDDEN:
            self._bind(leg, kind)
            self.label[leg] = kind

    def _choose(self, lying: list[int], kind: int) -> int:
        """The place in `lying` of a piece that is, or can be made, of `kind`; otherwise of any."""
        first: int = self._rng.below(len(lying))
        if kind != HIDDEN:
            order = [(first + step) % len(lying) for step in range(len(lying))]
            for index in order:
                if self._guess(lying[index]) == kind:
                    return index
            for index in order:
                if self._bind(lying[index], kind):
                    return index
        return first

    def _close(self, time: int) -> None:
        """Deals the rest of the pack at random, and gives a last leg to whatever could yet be chosen."""
        pack = self._lying.pop(PACK)
        for leg in range(len(self.label)):
            if self.place[leg] == PACK and self.before[leg] == NO_LEG:
                self.before[leg] = pack.pop(self._rng.below(len(pack)))
        chosen_from = set(self.place)
        for place, lying in self._lying.items():
            if place in chosen_from:
                for leg in lying:
                    self._new(HIDDEN, leg, place, time)
