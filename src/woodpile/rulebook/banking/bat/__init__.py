"""The definition of Bất."""

from __future__ import annotations

from pathlib import Path
from typing import Final

from woodpile.authoring import BAT_CARDS, Choice, Definition, Evidence, Source, Switch, mark, players
from woodpile.rulebook.banking.bat.observer import BatObserver
from woodpile.rulebook.banking.bat.presenter import BatPresenter
from woodpile.rulebook.banking.bat.rules import BatRules
from woodpile.rulebook.banking.bat.scorer import BatScorer
from woodpile.rulebook.banking.bat.stats import STATS
from woodpile.rulebook.banking.bat.summary import summarise
from woodpile.rulebook.banking.shared.options import BANKING, MAX_BET
from woodpile.rulebook.common.sources import TRICK_ARTICLE

_PHAN: Final = Source(
    "phan",
    mark("Phan Kế Bính"),
    mark("two paragraphs of “Việt Nam phong tục”, in Vietnamese"),
    "https://vi.wikisource.org/wiki/Trang:Viet_Nam_phong_tuc.pdf/415",
)

DEFINITION: Final = Definition(
    name="bat",
    title=mark("Bất"),
    family=BANKING,
    evidence=Evidence("thin", mark("Two short paragraphs; the turns and payments are ours.")),
    difficulty=1,
    country=mark("Vietnam"),
    description=mark("Bet, then draw cards in secret towards exactly ten. The best ten takes the bank."),
    showcase="7m 2s OC",
    options=[
        players(5, 2, 8, (_PHAN,)).in_part(),
        MAX_BET,
        Choice(
            "both_over",
            "push",
            mark("Both over ten"),
            mark("What happens when a player and the banker are both over ten."),
            (),
            {"push": mark("Nobody pays."), "banker": mark("The banker wins.")},
            labels={"push": mark("Nobody pays"), "banker": mark("The banker wins")},
        ),
        Switch(
            "only_ten",
            False,
            mark("Only ten wins"),
            mark("A bet is settled only if the player or the banker has exactly ten."),
        ),
    ],
    sources=[_PHAN, TRICK_ARTICLE],
    pack=BAT_CARDS,
    rules=BatRules,
    presenter=BatPresenter,
    observer=BatObserver,
    stats=STATS,
    scorer=BatScorer,
    summary=summarise,
    folder=Path(__file__).parent,
)
