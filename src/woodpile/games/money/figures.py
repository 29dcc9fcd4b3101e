"""What the lab counts in the games of money cards."""

from __future__ import annotations

from dataclasses import replace
from math import comb
from typing import Final

from woodpile.engine.counting import hands_holding
from woodpile.engine.figures import (
    HAD_TO_BEAT,
    TIE_BROKEN,
    Count,
    Counts,
    Figures,
    Sort,
    Topic,
    special_hands,
)
from woodpile.engine.plays import Play
from woodpile.engine.state import Rules
from woodpile.games.money import kanhu_rules, tigers_rules
from woodpile.games.money.kanhu_plays import HONOURS, SPECIALS
from woodpile.games.money.plays import is_set
from woodpile.words import mark, tr


def _is_run(play: Play) -> bool:
    return len(play.kinds) > 1 and not is_set(play) and play.ladder is not SPECIALS


def _is_plain_set(play: Play) -> bool:
    return is_set(play) and play.kinds[-1] < HONOURS


_RUNS: Final = [
    Sort("run", mark("A run of three"), lambda play: _is_run(play) and len(play.kinds) == 3),
    Sort("long_run", mark("A longer run"), lambda play: _is_run(play) and len(play.kinds) > 3),
]
_KANHU_SORTS: Final = [
    Sort("set", mark("A set of three"), lambda play: _is_plain_set(play) and len(play.kinds) == 3),
    Sort("long_set", mark("A longer set"), lambda play: _is_plain_set(play) and len(play.kinds) > 3),
    Sort(
        "ones_with_honours",
        mark("A set of 1s with honours"),
        lambda play: is_set(play) and play.kinds[0] < HONOURS <= play.kinds[-1],
    ),
    Sort("honours", mark("The three honours"), lambda play: is_set(play) and play.rank == 0, True),
    *_RUNS,
    Sort("special", mark("A special"), lambda play: play.ladder is SPECIALS),
]
_ONES: Final = mark("Led 1s hold off a higher set")
_KANHU: Final = Figures(
    [
        replace(topic, reconstructed=True)
        for topic in (
            Topic("honour_led", mark("An honour is led"), kanhu_rules.HONOUR_LED, repeats=True),
            Topic("honour_wins", mark("Nobody can cover an honour"), kanhu_rules.HONOUR_WON, repeats=True),
            Topic("special_collects", mark("A special collects"), kanhu_rules.SPECIAL_PAID, repeats=True),
            Topic("ones_hold_off", _ONES, kanhu_rules.ONES_HELD_OFF, repeats=True),
            HAD_TO_BEAT,
            TIE_BROKEN,
        )
    ],
    _KANHU_SORTS,
)


def _five_tigers(rules: Rules) -> list[Counts]:
    ways = hands_holding(rules.copies, rules.sizes[0], [rules.pack.kinds("1c 1s 1m 1t LI")])
    return special_hands(
        Count("five_tigers", tr("Five Tigers"), ways, comb(len(rules.pieces), rules.sizes[0]))
    )


_TIGERS: Final = Figures(
    [
        Topic("five_tigers", mark("Five Tigers"), tigers_rules.FIVE_TIGERS),
        Topic("claim", mark("A claim"), moves=[tigers_rules.CLAIM]),
        Topic("call", mark("A call"), moves=[tigers_rules.CALL]),
        Topic("all_pass", mark("Everyone passes"), tigers_rules.ALL_PASSED),
        Topic("caller_pays", mark("The caller pays for all"), tigers_rules.CALLER_PAID),
        Topic("two_reach_six", mark("A loser has six tricks too"), tigers_rules.TWO_REACHED),
        Topic("twelve_tricks", mark("A win with {n} tricks"), tigers_rules.TWELVE, n=12),
        Topic("red_bonus", mark("The red bonus is paid"), tigers_rules.RED_BONUS),
        Topic("dreamer_paid", mark("The dreamer is paid"), tigers_rules.DREAMER_PAID),
        Topic("ones_hold_off", _ONES, tigers_rules.ONES_HELD_OFF, repeats=True),
        HAD_TO_BEAT,
    ],
    [
        Sort("set", mark("A set of three"), lambda play: is_set(play) and len(play.kinds) == 3),
        Sort("long_set", mark("A set of four"), lambda play: is_set(play) and len(play.kinds) == 4),
        *_RUNS,
    ],
    _five_tigers,
)

FIGURES: Final = {"six-tigers": _TIGERS} | dict.fromkeys(
    ("kanhu", "kanhu-60", "cha-kau-tsz", "kanhu-120"), _KANHU
)
