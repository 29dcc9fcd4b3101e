"""The definition of Nau Tin Kau."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.evidence import Evidence
from woodpile.engine.options import Switch
from woodpile.rulebook.common.families import TIEN_GOW
from woodpile.rulebook.common.sources import FOLK_ARTICLE
from woodpile.rulebook.common.tiles import TILES
from woodpile.rulebook.tien_gow.nau_tin_kau.observer import NauObserver
from woodpile.rulebook.tien_gow.nau_tin_kau.presenter import NauPresenter
from woodpile.rulebook.tien_gow.nau_tin_kau.rules import NauRules
from woodpile.rulebook.tien_gow.nau_tin_kau.stats import STATS
from woodpile.rulebook.tien_gow.nau_tin_kau.summary import summarise
from woodpile.words import mark

DEFINITION: Final = Definition(
    name="nau-tin-kau",
    title=mark("Nau Tin Kau"),
    native="扭天九",
    spellings=["Nau Tin Gau", "Nau Tien Gow", "Niu Tian Jiu"],
    family=TIEN_GOW,
    evidence=Evidence("partial", mark("Culin’s account alone, as an article retells it.")),
    difficulty=1,
    country=mark("China"),
    description=mark("Pure luck for two: turn up tiles, take the tricks, and count the red pips."),
    showcase="4-4 1-1 4-1",
    options=[
        Switch(
            "red_double_six",
            default=True,
            title=mark("Red Heaven"),
            text=mark("The six red pips of Heaven count."),
            sources=(),
        )
    ],
    sources=[FOLK_ARTICLE],
    match_length=3,
    pack=TILES,
    rules=NauRules,
    presenter=NauPresenter,
    observer=NauObserver,
    stats=STATS,
    summary=summarise,
    folder=Path(__file__).parent,
)
