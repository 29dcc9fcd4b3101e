"""What the lab counts in the village game of Tien Gow."""

from __future__ import annotations

from typing import Final

from woodpile.engine.stats import TIE_BROKEN, Stats, Topic
from woodpile.rulebook.tien_gow.folk import rules
from woodpile.rulebook.tien_gow.shared.stats import RUN, SORTS
from woodpile.words import mark

_TOPICS: Final = [
    Topic("nobody_in", mark("Nobody bids"), rules.NOBODY_IN),
    Topic("lone_bidder", mark("A lone bidder takes one chip each"), rules.LONE_BIDDER, reconstructed=True),
    Topic("stayed_out", mark("A deal is played with someone out"), rules.STAYED_OUT),
    Topic("dealer_out", mark("Another leads for a dealer who is out"), rules.DEALER_OUT, reconstructed=True),
    TIE_BROKEN,
]


STATS: Final = Stats(_TOPICS, [*SORTS, RUN])
