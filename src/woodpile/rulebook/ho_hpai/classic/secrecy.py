"""What depends on unseen pieces in Ho-Hpai and Tok."""

from __future__ import annotations

from woodpile.engine.secrecy import Secrecy
from woodpile.engine.state import NONE
from woodpile.rulebook.ho_hpai.classic.rules import HoHpaiRules, HoHpaiState
from woodpile.rulebook.ho_hpai.shared.hand_rules import WIN


class HoHpaiSecrecy(Secrecy):
    lays_down_all = True

    def __init__(self) -> None:
        super().__init__(spent=(), blind=("shuffle",))

    def needs_unseen(self, state: HoHpaiState, move: int) -> bool:
        return move == WIN and not state.fetching

    def pays_by_unseen(self, state: HoHpaiState) -> bool:
        return state.winner != NONE

    def ends_by_own_hand(self, rules: HoHpaiRules) -> bool:
        return True

    def laid_down(self, state: HoHpaiState) -> tuple[int, ...]:
        return () if state.winner == NONE else state.hands.pieces(state.winner)
