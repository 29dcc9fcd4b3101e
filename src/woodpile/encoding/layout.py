"""The shape of a game's observations and actions, which no option changes."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from functools import cache
from hashlib import blake2b
from typing import Any

import numpy as np
from numpy.typing import NDArray

from woodpile.encoding.rows import Rows
from woodpile.engine.observing.bit_writer import PACKED, BitWriter
from woodpile.engine.observing.observer import MOST_WORDS
from woodpile.errors import WoodpileError
from woodpile.table import Game, View
from woodpile.table.internals import definition_of, new_observer, rules_of, sight_of
from woodpile.words import tr
from woodpile.words.typed import quoted

Bits = NDArray[np.int8]


@dataclass(frozen=True)
class Layout:
    """`fields` gives each field's place in an observation, and `actions` each action's name.

    `stamp` changes whenever a field, an action or an option does.
    """

    fields: dict[str, slice]
    size: int
    actions: tuple[str, ...]
    stamp: str
    _game: str = field(repr=False)

    def new_rows(self, most: int) -> Rows:
        return Rows(most, -(-self.size // PACKED), -(-len(self.actions) // PACKED))

    def unpack(self, rows: Rows) -> tuple[Bits, Bits]:
        """The observations and the masks."""
        return (
            _unpack(integers(rows.out.words), rows.count, rows.width, self.size),
            _unpack(integers(rows.masks), rows.count, rows.mask_width, len(self.actions)),
        )

    def _check(self, view: View) -> None:
        if not isinstance(view, View) or view.game.name != self._game:
            raise WoodpileError(tr("This needs deal.view(seat), of a deal of {game}.", game=self._game))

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


def _unpack(words: NDArray[np.int64], count: int, width: int, size: int) -> Bits:
    packed = words[: count * width].astype("<u4").view(np.uint8).reshape(count, 4 * width)
    return np.unpackbits(packed, axis=1, count=size, bitorder="little").view(np.int8)


def layout(game: Game) -> Layout:
    """The layout of a game's observations and actions."""
    if not isinstance(game, Game):
        raise WoodpileError(tr("This needs a game from woodpile.load, not {value}.", value=quoted(game)))
    return _layout(game.name)


@cache
def _layout(name: str) -> Layout:
    game = Game(name, {})
    observer, out = new_observer(game), BitWriter(MOST_WORDS, describing=True)
    observer.begin(rules_of(game).pieces, 0, 0)
    observer.write(0, out)
    fields, size = {}, 0
    for part, width in out.fields.items():
        fields[part] = slice(size, size + width)
        size += width
    actions = tuple(move.text for move in rules_of(game).book.moves)
    options = {option.name: option.values() for option in definition_of(game).options.values()}
    described = json.dumps([name, out.fields, actions, options]).encode()
    return Layout(fields, size, actions, blake2b(described, digest_size=8).hexdigest(), name)
