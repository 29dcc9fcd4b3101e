"""The definitions of Ho-Hpai, Culin's game and Tok."""

from __future__ import annotations

from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.options import Choice, Number, Switch
from woodpile.games.common.families import KOREAN
from woodpile.games.common.options import players
from woodpile.games.common.sources import CULIN, HO_HPAI_ARTICLE, NAVPIL, NAVPIL_NOTES
from woodpile.games.ho_hpai import cribs, payments
from woodpile.games.ho_hpai.culin_rules import CulinRules
from woodpile.games.ho_hpai.observers import CulinObserver, HoHpaiObserver
from woodpile.games.ho_hpai.presenters import CulinPresenter, HoHpaiPresenter
from woodpile.games.ho_hpai.rules import HoHpaiRules
from woodpile.games.ho_hpai.scoring import HandScorer
from woodpile.words import mark

_ARTICLE: Final = (HO_HPAI_ARTICLE,)
_SOURCES: Final = [HO_HPAI_ARTICLE, NAVPIL, NAVPIL_NOTES]
_PLAYERS: Final = players(4, 3, 4, _ARTICLE)
_SOK: Final = Switch("sok", True, mark("Sok"), mark("Five Sons and Coincidence count as triplets."), _ARTICLE)
_SPLIT: Final = Switch(
    "split", True, mark("Split"), mark("Three alike and three alike count as a triplet."), _ARTICLE
)
_RESHUFFLE: Final = Switch(
    "reshuffle",
    False,
    mark("Reshuffle"),
    mark("When the stock runs out, the discards become a new one."),
    _ARTICLE,
)
_MAX_TURNS: Final = Number(
    "max_turns", 200, mark("Most turns"), mark("The discards after which the deal is drawn."), (), 10, 1000
)

GAMES: Final = [
    Definition(
        name="ho-hpai",
        title=mark("Ho-Hpai"),
        native="胡牌",
        family=KOREAN,
        difficulty=1,
        country=mark("Korea"),
        summary=mark("Draw and discard until your six tiles make two triplets or a straight."),
        showcase="6-5 4-3 2-1",
        options=[
            _PLAYERS,
            _SOK,
            _SPLIT,
            _RESHUFFLE,
            Number(
                "plain_win",
                1,
                mark("Plain win"),
                mark("What an ordinary winning hand is worth."),
                (HO_HPAI_ARTICLE, NAVPIL),
                1,
                2,
            ),
            _MAX_TURNS,
        ],
        sources=_SOURCES,
        build=lambda options: HoHpaiPresenter(HoHpaiRules(options, payments.ho_hpai_scale(options))),
        observer=HoHpaiObserver,
        scorer=HandScorer,
        crib=cribs.ho_hpai,
    ),
    Definition(
        name="ho-hpai-culin",
        title=mark("Culin’s Ho-Hpai"),
        native="胡牌",
        family=KOREAN,
        difficulty=1,
        country=mark("Korea"),
        summary=mark("The game as first reported, faults and all: watch your own discards come back."),
        showcase="3-1 3-2 2-1",
        options=[
            _PLAYERS,
            _SOK,
            _SPLIT,
            Switch(
                "remove_doubles",
                True,
                mark("Remove doubles"),
                mark("Three players leave out the doubles from 3 to 6."),
                _ARTICLE,
            ),
            Switch(
                "eye",
                False,
                mark("The eye"),
                mark("The row’s first tile is set aside, so that discards reach other players."),
                (CULIN,),
            ).in_part(),
            _MAX_TURNS.but(40),
        ],
        sources=[*_SOURCES, CULIN],
        build=lambda options: CulinPresenter(CulinRules(options)),
        observer=CulinObserver,
        scorer=HandScorer,
        crib=cribs.culin,
        match_length=4,
    ),
    Definition(
        name="tok",
        title=mark("Tok"),
        native="톡",
        family=KOREAN,
        difficulty=2,
        country=mark("Korea"),
        summary=mark("The living form of Ho-Hpai, with a pot to draw for and a price on careless discards."),
        showcase="2-2 5-2 6-2",
        options=[
            _PLAYERS,
            _SOK,
            _SPLIT.but(False),
            _RESHUFFLE.but(True),
            Choice(
                "count",
                "triplet",
                mark("Counting"),
                mark("How two triplets are valued."),
                (),
                {
                    "triplet": mark("Each is 1, a Full Dragon 2, added together."),
                    "hand": mark("The hand is 1, or 2 with a Full Dragon."),
                },
            ),
            Number(
                "ante", 1, mark("Ante"), mark("What each player puts in the pot at every deal."), (), 0, 10
            ),
            _MAX_TURNS,
        ],
        sources=_SOURCES,
        build=lambda options: HoHpaiPresenter(HoHpaiRules(options, payments.tok_scale(options))),
        observer=HoHpaiObserver,
        scorer=HandScorer,
        crib=cribs.ho_hpai,
    ),
]
