"""The definition of Kanhu."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.evidence import Evidence
from woodpile.engine.options import Preset
from woodpile.engine.secrecy import Secrecy
from woodpile.rulebook.common.cards import three_suits
from woodpile.rulebook.common.families import MONEY
from woodpile.rulebook.common.options import players
from woodpile.rulebook.common.sources import KHANHOO
from woodpile.rulebook.money.kanhu.observer import KanhuObserver
from woodpile.rulebook.money.kanhu.options import SOURCES, kanhu_options
from woodpile.rulebook.money.kanhu.presenter import KanhuPresenter
from woodpile.rulebook.money.kanhu.rules import KanhuRules
from woodpile.rulebook.money.kanhu.scorer import KanhuScorer
from woodpile.rulebook.money.kanhu.stats import STATS
from woodpile.rulebook.money.kanhu.summary import summarise
from woodpile.words import mark

DEFINITION: Final = Definition(
    name="kanhu",
    title=mark("Kanhu"),
    native="看虎",
    spellings=["Khanhoo", "Kanhoo"],
    family=MONEY,
    evidence=Evidence("partial", mark("The pack and tricks are attested; hands and payments are ours.")),
    difficulty=1,
    country=mark("China"),
    description=mark("A Ming game for 30 cards: singles, sets, runs, and four special trios that beat them."),
    showcase="9m WF RF",
    options=kanhu_options(players(default=3, low=2, high=3, sources=(KHANHOO,)), hand=10),
    presets=[
        Preset("ming", mark("Ming"), mark("Every play is of one card or three."), {"one_or_three": True})
    ],
    sources=SOURCES,
    pack=three_suits(1),
    rules=KanhuRules,
    presenter=KanhuPresenter,
    observer=KanhuObserver,
    stats=STATS,
    scorer=KanhuScorer,
    summary=summarise,
    secrecy=Secrecy(),
    folder=Path(__file__).parent,
)
