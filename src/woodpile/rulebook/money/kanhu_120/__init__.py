"""The definition of Kanhu with 120 cards."""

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
    name="kanhu-120",
    title=mark("Kanhu with 120 cards"),
    native="看虎",
    family=MONEY,
    evidence=Evidence("thin", mark("Only the pack is attested; all the play is reconstructed.")),
    difficulty=2,
    country=mark("China"),
    description=mark(
        "Four packs for up to six players, with sets of up to nine cards. All its play is reconstructed."
    ),
    showcase="7c 7s 7s 7m",
    options=[
        option.but(option.default, sources=())
        for option in kanhu_options(
            players(default=4, low=3, high=6, sources=()), hand=20, packs=4, sets="long"
        )
    ],
    sources=SOURCES,
    match_length=4,
    pack=three_suits(4),
    rules=lambda options: KanhuRules(options, packs=4),
    presenter=KanhuPresenter,
    observer=KanhuObserver,
    stats=STATS,
    scorer=KanhuScorer,
    summary=summarise,
    secrecy=Secrecy(),
    folder=Path(__file__).parent,
)
