"""What the lab counts in Tien Gow."""

from __future__ import annotations

from math import comb
from typing import Final

from woodpile.engine.counting import hands_adding_up_to
from woodpile.engine.state import Rules
from woodpile.engine.stats import Count, Counts, Stats, Topic, special_hands
from woodpile.rulebook.common.tiles import TILES, red_pips
from woodpile.rulebook.tien_gow.classic import rules
from woodpile.rulebook.tien_gow.shared.plays import HAND
from woodpile.rulebook.tien_gow.shared.stats import SORTS
from woodpile.words import mark, tr

#: Ancient Tiles counts these two groups too.
DEATHS: Final = [
    Topic("early_death", mark("Early death bars a player"), rules.EARLY_DEATH, repeats=True),
    Topic("death_denies", mark("A barred tile would have beaten"), rules.DENIED, repeats=True),
]
BANK: Final = [
    Topic("banker_run", mark("The banker’s factor is over 2"), rules.BANKER_RUN),
    Topic("loser_paid", mark("A loser has over four tricks"), rules.LOSER_PAID),
]
_BONUSES: Final = [
    Topic("collection", mark("The Supreme or a quartet collects"), rules.COLLECTION, repeats=True),
    Topic("last_trick_doubles", mark("The last trick doubles"), rules.FINALE),
    Topic("capture", mark("Big Six captures Little Three"), rules.CAPTURE),
    Topic("sweep", mark("All eight tricks double"), rules.SWEEP),
    Topic("unearned_sweep", mark("A sweep is unearned"), rules.UNEARNED, reconstructed=True),
    Topic("one_red", mark("One red pip wins"), rules.ONE_RED),
]


def _one_red(house: Rules) -> list[Counts]:
    reds = [red_pips(piece.code) for piece in TILES.pieces]
    ways = hands_adding_up_to(house.copies, HAND, reds, total=1)
    return special_hands(Count("one_red", tr("Exactly one red pip"), ways, comb(len(house.pieces), HAND)))


STATS: Final = Stats([*DEATHS, *_BONUSES, *BANK], SORTS, odds=_one_red)
