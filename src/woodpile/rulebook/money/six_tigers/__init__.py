"""The definition of Six Tigers."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.evidence import Evidence
from woodpile.engine.options import Choice, Switch
from woodpile.rulebook.common.cards import HAKKA
from woodpile.rulebook.common.families import MONEY
from woodpile.rulebook.common.options import must_beat, players
from woodpile.rulebook.common.sources import NOVEL_GAMES, SMITH_SENST, SUNG, TRICK_ARTICLE
from woodpile.rulebook.money.six_tigers.observer import TigersObserver
from woodpile.rulebook.money.six_tigers.payments import TARIFF_VALUES
from woodpile.rulebook.money.six_tigers.presenter import TigersPresenter
from woodpile.rulebook.money.six_tigers.rules import TigersRules
from woodpile.rulebook.money.six_tigers.scorer import TigersScorer
from woodpile.rulebook.money.six_tigers.secrecy import TigersSecrecy
from woodpile.rulebook.money.six_tigers.stats import STATS
from woodpile.rulebook.money.six_tigers.summary import summarise
from woodpile.words import mark

DEFINITION: Final = Definition(
    name="six-tigers",
    title=mark("Six Tigers"),
    native="六虎",
    spellings=["Liu Hu", "Liu Hu Pai", "Luk Fu", "Liuk Fu", "六虎牌"],
    family=MONEY,
    evidence=Evidence("good", mark("A full account from two players, and two other sources.")),
    difficulty=3,
    country=mark("China (Hakka)"),
    description=mark("Race to six tricks, holding back the cards that nothing can beat until you can claim."),
    showcase="1c 1s 1m 1t",
    options=[
        players(default=3, low=3, high=4, sources=(SMITH_SENST,)),
        Choice(
            "tariff",
            default="tsoi",
            title=mark("Tariff"),
            text=mark("What each loser pays for six to twelve tricks."),
            sources=(SMITH_SENST,),
            choices={
                "tsoi": mark("1, 2, 3, 4, 5, 6, 7."),
                "pang": mark("1, 2, 3, 4, 10, 12, 21."),
                "doubling": mark("1, 2, 4, 8, 16, 32, 128."),
            },
            labels={"tsoi": mark("Tsoi’s"), "pang": mark("Pang’s"), "doubling": mark("Doubling")},
        ),
        Switch(
            "red_bonus",
            default=False,
            title=mark("Red bonus"),
            text=mark("Each red among the winning cards adds 1."),
            sources=(SUNG,),
        ),
        Choice(
            "five_tigers",
            default=8,
            title=mark("Five Tigers"),
            text=mark("The tricks that the four 1s and the Extra Ace count as, with four players."),
            sources=(SMITH_SENST, NOVEL_GAMES),
            choices={6: mark("As Tsoi plays."), 8: mark("As Pang and Novel Games do.")},
        ),
        must_beat(default=True, sources=(SMITH_SENST,)),
        TARIFF_VALUES.added_later(),
    ],
    sources=[SMITH_SENST, TRICK_ARTICLE, SUNG, NOVEL_GAMES],
    pack=HAKKA,
    rules=TigersRules,
    presenter=TigersPresenter,
    observer=TigersObserver,
    stats=STATS,
    scorer=TigersScorer,
    summary=summarise,
    secrecy=TigersSecrecy(),
    folder=Path(__file__).parent,
)
