"""Many positions, written down for NumPy."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Observer


@final
class Rows:
    """Room for `most` observations of `width` words, each with its legal moves in `mask_width` words."""

    def __init__(self, most: int, width: int, mask_width: int) -> None:
        self.most: Final[i64] = most
        self.width: Final[i64] = width
        self.mask_width: Final[i64] = mask_width
        self.out: Final = BitWriter(most * width)
        self.masks: Final = bits.zeros(most * mask_width)
        self.count: i64 = 0

    def keep(self, count: i64) -> None:
        """Drops all rows but the first `count`."""
        self.count = count
        self.out.used = count * self.width

    def add(self, observer: Observer) -> None:
        """Writes the position of the seat to move, whose state's `choices` must be up to date."""
        start = self.count * self.mask_width
        for word in range(start, start + self.mask_width):
            self.masks[word] = 0
        observer.state.choices.mark(self.masks, start)
        observer.write(observer.state.turn, self.out)
        self.count += 1

    def digest(self, seed: i64) -> i64:
        """A positive number that stands for the last observation and for `seed`."""
        for word in range(self.out.used - self.width, self.out.used):
            seed = (seed * 1000003 + self.out.words[word]) % 1099511627689
        return seed + 1
