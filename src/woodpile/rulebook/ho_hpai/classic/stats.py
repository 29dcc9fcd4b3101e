"""What the lab counts in Ho-Hpai."""

from __future__ import annotations

from typing import Final

from woodpile.engine.stats import Topic
from woodpile.rulebook.ho_hpai.classic import rules
from woodpile.rulebook.ho_hpai.shared import hand_rules
from woodpile.rulebook.ho_hpai.shared.stats import stats_with
from woodpile.words import mark

#: The topics on taking and drawing, which Tok has too.
FETCHING: Final = [
    Topic("take", mark("A discard is taken"), moves=[rules.TAKE], repeats=True),
    Topic("won_on_discard", mark("A win on a discard"), rules.WON_ON_DISCARD),
    Topic(
        "twin_kept", mark("A taken tile’s twin must stay"), rules.TWIN_KEPT, repeats=True, reconstructed=True
    ),
    Topic("reshuffle", mark("The discards are reshuffled"), rules.RESHUFFLED, repeats=True),
    Topic("pass", mark("A pass draws the deal"), moves=[hand_rules.PASS], reconstructed=True),
]


STATS: Final = stats_with(*FETCHING)
