"""What the lab counts in Ho-Hpai, Tok and Culin's game."""

from __future__ import annotations

from typing import Final

from woodpile.engine.figures import Figures, Topic
from woodpile.games.ho_hpai import culin_rules, hand_rules, odds, rules, winning_rules
from woodpile.words import mark

_TRAITS: Final = [
    Topic("full_dragon", mark("A win with a Full Dragon"), winning_rules.FULL_DRAGON),
    Topic("big_dragon", mark("A win with a Big Dragon"), winning_rules.BIG_DRAGON),
    Topic("small_dragon", mark("A win with a Small Dragon"), winning_rules.SMALL_DRAGON),
    Topic("two_three_kao", mark("A win with Two-Three-Kao"), winning_rules.TWO_THREE_KAO),
    Topic("five_sons", mark("A win with Five Sons"), winning_rules.FIVE_SONS),
    Topic("coincidence", mark("A win with a Coincidence"), winning_rules.COINCIDENCE),
    Topic("split", mark("A win with a Split"), winning_rules.SPLIT),
    *[
        Topic(f"straight_{n}", mark("A win with the straight of {n}"), winning_rules.STRAIGHT + n - 1, n=n)
        for n in range(1, 7)
    ],
    Topic("twin_dragons", mark("A win with two like dragons"), winning_rules.TWIN_DRAGONS),
    Topic("military_dragons", mark("A win with two military Full Dragons"), winning_rules.MILITARY_DRAGONS),
    Topic("needs_sok", mark("A win that needs sok"), winning_rules.NEEDS_SOK),
    Topic("needs_split", mark("A win that needs Split"), winning_rules.NEEDS_SPLIT),
    Topic(
        "best_reading",
        mark("A win whose readings pay differently"),
        winning_rules.READINGS_DIFFER,
        reconstructed=True,
    ),
]
_SHARED: Final = [
    *_TRAITS,
    Topic("dealt_win", mark("A win before any discard"), hand_rules.DEALT_WIN),
    Topic("win_declined", mark("A player could win, but plays on"), hand_rules.WIN_DECLINED, repeats=True),
    Topic("turn_limit", mark("The limit on turns draws the deal"), hand_rules.TURN_LIMIT, reconstructed=True),
]
_FETCHING: Final = [
    Topic("take", mark("A discard is taken"), moves=[rules.TAKE], repeats=True),
    Topic("won_on_discard", mark("A win on a discard"), rules.WON_ON_DISCARD),
    Topic(
        "twin_kept", mark("A taken tile’s twin must stay"), rules.TWIN_KEPT, repeats=True, reconstructed=True
    ),
    Topic("reshuffle", mark("The discards are reshuffled"), rules.RESHUFFLED, repeats=True),
    Topic("pass", mark("A pass draws the deal"), moves=[hand_rules.PASS], reconstructed=True),
]
_ROW: Final = [
    Topic("drew_fresh", mark("A player draws an undealt tile"), culin_rules.DREW_FRESH, repeats=True),
    Topic("drew_own", mark("A player draws their own discard"), culin_rules.DREW_OWN, repeats=True),
    Topic("drew_others", mark("A player draws another’s discard"), culin_rules.DREW_OTHERS, repeats=True),
]


def _figures(*topics: Topic) -> Figures:
    return Figures([*_SHARED, *topics], odds=lambda house: odds.odds(house, _TRAITS), outs=odds.outs)


FIGURES: Final = {
    "ho-hpai": _figures(*_FETCHING),
    "ho-hpai-culin": _figures(*_ROW),
    "tok": _figures(*_FETCHING, Topic("pot_taken", mark("The pot is taken"), rules.POT_TAKEN)),
}
