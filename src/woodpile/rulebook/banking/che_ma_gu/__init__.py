"""The definition of Che Ma Gu."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.authoring import SIX_RED, Definition, Evidence, Source, mark, players
from woodpile.rulebook.banking.che_ma_gu.presenter import CheMaGuPresenter
from woodpile.rulebook.banking.che_ma_gu.rules import CheMaGuRules
from woodpile.rulebook.banking.che_ma_gu.scorer import CheMaGuScorer
from woodpile.rulebook.banking.che_ma_gu.stats import STATS, worth_of_bet
from woodpile.rulebook.banking.che_ma_gu.summary import summarise
from woodpile.rulebook.banking.shared.observer import BankObserver
from woodpile.rulebook.banking.shared.options import BANKING, MAX_BET
from woodpile.rulebook.common.sources import TRICK_ARTICLE

_SUMMARY: Final = Source(
    "summary",
    mark("an unsigned web page"),
    mark("a summary of Sichuan’s Ma Gu as an online game, in Chinese and perhaps machine-written"),
    "https://wap.manyoumao.com/kuaiji/729867.html",
)
_BLOG: Final = Source(
    "blog",
    mark("a blog on playing cards"),
    mark("the Six Red pack and the name of its game, after Chinese Wikipedia"),
    "https://anthonylesq.blogspot.com/2019/12",
)

DEFINITION: Final = Definition(
    name="che-ma-gu",
    title=mark("Che Ma Gu"),
    native="扯馬股",
    spellings=["扯马股"],
    family=BANKING,
    evidence=Evidence("thin", mark("One weak web page, which does not name this pack.")),
    difficulty=1,
    country=mark("China (Sichuan)"),
    description=mark("Bet, and five cards score themselves. It is all luck, and the banker has the edge."),
    showcase="9s 6c 1t",
    options=[players(4, 2, 4, (_SUMMARY,)), MAX_BET],
    sources=[_SUMMARY, _BLOG, TRICK_ARTICLE],
    # With twelve deals, each of two, three or four players banks equally often.
    match_length=12,
    pack=SIX_RED,
    rules=CheMaGuRules,
    presenter=CheMaGuPresenter,
    observer=BankObserver,
    stats=STATS,
    exact_worth=worth_of_bet,
    scorer=CheMaGuScorer,
    summary=summarise,
    folder=Path(__file__).parent,
)
