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
        self.width: Final[i64] = width
        self.mask_width: Final[i64] = mask_width
        self.out: Final = BitWriter(most * width)
        self.masks: Final = bits.zeros(most * mask_width)
        self.count: i64 = 0

    def clear(self) -> None:
        self.count = 0
        self.out.used = 0

    def add(self, observer: Observer) -> None:
        """Writes the position of the seat to move, whose state's `choices` must be up to date."""
        start = self.count * self.mask_width
        for word in range(start, start + self.mask_width):
            self.masks[word] = 0
        observer.state.choices.mark(self.masks, start)
        observer.write(observer.state.turn, self.out)
        self.count += 1
