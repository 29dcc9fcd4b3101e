"""What depends on unseen pieces in Luan Chuo."""

from __future__ import annotations

from woodpile.engine.secrecy import Secrecy
from woodpile.engine.state import NONE
from woodpile.rulebook.luan_chuo.plays import TABLE, is_low_single
from woodpile.rulebook.luan_chuo.rules import PLAYING, LuanState


class LuanSecrecy(Secrecy):
    def __init__(self) -> None:
        super().__init__(spent=(), blind=())

    def needs_unseen(self, state: LuanState, move: int) -> bool:
        return state.phase == PLAYING and TABLE.is_play(move) and is_low_single(move)

    def holds_at(self, state: LuanState) -> bool:
        """After the first lead, the course depends on the hard cards, which no move names."""
        return state.best == NONE
