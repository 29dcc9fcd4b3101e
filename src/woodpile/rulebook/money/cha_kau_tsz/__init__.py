"""The definition of Cha kau tsz."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.engine.definition import Definition, Options
from woodpile.engine.evidence import Evidence
from woodpile.engine.secrecy import Secrecy
from woodpile.rulebook.common.cards import three_suits
from woodpile.rulebook.common.families import MONEY
from woodpile.rulebook.common.options import players
from woodpile.rulebook.common.sources import GAMEFARM
from woodpile.rulebook.money.kanhu.observer import KanhuObserver
from woodpile.rulebook.money.kanhu.options import SOURCES, kanhu_options
from woodpile.rulebook.money.kanhu.presenter import KanhuPresenter
from woodpile.rulebook.money.kanhu.rules import KanhuRules
from woodpile.rulebook.money.kanhu.scorer import KanhuScorer
from woodpile.rulebook.money.kanhu.stats import STATS
from woodpile.rulebook.money.kanhu.summary import summarise
from woodpile.words import mark


def _larger_hand_for_two(options: Options) -> Options:
    return {"hand": 15} if options["players"] == 2 else {}


DEFINITION: Final = Definition(
    name="cha-kau-tsz",
    title=mark("Cha kau tsz"),
    native="",
    family=MONEY,
    evidence=Evidence("good", mark("Sources give the pack, hands and payments; a few details are ours.")),
    difficulty=2,
    country=mark("China"),
    description=mark(
        "Sixty cards with equal suits and long sets, where every trick that you fall behind costs a chip."
    ),
    showcase="1c 1s 1m OT",
    options=kanhu_options(
        players(default=4, low=2, high=4, sources=(GAMEFARM,)),
        hand=14,
        packs=2,
        hand_sources=(GAMEFARM,),
        singles="suit",
        sets="long",
        runs="any-suit",
        specials=False,
        scoring="shortfall",
    ),
    dependent_defaults=_larger_hand_for_two,
    sources=SOURCES,
    match_length=4,
    pack=three_suits(2),
    rules=lambda options: KanhuRules(options, packs=2, rotates=True),
    presenter=KanhuPresenter,
    observer=KanhuObserver,
    stats=STATS,
    scorer=KanhuScorer,
    summary=summarise,
    secrecy=Secrecy(),
    folder=Path(__file__).parent,
)
