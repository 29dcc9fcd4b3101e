"""What the lab counts in Ho-Hpai, Tok and Culin's game."""

from __future__ import annotations

from typing import Final

from woodpile.engine.stats import Stats, Topic
from woodpile.rulebook.ho_hpai.shared import hand_rules, odds, triplet_rules, winning_rules
from woodpile.words import mark


def _with_triplet(name: str, title: str, sort: int) -> Topic:
    return Topic(name, title, winning_rules.WITH_TRIPLET[sort])


#: The traits of a winning hand. They are both counted in play and given exact odds.
_TRAITS: Final = [
    _with_triplet("full_dragon", mark("A win with a Full Dragon"), triplet_rules.FULL_DRAGON),
    _with_triplet("big_dragon", mark("A win with a Big Dragon"), triplet_rules.BIG_DRAGON),
    _with_triplet("small_dragon", mark("A win with a Small Dragon"), triplet_rules.SMALL_DRAGON),
    _with_triplet("two_three_kao", mark("A win with Two-Three-Kao"), triplet_rules.TWO_THREE_KAO),
    _with_triplet("five_sons", mark("A win with Five Sons"), triplet_rules.FIVE_SONS),
    _with_triplet("coincidence", mark("A win with a Coincidence"), triplet_rules.COINCIDENCE),
    _with_triplet("split", mark("A win with a Split"), triplet_rules.SPLIT),
    _with_triplet("five_points", mark("A win with Five Points"), triplet_rules.FIVE_POINTS),
    _with_triplet("speed", mark("A win with Speed"), triplet_rules.SPEED),
    *[
        Topic(f"straight_{value}", mark("A win with the straight of {n}"), counter, n=value)
        for value, counter in winning_rules.WITH_STRAIGHT.items()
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
    """The family's statistics, with a game's own topics after them."""
    return Stats([*_SHARED, *topics], odds=lambda rules: odds.odds(rules, _TRAITS), outs=odds.outs)
