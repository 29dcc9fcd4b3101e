"""The definition of Luan Chuo."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.evidence import Evidence
from woodpile.engine.options import Number, Switch
from woodpile.rulebook.common.families import LARGE
from woodpile.rulebook.common.options import must_beat
from woodpile.rulebook.common.sources import MCLEOD_SAP_NG_WU, TRICK_ARTICLE
from woodpile.rulebook.luan_chuo.observer import LuanObserver
from woodpile.rulebook.luan_chuo.plays import PACK
from woodpile.rulebook.luan_chuo.presenter import LuanPresenter
from woodpile.rulebook.luan_chuo.rules import LuanRules
from woodpile.rulebook.luan_chuo.scorer import LuanScorer
from woodpile.rulebook.luan_chuo.secrecy import LuanSecrecy
from woodpile.rulebook.luan_chuo.stats import STATS
from woodpile.rulebook.luan_chuo.summary import summarise
from woodpile.words import mark

DEFINITION: Final = Definition(
    name="luan-chuo",
    title=mark("Luan Chuo"),
    native="乱戳",
    spellings=["亂戳"],
    family=LARGE,
    evidence=Evidence("partial", mark("Our blend of one outline and two related games.")),
    difficulty=2,
    country=mark("China (Sichuan)"),
    description=mark(
        "A climbing game for 84 paper dominoes: win sixteen cards, then declare or risk playing on."
    ),
    showcase="6-6 6-3 5-4 5-4",
    options=[
        Number(
            "target",
            16,
            mark("Target"),
            mark("The cards that you must win to declare."),
            sources=(TRICK_ARTICLE,),
            low=10,
            high=22,
        ).in_part(),
        must_beat(default=True, sources=(TRICK_ARTICLE, MCLEOD_SAP_NG_WU)),
        Switch(
            "multipliers",
            True,
            mark("Multipliers"),
            mark("Winning rounds with three or four identical cards multiplies the payment."),
            (MCLEOD_SAP_NG_WU,),
        ),
        Switch(
            "talon",
            False,
            mark("Talon"),
            mark("Three cards are left over, for the first player who wants them."),
            (MCLEOD_SAP_NG_WU,),
        ),
    ],
    sources=[TRICK_ARTICLE, MCLEOD_SAP_NG_WU],
    match_length=4,
    pack=PACK,
    rules=LuanRules,
    presenter=LuanPresenter,
    observer=LuanObserver,
    stats=STATS,
    scorer=LuanScorer,
    summary=summarise,
    secrecy=LuanSecrecy(),
    folder=Path(__file__).parent,
)
