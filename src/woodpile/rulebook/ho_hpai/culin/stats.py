"""What the lab counts in Culin's game."""

from __future__ import annotations

from typing import Final

from woodpile.engine.stats import Topic
from woodpile.rulebook.ho_hpai.culin import rules
from woodpile.rulebook.ho_hpai.shared.stats import stats_with
from woodpile.words import mark

_ROW: Final = [
    Topic("drew_fresh", mark("A player draws an undealt tile"), rules.DREW_FRESH, repeats=True),
    Topic("drew_own", mark("A player draws their own discard"), rules.DREW_OWN, repeats=True),
    Topic("drew_others", mark("A player draws another’s discard"), rules.DREW_OTHERS, repeats=True),
]


STATS: Final = stats_with(*_ROW)
