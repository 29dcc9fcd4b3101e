"""Imagining a whole deal from what one seat has seen."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.moves import UNLISTED
from woodpile.engine.pack import HIDDEN
from woodpile.engine.rng import Random
from woodpile.engine.sight import Sight
from woodpile.engine.state import Rules, State
from woodpile.engine.story import STOCK, hand_of


@final
class Sampler:
    """Draws starts and histories that look like `sight`, all arrangements of the unseen pieces alike.

    Each place in the dealt pack is either known, because its piece has been seen since, or open.
    The unseen pieces are shuffled into the open places. An arrangement is kept if the deal then
    replays to the same point, so what a rule has shown about the hands is respected without being
    written here a second time.
    """

    def __init__(self, rules: Rules, sight: Sight) -> None:
        moves = [event.move for event in sight.events if event.move is not None]
        self.sight: Final = sight
        #: The last sample's start and moves.
        self.dealt: Final = vec[i64]([HIDDEN] * len(rules.pieces))
        self.moves: Final = vec[i64]([move.number for move in moves])
        #: For each veiled move: its index, its piece's place, and its number less that piece's kind.
        self._veiled: Final[list[tuple[i64, i64, i64]]] = []
        self._open = bits.zeros(0)
        self._unseen = bits.zeros(0)
        self._trace(rules)

    def _trace(self, rules: Rules) -> None:
        sight = self.sight
        starts = {hand_of(seat): int(rules.hand_start(seat, sight.dealer)) for seat in range(rules.seats)}
        starts[STOCK] = rules.stock_start()
        unnamed: dict[str, list[int]] = {}
        index = 0
        for event in sight.events:
            if event.kind == "deal":
                places = [starts[event.target] + step for step in range(len(event.kinds))]
                for place, kind in zip(places, event.kinds, strict=True):
                    self.dealt[place] = kind
                if HIDDEN in event.kinds:
                    unnamed[event.target] = places
            elif event.kinds and event.sources and event.sources[0] in unnamed:
                for kind in event.kinds:
                    place = unnamed[event.sources[0]].pop()
                    self.dealt[place] = kind
                    if event.move is not None and event.move.number == UNLISTED:
                        self._veiled.append((index, place, rules.book.find(event.move.verb, (0,)).number))
            if event.move is not None:
                index += 1
        unseen = list(rules.pieces)
        for kind in self.dealt:
            if kind != HIDDEN:
                unseen.remove(kind)
        self._unseen = vec[i64](unseen)
        self._open = vec[i64]([place for place in range(len(self.dealt)) if self.dealt[place] == HIDDEN])

    def draw(self, rng: Random, state: State) -> None:
        """Makes a new sample, and leaves `state` at its present position."""
        while True:
            rng.shuffle(self._unseen)
            for index in range(len(self._open)):
                self.dealt[self._open[index]] = self._unseen[index]
            for index, place, first in self._veiled:
                self.moves[index] = first + self.dealt[place]
            if self._replays(state):
                return

    def _replays(self, state: State) -> bool:
        state.begin(self.dealt, self.sight.dealer, self.sight.carry)
        for move in self.moves:
            if not state.legal().has(move):
                return False
            state.apply(move)
        return state.turn == self.sight.turn

    def rewind(self, state: State) -> None:
        """Puts `state` back at the last sample's present position."""
        state.begin(self.dealt, self.sight.dealer, self.sight.carry)
        for move in self.moves:
            state.apply(move)
