"""The definition of Tien Gow."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.evidence import Evidence
from woodpile.engine.options import Preset, Switch
from woodpile.rulebook.common.families import TIEN_GOW
from woodpile.rulebook.common.sources import CELKO_KAM, NAVPIL
from woodpile.rulebook.common.tiles import TILES
from woodpile.rulebook.tien_gow.classic.observer import TienGowObserver
from woodpile.rulebook.tien_gow.classic.presenter import TienGowPresenter
from woodpile.rulebook.tien_gow.classic.rules import TienGowRules
from woodpile.rulebook.tien_gow.classic.scorer import TienGowScorer
from woodpile.rulebook.tien_gow.classic.secrecy import TienGowSecrecy
from woodpile.rulebook.tien_gow.classic.stats import STATS
from woodpile.rulebook.tien_gow.classic.summary import summarise
from woodpile.rulebook.tien_gow.shared.options import BANKER, EARLY_DEATH, MIXED
from woodpile.words import mark

BONUSES: Final = Switch(
    "bonuses",
    default=True,
    title=mark("Bonuses"),
    text=mark("The Supreme and quartets collect chips at once, and some endings double the payments."),
    sources=(CELKO_KAM,),
)
EARNED_SWEEP: Final = Switch(
    "earned_sweep",
    default=False,
    title=mark("Earned sweep"),
    text=mark("A banker’s eight tricks double the payments only if the first lead could have been beaten."),
    sources=(CELKO_KAM,),
)
ONE_RED: Final = Switch(
    "one_red",
    default=False,
    title=mark("One red pip"),
    text=mark("A hand with exactly one red pip wins at once, as if it had taken all eight tricks."),
    sources=(CELKO_KAM,),
)


DEFINITION: Final = Definition(
    name="tien-gow",
    title=mark("Tien Gow"),
    native="天九",
    spellings=[
        "Tin Kau",
        "Tin Gau",
        "Tin Gow",
        "Tien Kau",
        "Tien Gau",
        "Tian Jiu",
        "Tien Chiu",
        "Da Tian Jiu",
        "Ta Tin Kau",
        "打天九",
    ],
    family=TIEN_GOW,
    evidence=Evidence("good", mark("Two full accounts of a living game.")),
    difficulty=2,
    country=mark("China"),
    description=mark("Four players, eight tiles each, and only the last trick wins the deal."),
    showcase="6-6 6-6 6-3 5-4",
    options=[MIXED, EARLY_DEATH, BONUSES, BANKER, EARNED_SWEEP, ONE_RED],
    presets=[
        Preset(
            "simple",
            mark("Simple"),
            mark("navpil’s account, without early death or bonuses."),
            {"early_death": False, "bonuses": False},
        ),
        Preset(
            "hong-kong",
            mark("Hong Kong"),
            mark("Every optional rule of Celko and Kam."),
            {"banker": "streak", "earned_sweep": True, "one_red": True},
        ),
    ],
    sources=[CELKO_KAM, NAVPIL],
    pack=TILES,
    rules=TienGowRules,
    presenter=TienGowPresenter,
    observer=TienGowObserver,
    stats=STATS,
    scorer=TienGowScorer,
    summary=summarise,
    secrecy=TienGowSecrecy(),
    folder=Path(__file__).parent,
)
