"""What a game offers the lab: the things to count in play, and its exact odds.

A game keeps them in its `stats.py`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from woodpile.engine.pack import Kinds
from woodpile.engine.plays import Play
from woodpile.engine.state import NONE, Rules
from woodpile.engine.trick import state
from woodpile.words import mark, tr


@dataclass(frozen=True)
class Topic:
    """A named hand, bonus or rule, counted by one of the state's counters or else by its `moves`.

    `name` is its key in reports. `title` is not yet translated, and may have `{n}`. One that `repeats` can
    come up more than once in a deal.
    """

    name: str
    title: str
    counter: int = NONE
    moves: Sequence[int] = ()
    repeats: bool = False
    reconstructed: bool = False
    n: int = 0


class Sort(NamedTuple):
    """A sort of combination: the plays that pass `test`. No play is of two sorts."""

    name: str
    title: str
    test: Callable[[Play], bool]
    reconstructed: bool = False


class Count(NamedTuple):
    """Something that comes about in so many `ways` `of` all, and what it is worth, if that is fixed."""

    name: str
    title: str
    ways: int
    of: int
    worth: int | None = None


class Counts(NamedTuple):
    """A table of odds."""

    name: str
    title: str
    rows: list[Count]


class Stats(NamedTuple):
    """One game's hooks. They are given its own kind of `Rules`.

    `topics` are the same under all options, so that any two sets of them can be compared. `sorts` are both
    counted in play and given odds. `outs` takes a hand and the other pieces that have been seen.
    """

    topics: Sequence[Topic] = ()
    sorts: Sequence[Sort] = ()
    odds: Callable[[Any], list[Counts]] | None = None
    outs: Callable[[Any, Kinds, Kinds], list[Counts]] | None = None

    def all_topics(self, rules: Rules) -> list[Topic]:
        played = [
            Topic(sort.name, sort.title, NONE, rules.table.where(sort.test), True, sort.reconstructed)
            for sort in self.sorts
        ]
        return [*self.topics, *played]


HAD_TO_BEAT: Final = Topic("had_to_beat", mark("A player has to beat"), state.HAD_TO_BEAT, repeats=True)
TIE_BROKEN: Final = Topic(
    "tie_broken", mark("A tie for most tricks is broken"), state.TIE_BROKEN, reconstructed=True
)


def special_hands(*rows: Count) -> list[Counts]:
    return [Counts("special", tr("Special hands"), list(rows))]
