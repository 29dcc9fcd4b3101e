"""What the lab counts in Ho-Hpai, Tok and Culin's game."""

from __future__ import annotations

from typing import Final

from woodpile.engine.stats import Stats, Topic
from woodpile.rulebook.ho_hpai.shared import hand_rules, odds, winning_rules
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


def stats_with(*topics: Topic) -> Stats:
    return Stats([*_SHARED, *topics], odds=lambda house: odds.odds(house, _TRAITS), outs=odds.outs)
