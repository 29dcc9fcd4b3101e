"""A hand's "outs", the tiles that would complete it, for the table and for the lab."""

from __future__ import annotations

from collections.abc import Sequence

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.pack import Kinds
from woodpile.rulebook.ho_hpai.shared.hand_rules import HandRules
from woodpile.rulebook.ho_hpai.shared.winning_rules import ANY_WIN


def completing(rules: HandRules, five: Sequence[int]) -> Kinds:
    """The kinds that win with these five tiles, and of which the pack has one more."""
    winning = bits.listed(rules.scale.outs(vec[i64](sorted(five)), ANY_WIN))
    return tuple(kind for kind in winning if five.count(kind) < rules.copies[kind])
