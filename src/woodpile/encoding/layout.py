"""The shape of a game's observations and actions.

The options that a game was first published with never change it. One that was added later appends its fields
and actions, but only in a game that uses it.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from woodpile.encoding.rows import Rows
from woodpile.engine.observing.bit_writer import PACKED
from woodpile.errors import WoodpileError
from woodpile.table import Game, View
from woodpile.table.internals import definition_of, new_observer, rules_of, sight_of
from woodpile.words import tr
from woodpile.words.typed import quoted

Bits = NDArray[np.int8]


@dataclass(frozen=True)
class Layout:
    """`fields` gives each field's place in an observation, and `actions` each action's name.

    Two layouts have the same `stamp` only if they are the same.
    """

    fields: dict[str, slice]
    size: int
    actions: tuple[str, ...]
    stamp: str
    _game: str = field(repr=False)
    _extras: bool = field(default=False, repr=False, compare=False)

    @property
    def words(self) -> int:
        """How many words of a `BitWriter` an observation takes."""
        return -(-self.size // PACKED)

    def new_rows(self, most: int) -> Rows:
        return Rows(most, self.words, -(-len(self.actions) // PACKED))

    def unpack(self, rows: Rows) -> tuple[Bits, Bits]:
        """The observations and the masks."""
        return (
            unpacked(integers(rows.out.words), rows.count, rows.width, self.size),
            unpacked(integers(rows.masks), rows.count, rows.mask_width, len(self.actions)),
        )

    def _check(self, view: View) -> None:
        if not isinstance(view, View) or view.game.name != self._game:
            raise WoodpileError(tr("This needs deal.view(seat), of a deal of {game}.", game=self._game))
        if _layout(view.game, self._extras).stamp != self.stamp:
            raise WoodpileError(tr("This deal’s options give it another layout. Use layout(deal.game)."))

    def observe(self, view: View) -> Bits:
        """A seat's observation."""
        self._check(view)
        if view.seat is None:
            raise WoodpileError(tr("Only a seat has an observation; a spectator has none."))
        words = np.array(sight_of(view).observation, "<u4")
        return np.unpackbits(words.view(np.uint8), count=self.size, bitorder="little").view(np.int8)

    def mask(self, view: View) -> Bits:
        """1 for each action that the seat may take now."""
        self._check(view)
        mask = np.zeros(len(self.actions), np.int8)
        mask[[move.number for move in sight_of(view).legal]] = 1
        return mask


def integers(vector: Any) -> NDArray[np.int64]:
    """A read-only window on a `vec[i64]`."""
    return np.frombuffer(vector, np.int64)


def unpacked(words: NDArray[np.int64], count: int, width: int, size: int) -> Bits:
    """The first `size` bits of `count` rows of so many words."""
    packed = words[: count * width].astype("<u4").view(np.uint8).reshape(count, 4 * width)
    return np.unpackbits(packed, axis=1, count=size, bitorder="little").view(np.int8)


def layout(game: Game, *, extras: bool = False) -> Layout:
    """The layout of a game's observations and actions.

    With `extras`, observations end with any inputs that were added after the game was first published.
    """
    if not isinstance(game, Game):
        raise WoodpileError(tr("This needs a game from woodpile.load, not {value}.", value=quoted(game)))
    return _layout(game, bool(extras))


@lru_cache(maxsize=512)
def _layout(game: Game, extras: bool) -> Layout:
    observer, rules = new_observer(game, extras), rules_of(game)
    observer.begin(rules.pieces, 0, 0)
    widths = observer.fields()
    actions = tuple(move.text for move in rules.book.moves)
    options = {name: each.first.values() for name, each in definition_of(game).options.items() if each.first}
    stamp = blake2b(json.dumps([game.name, widths, actions, options]).encode(), digest_size=8).hexdigest()
    return Layout(places_of(widths), sum(widths.values()), actions, stamp, game.name, extras)


def places_of(widths: Mapping[str, int]) -> dict[str, slice]:
    """Where fields of these widths lie, one after another."""
    return {
        name: slice(stop - width, stop)
        for (name, width), stop in zip(widths.items(), accumulate(widths.values()), strict=True)
    }
