"""What depends on unseen pieces in Xian Pai."""

from __future__ import annotations

from woodpile.engine.secrecy import Secrecy
from woodpile.rulebook.tien_gow.xian_pai.plays import is_throw
from woodpile.rulebook.tien_gow.xian_pai.rules import XianState


class XianSecrecy(Secrecy):
    def needs_unseen(self, state: XianState, move: int) -> bool:
        """Whether a lead may be a throw depends on the tiles that the leader has not seen."""
        return is_throw(move) and state.house.throws and state.size == 0 and not state.asking
