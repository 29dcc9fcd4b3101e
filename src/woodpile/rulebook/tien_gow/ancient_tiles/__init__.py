"""The definition of Ancient Tiles."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.evidence import Evidence
from woodpile.engine.options import Switch
from woodpile.engine.secrecy import Secrecy
from woodpile.rulebook.common.families import TIEN_GOW
from woodpile.rulebook.common.sources import CELKO_KAM, FOLK_ARTICLE, NAVPIL, NAVPIL_NOTES
from woodpile.rulebook.common.tiles import TILES
from woodpile.rulebook.tien_gow.ancient_tiles.rules import AncientTilesRules
from woodpile.rulebook.tien_gow.ancient_tiles.stats import STATS
from woodpile.rulebook.tien_gow.classic.observer import TienGowObserver
from woodpile.rulebook.tien_gow.classic.presenter import TienGowPresenter
from woodpile.rulebook.tien_gow.classic.scorer import TienGowScorer
from woodpile.rulebook.tien_gow.classic.summary import summarise
from woodpile.rulebook.tien_gow.shared.options import BANKER, EARLY_DEATH
from woodpile.words import mark

DEFINITION: Final = Definition(
    name="ancient-tiles",
    title=mark("Ancient Tiles"),
    native="古牌",
    spellings=["Gu Pai"],
    family=TIEN_GOW,
    evidence=Evidence("thin", mark("One unreliable book; perhaps nobody played it.")),
    difficulty=1,
    country=mark("Macao"),
    description=mark("Tien Gow with single tiles only: the quickest way to learn the ranking."),
    showcase="6-6 1-1 4-4",
    options=[
        BANKER.but(default="double", sources=()),
        EARLY_DEATH.but(default=False, sources=()),
        Switch(
            "open_discards",
            default=False,
            title=mark("Open discards"),
            text=mark("Everyone sees the tiles that are put down."),
            sources=(NAVPIL_NOTES,),
        ),
    ],
    sources=[FOLK_ARTICLE, CELKO_KAM, NAVPIL, NAVPIL_NOTES],
    pack=TILES,
    rules=AncientTilesRules,
    presenter=TienGowPresenter,
    observer=TienGowObserver,
    stats=STATS,
    scorer=TienGowScorer,
    summary=summarise,
    secrecy=Secrecy(),
    folder=Path(__file__).parent,
)
