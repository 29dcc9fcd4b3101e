"""What the lab counts in the Kanhu family."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from woodpile.engine.plays import Play
from woodpile.engine.stats import HAD_TO_BEAT, TIE_BROKEN, Sort, Stats, Topic
from woodpile.rulebook.money.kanhu import rules
from woodpile.rulebook.money.kanhu.plays import SPECIALS, is_honour
from woodpile.rulebook.money.shared.plays import HONOURS_ALONE, TRIO, is_set, is_set_of_ones
from woodpile.rulebook.money.shared.stats import ONES_HOLD_OFF, RUNS
from woodpile.words import mark


def _has_honours(play: Play) -> bool:
    return any(is_honour(kind) for kind in play.kinds)


def _is_plain_set(play: Play) -> bool:
    return is_set(play) and not _has_honours(play)


_SORTS: Final = [
    Sort("set", mark("A set of three"), lambda play: _is_plain_set(play) and len(play.kinds) == TRIO),
    Sort("long_set", mark("A longer set"), lambda play: _is_plain_set(play) and len(play.kinds) > TRIO),
    Sort(
        "ones_with_honours",
        mark("A set of 1s with honours"),
        lambda play: is_set_of_ones(play) and _has_honours(play),
    ),
    Sort(
        "honours",
        mark("The three honours"),
        lambda play: is_set(play) and play.rank == HONOURS_ALONE,
        reconstructed=True,
    ),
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
            ONES_HOLD_OFF,
            HAD_TO_BEAT,
            TIE_BROKEN,
        )
    ],
    _SORTS,
)
