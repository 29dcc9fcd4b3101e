"""The definition of Tok."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.options import Choice, Number
from woodpile.rulebook.common.families import KOREAN
from woodpile.rulebook.common.tiles import TILES
from woodpile.rulebook.ho_hpai.classic.observer import HoHpaiObserver
from woodpile.rulebook.ho_hpai.classic.presenter import HoHpaiPresenter
from woodpile.rulebook.ho_hpai.classic.rules import HoHpaiRules
from woodpile.rulebook.ho_hpai.classic.summary import summarise
from woodpile.rulebook.ho_hpai.shared import payments
from woodpile.rulebook.ho_hpai.shared.options import MAX_TURNS, PLAYERS, RESHUFFLE, SOK, SOURCES, SPLIT
from woodpile.rulebook.ho_hpai.shared.scorer import HandScorer
from woodpile.rulebook.ho_hpai.tok.stats import STATS
from woodpile.words import mark

DEFINITION: Final = Definition(
    name="tok",
    title=mark("Tok"),
    native="톡",
    family=KOREAN,
    difficulty=2,
    country=mark("Korea"),
    description=mark("The living form of Ho-Hpai, with a pot to draw for and a price on careless discards."),
    showcase="2-2 5-2 6-2",
    options=[
        PLAYERS,
        SOK,
        SPLIT.but(False),
        RESHUFFLE.but(True),
        Choice(
            "count",
            "triplet",
            mark("Counting"),
            mark("How two triplets are valued."),
            (),
            {
                "triplet": mark("Each is 1, a Full Dragon 2, added together."),
                "hand": mark("The hand is 1, or 2 with a Full Dragon."),
            },
        ),
        Number("ante", 1, mark("Ante"), mark("What each player puts in the pot at every deal."), (), 0, 10),
        MAX_TURNS,
    ],
    sources=SOURCES,
    pack=TILES,
    rules=lambda options: HoHpaiRules(options, payments.tok_scale(options)),
    presenter=HoHpaiPresenter,
    observer=HoHpaiObserver,
    stats=STATS,
    scorer=HandScorer,
    summary=summarise,
    folder=Path(__file__).parent,
)
