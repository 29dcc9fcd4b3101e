"""What the lab counts in Six Tigers."""

from __future__ import annotations

from math import comb
from typing import Final

from woodpile.engine.counting import hands_holding
from woodpile.engine.state import Rules
from woodpile.engine.stats import HAD_TO_BEAT, Count, Counts, Sort, Stats, Topic, special_hands
from woodpile.rulebook.money.shared.plays import is_set
from woodpile.rulebook.money.shared.stats import ONES_HOLD_OFF, RUNS
from woodpile.rulebook.money.six_tigers import rules as tigers_rules
from woodpile.words import mark, tr


def _five_tigers(rules: Rules) -> list[Counts]:
    ways = hands_holding(rules.copies, rules.sizes[0], [rules.pack.kinds("1c 1s 1m 1t LI")])
    return special_hands(
        Count("five_tigers", tr("Five Tigers"), ways, comb(len(rules.pieces), rules.sizes[0]))
    )


STATS: Final = Stats(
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
        Topic("ones_hold_off", ONES_HOLD_OFF, tigers_rules.ONES_HELD_OFF, repeats=True),
        HAD_TO_BEAT,
    ],
    [
        Sort("set", mark("A set of three"), lambda play: is_set(play) and len(play.kinds) == 3),
        Sort("long_set", mark("A set of four"), lambda play: is_set(play) and len(play.kinds) == 4),
        *RUNS,
    ],
    _five_tigers,
)
