"""What depends on unseen pieces in Tien Gow."""

from __future__ import annotations

from woodpile.engine.secrecy import Secrecy
from woodpile.rulebook.tien_gow.classic.rules import TienGowRules


class TienGowSecrecy(Secrecy):
    def may_end_unplayed(self, rules: TienGowRules) -> bool:
        return rules.one_red
