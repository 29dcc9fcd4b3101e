"""The options and sources that Ho-Hpai, Tok and Culin's game share."""

from __future__ import annotations

from typing import Final

from woodpile.engine.options import Number, Switch
from woodpile.rulebook.common.options import players
from woodpile.rulebook.common.sources import HO_HPAI_ARTICLE, NAVPIL, NAVPIL_NOTES
from woodpile.words import mark

ARTICLE: Final = (HO_HPAI_ARTICLE,)
SOURCES: Final = [HO_HPAI_ARTICLE, NAVPIL, NAVPIL_NOTES]
PLAYERS: Final = players(default=4, low=3, high=4, sources=ARTICLE)
SOK: Final = Switch("sok", True, mark("Sok"), mark("Five Sons and Coincidence count as triplets."), ARTICLE)
SPLIT: Final = Switch(
    "split", True, mark("Split"), mark("Three alike and three alike count as a triplet."), ARTICLE
)
RESHUFFLE: Final = Switch(
    "reshuffle",
    False,
    mark("Reshuffle"),
    mark("When the stock runs out, the discards become a new one."),
    ARTICLE,
)
MAX_TURNS: Final = Number(
    "max_turns",
    200,
    mark("Most turns"),
    mark("The discards after which the deal is drawn."),
    sources=(),
    low=10,
    high=1000,
)
