"""What the lab counts in the Kanhu family."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from woodpile.engine.plays import Play
from woodpile.engine.stats import HAD_TO_BEAT, TIE_BROKEN, Sort, Stats, Topic
from woodpile.rulebook.money.kanhu import rules
from woodpile.rulebook.money.kanhu.plays import HONOURS, SPECIALS
from woodpile.rulebook.money.shared.plays import is_set
from woodpile.rulebook.money.shared.stats import ONES_HOLD_OFF, RUNS
from woodpile.words import mark


def _is_plain_set(play: Play) -> bool:
    return is_set(play) and play.kinds[-1] < HONOURS


_SORTS: Final = [
    Sort("set", mark("A set of three"), lambda play: _is_plain_set(play) and len(play.kinds) == 3),
    Sort("long_set", mark("A longer set"), lambda play: _is_plain_set(play) and len(play.kinds) > 3),
    Sort(
        "ones_with_honours",
        mark("A set of 1s with honours"),
        lambda play: is_set(play) and play.kinds[0] < HONOURS <= play.kinds[-1],
    ),
    Sort("honours", mark("The three honours"), lambda play: is_set(play) and play.rank == 0, True),
    *RUNS,
    Sort("special", mark("A special"), lambda play: play.ladder is SPECIALS),
]
STATS: Final = Stats(
    [
        replace(topic, reconstructed=True)
        for topic in (
            Topic("honour_led", mark("An honour is led"), rules.HONOUR_LED, repeats=True),
            Topic("honour_wins", mark("Nobody can cover an honour"), rules.HONOUR_WON, repeats=True),
            Topic("special_collects", mark("A special collects"), rules.SPECIAL_PAID, repeats=True),
            Topic("ones_hold_off", ONES_HOLD_OFF, rules.ONES_HELD_OFF, repeats=True),
            HAD_TO_BEAT,
            TIE_BROKEN,
        )
    ],
    _SORTS,
)
