"""The tiles that would complete a hand, for the table and for the lab."""

from __future__ import annotations

from collections.abc import Sequence

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine.pack import Kinds
from woodpile.rulebook.ho_hpai.shared.hand_rules import HandRules


def completing(rules: HandRules, five: Sequence[int]) -> Kinds:
    """The kinds that win with these five tiles, and of which the pack has one more."""
    winning = rules.scale.outs(vec[i64](sorted(five)), 1)
    return tuple(
        kind for kind, copies in enumerate(rules.copies) if winning >> kind & 1 and five.count(kind) < copies
    )
