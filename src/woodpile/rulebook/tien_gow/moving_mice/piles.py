"""Where tiles lie in Moving Mice: in the trick, and then in the pile of its winner."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.plays import PlayTable

#: The tiles in the set. One pile can come to hold them all.
WHOLE_SET: Final = 32


@final
class TrickTiles:
    """The tiles of the trick so far, in the order in which they will go to a pile."""

    def __init__(self) -> None:
        self.tiles: Final = bits.zeros(WHOLE_SET)
        self.count: i64 = 0

    def clear(self) -> None:
        self.count = 0

    def add_play(self, table: PlayTable, play: i64) -> None:
        """Adds the tiles of a play, which are in listed order."""
        for index in range(table.starts[play], table.starts[play + 1]):
            self.tiles[self.count] = table.pieces[index]
            self.count += 1

    def add_down(self, tile: i64, led: i64) -> None:
        """Adds a tile that was put down. Those that follow the `led` tiles are kept in listed order."""
        place = self.count
        while place > led and self.tiles[place - 1] > tile:
            self.tiles[place] = self.tiles[place - 1]
            place -= 1
        self.tiles[place] = tile
        self.count += 1


@final
class Piles:
    """Each seat's pile, as a queue: tricks join its end, and the oldest tiles leave it first."""

    def __init__(self, seats: int) -> None:
        #: How many tiles each pile has.
        self.heights: Final = bits.zeros(seats)
        #: Each pile is a ring buffer in `_tiles`, and starts after as many tiles as have left it.
        self._tiles: Final = bits.zeros(seats * WHOLE_SET)
        self._taken: Final = bits.zeros(seats)

    def clear(self) -> None:
        for seat in range(len(self.heights)):
            self.heights[seat] = self._taken[seat] = 0

    def _index(self, seat: i64, place: i64) -> i64:
        return seat * WHOLE_SET + (self._taken[seat] + place) % WHOLE_SET

    def tile(self, seat: i64, place: i64) -> i64:
        """The tile at a place in a pile. The oldest is at 0."""
        return self._tiles[self._index(seat, place)]

    def add_trick(self, seat: i64, trick: TrickTiles) -> None:
        """Moves the tiles of a trick to the end of a pile."""
        height = self.heights[seat]
        for place in range(trick.count):
            self._tiles[self._index(seat, height + place)] = trick.tiles[place]
        self.heights[seat] = height + trick.count
        trick.clear()

    def remove_oldest(self, seat: i64, count: i64) -> None:
        self._taken[seat] += count
        self.heights[seat] -= count
