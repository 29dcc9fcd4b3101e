"""The definition of Tien Gow, and of its cousin with single tiles only."""

from __future__ import annotations

from typing import Final

from woodpile.engine.definition import Definition, Options
from woodpile.engine.options import Choice, Preset, Switch
from woodpile.engine.presenter import Presenter
from woodpile.games.common.families import TIEN_GOW
from woodpile.games.common.sources import CELKO_KAM, FOLK_ARTICLE, NAVPIL, NAVPIL_NOTES
from woodpile.games.tien_gow import cribs
from woodpile.games.tien_gow.observers import TienGowObserver
from woodpile.games.tien_gow.presenter import TienGowPresenter
from woodpile.games.tien_gow.rules import TienGowRules
from woodpile.games.tien_gow.scoring import TienGowScorer
from woodpile.words import mark

MIXED: Final = Switch(
    "mixed",
    True,
    mark("Mixed plays"),
    mark("Civil and military tiles of one family may be played together. The old game lacks this."),
    (CELKO_KAM, NAVPIL),
)
EARLY_DEATH: Final = Switch(
    "early_death",
    True,
    mark("Early death"),
    mark("A player with no trick may not win a last trick of one tile."),
    (CELKO_KAM,),
)
BONUSES: Final = Switch(
    "bonuses",
    True,
    mark("Bonuses"),
    mark("The Supreme and quartets collect chips at once, and some endings double the payments."),
    (CELKO_KAM,),
)
BANKER: Final = Choice(
    "banker",
    "double",
    mark("The banker’s factor"),
    mark("What multiplies the payments to and from the banker."),
    (CELKO_KAM, NAVPIL),
    {
        "double": mark("Always 2."),
        "rising": mark("2, plus 1 for each deal in a row that the banker has won as banker."),
        "streak": mark("2, but a banker who wins again is paid 4, 6, 8… times."),
        "none": mark("The banker pays and is paid like everyone else."),
    },
)
EARNED_SWEEP: Final = Switch(
    "earned_sweep",
    False,
    mark("Earned sweep"),
    mark("A banker’s eight tricks double the payments only if the first lead could have been beaten."),
    (CELKO_KAM,),
)
ONE_RED: Final = Switch(
    "one_red",
    False,
    mark("One red pip"),
    mark("A hand with exactly one red pip wins at once, as if it had taken all eight tricks."),
    (CELKO_KAM,),
)


def _build(options: Options) -> Presenter:
    return TienGowPresenter(TienGowRules(options))


def _build_ancient(options: Options) -> Presenter:
    plain = {"mixed": False, "bonuses": False, "earned_sweep": False, "one_red": False}
    return TienGowPresenter(TienGowRules({**options, **plain}, combinations=False))


GAMES: Final = [
    Definition(
        name="tien-gow",
        title=mark("Tien Gow"),
        native="天九",
        family=TIEN_GOW,
        difficulty=2,
        country=mark("China"),
        summary=mark("Four players, eight tiles each, and only the last trick wins the deal."),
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
        build=_build,
        observer=TienGowObserver,
        scorer=TienGowScorer,
        crib=cribs.tien_gow,
    ),
    Definition(
        name="ancient-tiles",
        title=mark("Ancient Tiles"),
        native="古牌",
        family=TIEN_GOW,
        difficulty=1,
        country=mark("Macao"),
        summary=mark("Tien Gow with single tiles only: the quickest way to learn the ranking."),
        showcase="6-6 1-1 4-4",
        options=[
            BANKER.but("double", ()),
            EARLY_DEATH.but(False, ()),
            Switch(
                "open_discards",
                False,
                mark("Open discards"),
                mark("Everyone sees the tiles that are put down."),
                (NAVPIL_NOTES,),
            ),
        ],
        sources=[FOLK_ARTICLE, CELKO_KAM, NAVPIL, NAVPIL_NOTES],
        build=_build_ancient,
        observer=TienGowObserver,
        scorer=TienGowScorer,
        crib=cribs.tien_gow,
    ),
]
