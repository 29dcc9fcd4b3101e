"""What the lab counts in Tok."""

from __future__ import annotations

from typing import Final

from woodpile.engine.stats import Topic
from woodpile.rulebook.ho_hpai.classic.stats import FETCHING
from woodpile.rulebook.ho_hpai.shared.stats import stats_with
from woodpile.rulebook.ho_hpai.tok import rules
from woodpile.words import mark

STATS: Final = stats_with(*FETCHING, Topic("pot_taken", mark("The pot is taken"), rules.POT_TAKEN))
