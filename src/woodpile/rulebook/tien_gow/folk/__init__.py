"""The definition of Folk Tien Gow."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.options import Choice, Number, Switch
from woodpile.rulebook.common.families import TIEN_GOW
from woodpile.rulebook.common.options import players
from woodpile.rulebook.common.sources import CELKO_KAM, FOLK_ARTICLE, NAVPIL
from woodpile.rulebook.common.tiles import TILES
from woodpile.rulebook.tien_gow.folk.observer import FolkObserver
from woodpile.rulebook.tien_gow.folk.presenter import SCORING, FolkPresenter
from woodpile.rulebook.tien_gow.folk.rules import FolkRules
from woodpile.rulebook.tien_gow.folk.scorer import FolkScorer
from woodpile.rulebook.tien_gow.folk.stats import STATS
from woodpile.rulebook.tien_gow.folk.summary import summarise
from woodpile.words import mark

DEFINITION: Final = Definition(
    name="folk-tien-gow",
    title=mark("Folk Tien Gow"),
    native="天九",
    family=TIEN_GOW,
    difficulty=1,
    country=mark("China"),
    description=mark("The village game: a shorter pack, two runs, plain payments, and bidding if you like."),
    showcase="6-6 4-4 5-5",
    options=[
        Choice(
            "pack",
            "nines",
            mark("Pack"),
            mark("Which tiles are used."),
            (FOLK_ARTICLE,),
            {
                "nines": mark("The civil tiles and the Nines."),
                "supreme": mark("The civil tiles and the Supreme."),
                "both": mark("The civil tiles without Red Mallet Six, the Nines and the Supreme."),
                "thirty": mark("All but the Supreme, with military pairs and mixed plays."),
            },
        ),
        players(3, 3, 4, (FOLK_ARTICLE,)),
        Switch(
            "resting",
            False,
            mark("Resting"),
            mark("Of four players, one sits out each deal in turn."),
            (FOLK_ARTICLE,),
        ),
        Choice(
            "runs",
            "auto",
            mark("Runs"),
            mark("Whether the two runs may be played."),
            (FOLK_ARTICLE,),
            {
                "auto": mark("With 24 tiles, but not with 30."),
                True: mark("Always."),
                False: mark("Never."),
            },
        ),
        Switch("bidding", False, mark("Bidding"), mark("Only those who bid play the deal."), (FOLK_ARTICLE,)),
        Number(
            "bid_stake",
            2,
            mark("Stake of a bid"),
            mark("What multiplies the payments among bidders."),
            (),
            1,
            10,
        ),
        Number(
            "pass_fee",
            0,
            mark("Fee for staying out"),
            mark("What those who stay out pay the winner."),
            (),
            0,
            1,
        ),
        Choice(
            "scoring",
            "last-trick",
            mark("Scoring"),
            mark("How the deal is paid."),
            (FOLK_ARTICLE,),
            SCORING,
        ),
    ],
    sources=[FOLK_ARTICLE, CELKO_KAM, NAVPIL],
    pack=TILES,
    rules=FolkRules,
    presenter=FolkPresenter,
    observer=FolkObserver,
    stats=STATS,
    scorer=FolkScorer,
    summary=summarise,
    folder=Path(__file__).parent,
)
