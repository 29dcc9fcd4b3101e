"""What a seat knows in Six Tigers."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Frame
from woodpile.engine.trick.observer import TrickObserver
from woodpile.rulebook.money.six_tigers.plays import HAND
from woodpile.rulebook.money.six_tigers.rules import TigersState


@final
class TigersObserver(TrickObserver):
    """Adds the seat's old and winning cards, and how the opening went, to a trick game's fields."""

    def __init__(self, state: TigersState, frame: Frame) -> None:
        super().__init__(state, frame, HAND)
        self._tigers: Final = state

    def describe(self, seat: i64, out: BitWriter) -> None:
        super().describe(seat, out)
        tigers = self._tigers
        old = tigers.house.old_cards(self.hand.one, tigers.face_up)
        out.put("old", old, self.kinds)
        out.amount("tricks and old", tigers.tricks[seat] + self.hand.total(old), HAND)
        out.put("winning", tigers.winning[seat], self.kinds)
        self.put_seats(out, "players", tigers.players, seat)
        self.put_seat(out, "vulnerable", tigers.vulnerable, seat)
        out.flag("asking", tigers.asking)
