"""What a seat knows in the money-card games."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine.observer import Frame
from woodpile.engine.sheet import Sheet
from woodpile.engine.trick_observer import TrickObserver
from woodpile.games.money.kanhu_rules import KanhuState
from woodpile.games.money.tigers_rules import TigersState, old_cards


@final
class TigersObserver(TrickObserver):
    def __init__(self, state: TigersState, frame: Frame) -> None:
        super().__init__(state, frame, 12)
        self._tigers: Final = state

    def describe(self, seat: i64, sheet: Sheet) -> None:
        super().describe(seat, sheet)
        tigers = self._tigers
        old = old_cards(self.hand.one, tigers.face_up)
        sheet.put("old", old, self.kinds)
        sheet.amount("tricks and old", tigers.tricks[seat] + self.hand.total(old), 12)
        sheet.put("winning", tigers.winning[seat], self.kinds)
        self.put_seats(sheet, "players", tigers.players, seat)
        self.put_seat(sheet, "vulnerable", tigers.vulnerable, seat)
        sheet.flag("asking", tigers.asking)


@final
class KanhuObserver(TrickObserver):
    def __init__(self, state: KanhuState, frame: Frame) -> None:
        super().__init__(state, frame, min(30, len(state.rules.pieces) // 2))
        self._kanhu: Final = state

    def describe(self, seat: i64, sheet: Sheet) -> None:
        super().describe(seat, sheet)
        tricks = self._kanhu.tricks
        most: i64 = 0
        for place in range(1, self.state.seats):
            most = max(most, tricks[self.at(place, seat)])
        sheet.amount("ahead", tricks[seat] - most, 8)
        sheet.amount("behind", most - tricks[seat], 8)
