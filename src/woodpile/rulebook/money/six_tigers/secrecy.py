"""What depends on unseen pieces in Six Tigers."""

from __future__ import annotations

from woodpile.engine import bits
from woodpile.engine.secrecy import Secrecy
from woodpile.engine.state import NONE
from woodpile.rulebook.money.six_tigers.plays import CLAIM, TABLE
from woodpile.rulebook.money.six_tigers.rules import TigersRules, TigersState


class TigersSecrecy(Secrecy):
    def may_end_unplayed(self, rules: TigersRules) -> bool:
        """Five Tigers include the Extra Ace, which is in the pack only with a dreamer."""
        return rules.has_dreamer

    def needs_unseen(self, state: TigersState, move: int) -> bool:
        """A claim and the lead of a single depend on which cards are old, and so on the whole hand."""
        is_single = TABLE.is_play(move) and TABLE.size(move) == 1
        return state.size == 0 and not state.asking and (move == CLAIM or is_single)

    def pays_by_unseen(self, state: TigersState) -> bool:
        """A claim counts the winner's old cards, and the dreamer is paid by its card."""
        claimed = state.left > 0
        return state.winner != NONE and (claimed or state.house.has_dreamer)

    def ends_by_own_hand(self, rules: TigersRules) -> bool:
        return True

    def set_aside(self, rules: TigersRules) -> list[int]:
        return [rules.dream_index] if rules.has_dreamer else []

    def laid_down(self, state: TigersState) -> list[int]:
        """The winning cards that took no trick: those of a claim, or the Five Tigers."""
        return [] if state.winner == NONE else bits.listed(state.winning[state.winner] & ~state.face_up)
