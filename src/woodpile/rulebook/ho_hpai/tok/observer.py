"""What a seat knows in Tok, as bits for the bots."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine.observing.observer import Frame
from woodpile.rulebook.ho_hpai.classic.observer import HoHpaiObserver
from woodpile.rulebook.ho_hpai.tok.rules import TokState


@final
class TokObserver(HoHpaiObserver):
    """Writes Ho-Hpai's fields, with the pot filled in."""

    def __init__(self, state: TokState, frame: Frame) -> None:
        super().__init__(state, frame)
        self._tok: Final = state

    def pot(self) -> i64:
        return self._tok.pot
