"""What depends on unseen pieces in Bagchen."""

from __future__ import annotations

from woodpile.engine.secrecy import Secrecy
from woodpile.rulebook.bagchen.opening_rules import NAMING
from woodpile.rulebook.bagchen.rules import BagchenState


class BagchenSecrecy(Secrecy):
    def __init__(self) -> None:
        super().__init__(spent=(), blind=())

    def holds_at(self, state: BagchenState) -> bool:
        """Who is asked to redeal depends on the hands, and so does much of the play after the first lead."""
        return state.phase == NAMING or not (state.house.openings or state.size)
