"""What a seat knows of the bets, as bits for the bots. `docs/research.md` describes each field."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from woodpile.authoring import BitWriter, Frame, Observer
from woodpile.rulebook.banking.shared.rules import HIGHEST_BET, BankState


@mypyc_attr(allow_interpreted_subclasses=True)
class BankObserver(Observer):
    """No card is ever played, so `played` stays empty."""

    def __init__(self, state: BankState, frame: Frame) -> None:
        super().__init__(state, frame)
        self._bank: Final = state

    def describe(self, seat: i64, out: BitWriter) -> None:
        out.flag("asking", self._bank.betting)
        self.put_amounts(out, "bets", self._bank.bets, HIGHEST_BET, seat)
