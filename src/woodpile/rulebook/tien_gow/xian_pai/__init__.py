"""The definition of Xian Pai."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.evidence import Evidence
from woodpile.engine.options import Number, Switch
from woodpile.rulebook.common.families import TIEN_GOW
from woodpile.rulebook.common.options import must_beat
from woodpile.rulebook.common.sources import FOLK_ARTICLE
from woodpile.rulebook.tien_gow.xian_pai.observer import XianObserver
from woodpile.rulebook.tien_gow.xian_pai.plays import PACK
from woodpile.rulebook.tien_gow.xian_pai.presenter import XianPresenter
from woodpile.rulebook.tien_gow.xian_pai.rules import STAKES, XianRules
from woodpile.rulebook.tien_gow.xian_pai.secrecy import XianSecrecy
from woodpile.rulebook.tien_gow.xian_pai.stats import STATS
from woodpile.rulebook.tien_gow.xian_pai.summary import summarise
from woodpile.words import mark

DEFINITION: Final = Definition(
    name="xian-pai",
    title=mark("Xian Pai"),
    native="掀牌",
    family=TIEN_GOW,
    evidence=Evidence("thin", mark("One forum post, which has since vanished.")),
    difficulty=2,
    country=mark("China"),
    description=mark("One suit, ranked by pips. Three tricks win, and you may offer to stop at any lead."),
    showcase="6-6 6-6 6-5",
    options=[
        Number(
            "lift_fee",
            default=1,
            title=mark("Fee for a lift"),
            text=mark("What a lifter who does not win pays the coverer."),
            sources=(FOLK_ARTICLE,),
            low=1,
            high=2,
        ),
        must_beat(default=False, sources=()),
        Switch(
            "throws",
            default=True,
            title=mark("Throws"),
            text=mark("The leader may play all their unbeatable tiles at once."),
            sources=(),
        ),
        STAKES.added_later(),
    ],
    sources=[FOLK_ARTICLE],
    pack=PACK,
    rules=XianRules,
    presenter=XianPresenter,
    observer=XianObserver,
    stats=STATS,
    summary=summarise,
    secrecy=XianSecrecy(),
    folder=Path(__file__).parent,
)
