"""What the lab counts in all the games for money cards."""

from __future__ import annotations

from typing import Final

from woodpile.engine.plays import Play
from woodpile.engine.stats import Sort
from woodpile.rulebook.common.cards import RANKS
from woodpile.rulebook.money.shared.plays import is_set
from woodpile.words import mark


def _is_run(play: Play) -> bool:
    suits = {kind // RANKS for kind in play.kinds}
    return len(play.kinds) > 1 and len(suits) == 1 and not is_set(play)


RUNS: Final = [
    Sort("run", mark("A run of three"), lambda play: _is_run(play) and len(play.kinds) == 3),
    Sort("long_run", mark("A longer run"), lambda play: _is_run(play) and len(play.kinds) > 3),
]
ONES_HOLD_OFF: Final = mark("Led 1s hold off a higher set")
