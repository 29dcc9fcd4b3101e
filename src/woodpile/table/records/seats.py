"""The seats of a record, as people name them."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from woodpile.engine.vocabulary import LONGEST
from woodpile.errors import WoodpileError
from woodpile.table.match import default_names
from woodpile.words import listing, speaking, tr
from woodpile.words.typed import fold, quoted

_WIND_SIGNS = ("e 東 东", "s 南", "w 西", "n 北")


class SeatNames:
    """A seat goes by its player's name, and unless a player has that, by its usual name or as "seat 0"."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        seats = len(names)
        with speaking("en"):
            english = default_names(seats)
        self._seats: dict[str, set[int]] = {}
        for seat, usual in enumerate(default_names(seats)):
            signs = _WIND_SIGNS[seat].split() if seats <= len(_WIND_SIGNS) else []
            for name in (usual, english[seat], f"seat {seat}", *signs):
                self._seats[fold(name)] = {seat}
        folded = [fold(name) for name in names]
        for name in (name for name in folded if 0 < len(name) <= LONGEST):
            self._seats[name] = {seat for seat in range(seats) if folded[seat] == name}
        longest_first = "|".join(map(re.escape, sorted(self._seats, key=len, reverse=True)))
        self._label = re.compile(rf"[(\[]?({longest_first})(?:[)\]]:? ?| ?[:,] ?| - | |(?<![a-z0-9]))")

    def seat(self, typed: str) -> int:
        """The one seat that has this name."""
        seats = self._seats.get(fold(typed), set())
        if len(seats) != 1:
            known = listing([f"{seat} {quoted(name)}" for seat, name in enumerate(self.names)])
            raise WoodpileError(
                tr("{name} is not the name of one seat. They are {seats}.", name=quoted(typed), seats=known)
            )
        return min(seats)

    def owner(self, hand: str, place: int, taken: Collection[int]) -> tuple[int, str]:
        """The seat of the hand at this `place` in a list, unless it starts with a name, and its pieces."""
        named, rest = self.split(hand) if re.search("[:：]", hand) else (set(), hand)
        seat = min(named) if named and place not in named else place
        if seat in taken:
            raise WoodpileError(tr("There are two hands for {name}.", name=quoted(self.names[seat])))
        return seat, rest

    def split(self, text: str) -> tuple[set[int], str]:
        """The seats that have the name with which `text` starts, and the rest of it. There may be none."""
        folded = fold(text)
        found = self._label.match(folded)
        if found is None:
            return set(), text
        # The rest keeps its spelling for errors, unless folding has moved its start.
        kept = text.strip()[found.end() :]
        rest = folded[found.end() :]
        return self._seats[found[1]], kept.strip() if fold(kept) == rest else rest


@lru_cache(maxsize=16)
def seat_names(names: tuple[str, ...], _language: str) -> SeatNames:
    """The deals of a long record share one."""
    return SeatNames(names)
