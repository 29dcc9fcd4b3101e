"""The definition of Kanhu with 60 cards."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.evidence import Evidence
from woodpile.engine.secrecy import Secrecy
from woodpile.rulebook.common.cards import three_suits
from woodpile.rulebook.common.families import MONEY
from woodpile.rulebook.common.options import players
from woodpile.rulebook.money.kanhu.observer import KanhuObserver
from woodpile.rulebook.money.kanhu.options import SOURCES, kanhu_options
from woodpile.rulebook.money.kanhu.presenter import KanhuPresenter
from woodpile.rulebook.money.kanhu.rules import KanhuRules
from woodpile.rulebook.money.kanhu.scorer import KanhuScorer
from woodpile.rulebook.money.kanhu.stats import STATS
from woodpile.rulebook.money.kanhu.summary import summarise
from woodpile.words import mark

DEFINITION: Final = Definition(
    name="kanhu-60",
    title=mark("Kanhu with 60 cards"),
    native="看虎",
    family=MONEY,
    evidence=Evidence("partial", mark("The pack and tricks are attested; hands and payments are ours.")),
    difficulty=2,
    country=mark("China"),
    description=mark("Two packs, so that equal plays meet and the first of them wins."),
    showcase="2c 2s 8m",
    options=kanhu_options(players(default=4, low=2, high=4, sources=()), hand=15, packs=2),
    sources=SOURCES,
    match_length=4,
    pack=three_suits(2),
    rules=lambda options: KanhuRules(options, packs=2),
    presenter=KanhuPresenter,
    observer=KanhuObserver,
    stats=STATS,
    scorer=KanhuScorer,
    summary=summarise,
    secrecy=Secrecy(),
    folder=Path(__file__).parent,
)
