"""The definition of Madiao."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.authoring import MADIAO, MONEY, Choice, Definition, Evidence, Preset, Source, Switch, mark
from woodpile.rulebook.common.sources import TRICK_ARTICLE
from woodpile.rulebook.money.madiao.observer import MadiaoObserver
from woodpile.rulebook.money.madiao.presenter import MadiaoPresenter
from woodpile.rulebook.money.madiao.rules import MadiaoRules
from woodpile.rulebook.money.madiao.scorer import MadiaoScorer
from woodpile.rulebook.money.madiao.stats import STATS
from woodpile.rulebook.money.madiao.summary import summarise

_WIKIPEDIA: Final = Source(
    "wikipedia",
    mark("Wikipedia"),
    mark("the article “Madiao”, which reports Andrew Lo’s studies of Pan Zhiheng and Feng Menglong"),
    "https://en.wikipedia.org/wiki/Madiao",
)
_WINGDNA: Final = Source(
    "wingdna",
    mark("wingdna"),
    mark("the notes to a program that revives a later, more elaborate Madiao"),
    "https://github.com/wingdna/Madiao-Game",
)
_GAMEFARM: Final = Source(
    "gamefarm",
    mark("Gamefarm"),
    mark("its page on Madiao, in Japanese"),
    "https://gamefarm.jp/rule/bacho.html",
)
_SUFFOCATED: Final = Source(
    "suffocated",
    mark("The Suffocated"),
    mark("a blog that gives the ranks of the cards"),
    "https://aloneinthefart.blogspot.com",
)

DEFINITION: Final = Definition(
    name="madiao",
    title=mark("Madiao"),
    native="馬吊",
    family=MONEY,
    difficulty=2,
    country=mark("China (Ming)"),
    description=mark(
        "The ancestor of the money-card games: make two tricks of eight, and bring the Hundred home."
    ),
    evidence=Evidence("thin", mark("A report of a study of two Ming accounts, which we have not read.")),
    showcase="ZC 9s HM MM",
    options=[
        Choice(
            "tricks",
            default="shared",
            title=mark("Payment for tricks"),
            text=mark("What the banker pays a player with more than two tricks."),
            sources=(_WINGDNA, _WIKIPEDIA),
            choices={
                "shared": mark("The long players share 2 chips for each short one."),
                "flat": mark("Always 2 chips."),
            },
            labels={"shared": mark("Shared out"), "flat": mark("Flat rate")},
        ),
        Choice(
            "hundred",
            default="par",
            title=mark("Live Hundred"),
            text=mark("The tricks that a player needs for a Hundred that won a trick to be live."),
            sources=(_WINGDNA, _WIKIPEDIA),
            choices={"par": mark("Two or more."), "exactly-two": mark("Exactly two.")},
            labels={"par": mark("Two or more"), "exactly-two": mark("Exactly two")},
        ),
        Switch(
            "melds",
            default=True,
            title=mark("Winning hands"),
            text=mark("Five rare hands win as soon as they are dealt."),
            sources=(_WIKIPEDIA,),
        ),
        Switch(
            "redeal",
            default=True,
            title=mark("Redeal"),
            text=mark("A player with five or more cards of one suit may have the cards dealt again."),
            sources=(_WIKIPEDIA,),
        ),
        Switch(
            "under_card",
            default=True,
            title=mark("Under card"),
            text=mark(
                "If the under card is a top, whoever played the second of its suit face up pays everyone."
            ),
            sources=(_WIKIPEDIA,),
        ),
    ],
    presets=[
        Preset(
            "simple",
            mark("Simple"),
            mark("No winning hands, no redeal and no under card."),
            {"melds": False, "redeal": False, "under_card": False},
        ),
        Preset(
            "wikipedia",
            mark("Wikipedia"),
            mark("The barest reading of that article, with nothing from the later game."),
            {"tricks": "flat", "hundred": "exactly-two"},
        ),
    ],
    sources=[_WIKIPEDIA, _WINGDNA, _GAMEFARM, _SUFFOCATED, TRICK_ARTICLE],
    pack=MADIAO,
    rules=MadiaoRules,
    presenter=MadiaoPresenter,
    observer=MadiaoObserver,
    stats=STATS,
    scorer=MadiaoScorer,
    summary=summarise,
    folder=Path(__file__).parent,
)
