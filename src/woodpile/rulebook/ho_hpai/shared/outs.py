"""A hand's "outs", the tiles that would complete it, for the table and for the lab."""

from __future__ import annotations

from collections.abc import Sequence

from woodpile.engine import bits
from woodpile.engine.lending import lent
from woodpile.engine.pack import Kinds
from woodpile.rulebook.ho_hpai.shared.hand_rules import HandRules
from woodpile.rulebook.ho_hpai.shared.winning_rules import ANY_WIN


def completing(rules: HandRules, five: Sequence[int]) -> Kinds:
    """The kinds that win with these five tiles, and of which the pack has one more."""
    winning = bits.listed(rules.scale.outs(lent(sorted(five)), ANY_WIN))
    return tuple(kind for kind in winning if five.count(kind) < rules.copies[kind])
