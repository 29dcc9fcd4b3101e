"""What the lab counts in Moving Mice."""

from __future__ import annotations

from typing import Final

from woodpile.engine.stats import Stats, Topic
from woodpile.rulebook.tien_gow.moving_mice import rules
from woodpile.rulebook.tien_gow.shared.stats import SORTS
from woodpile.words import mark

_TOPICS: Final = [
    Topic("new_round", mark("A new round"), rules.NEW_ROUND, repeats=True),
    Topic("short_round", mark("A round of under eight tiles"), rules.SHORT_ROUND, repeats=True),
]


STATS: Final = Stats(_TOPICS, SORTS)
