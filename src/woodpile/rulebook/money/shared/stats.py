"""What the lab counts in all the games for money cards."""

from __future__ import annotations

from typing import Final

from woodpile.engine.stats import Sort, Topic
from woodpile.rulebook.money.shared.plays import TRIO, is_run
from woodpile.rulebook.money.shared.rules import ONES_HELD_OFF
from woodpile.words import mark

RUNS: Final = [
    Sort("run", mark("A run of three"), lambda play: is_run(play) and len(play.kinds) == TRIO),
    Sort("long_run", mark("A longer run"), lambda play: is_run(play) and len(play.kinds) > TRIO),
]
ONES_HOLD_OFF: Final = Topic(
    "ones_hold_off", mark("Led 1s hold off a higher set"), ONES_HELD_OFF, repeats=True
)
