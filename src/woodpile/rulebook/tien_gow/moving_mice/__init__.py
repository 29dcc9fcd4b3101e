"""The definition of Moving Mice."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.evidence import Evidence
from woodpile.engine.options import Number
from woodpile.engine.secrecy import Secrecy
from woodpile.rulebook.common.families import TIEN_GOW
from woodpile.rulebook.common.sources import CELKO_KAM, FOLK_ARTICLE, NAVPIL, NAVPIL_NOTES
from woodpile.rulebook.common.tiles import TILES
from woodpile.rulebook.tien_gow.moving_mice.observer import MiceObserver
from woodpile.rulebook.tien_gow.moving_mice.presenter import MicePresenter
from woodpile.rulebook.tien_gow.moving_mice.rules import MiceRules
from woodpile.rulebook.tien_gow.moving_mice.stats import STATS
from woodpile.rulebook.tien_gow.moving_mice.summary import summarise
from woodpile.rulebook.tien_gow.shared.options import MIXED
from woodpile.words import mark

DEFINITION: Final = Definition(
    name="moving-mice",
    title=mark("Moving Mice"),
    native="老鼠搬家",
    spellings=["Laoshu Banjia"],
    family=TIEN_GOW,
    evidence=Evidence("thin", mark("One enthusiast’s letter.")),
    difficulty=2,
    country=mark("China"),
    description=mark(
        "Tien Gow for two. The tiles that you win come back as your hand, until one player has all."
    ),
    showcase="3-1 3-1 4-1",
    options=[
        Number(
            "max_rounds",
            default=100,
            title=mark("Most rounds"),
            text=mark("The round after which the game is drawn."),
            sources=(),
            low=2,
            high=1000,
        ),
        MIXED,
    ],
    sources=[FOLK_ARTICLE, NAVPIL_NOTES, CELKO_KAM, NAVPIL],
    match_length=1,
    pack=TILES,
    rules=MiceRules,
    presenter=MicePresenter,
    observer=MiceObserver,
    stats=STATS,
    summary=summarise,
    secrecy=Secrecy(spent=()),
    folder=Path(__file__).parent,
)
