"""What a seat knows in Nau Tin Kau."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame, Observer
from woodpile.rulebook.tien_gow.nau_tin_kau.rules import NauState

#: A larger total of red pips looks the same as this one.
_MOST_PIPS_SHOWN: Final = 54


@final
class NauObserver(Observer):
    """Adds the tile that was led, and each seat's red pips, to the fields of every game."""

    def __init__(self, state: NauState, frame: Frame) -> None:
        super().__init__(state, frame)
        self._nau: Final = state

    def apply(self, move: i64) -> None:
        self.lay_face_up(self.state.turn, self.state.dealt[self._nau.drawn])
        super().apply(move)

    def describe(self, seat: i64, out: BitWriter) -> None:
        out.which("last", self._nau.led, self.kinds)
        self.put_amounts(out, "red pips", self._nau.reds, _MOST_PIPS_SHOWN, seat)
