"""The sorts of combination that the lab counts in Tien Gow and its relatives."""

from __future__ import annotations

from typing import Final

from woodpile.engine.stats import Sort
from woodpile.rulebook.tien_gow.shared import plays
from woodpile.words import mark

SORTS: Final = [
    Sort("civil_pair", mark("A civil pair"), lambda play: play.ladder is plays.CIVIL_PAIRS),
    Sort("military_pair", mark("A military pair"), lambda play: play.ladder is plays.MILITARY_PAIRS),
    Sort("supreme", mark("The Supreme"), lambda play: play.ladder is plays.SUPREME_ALONE),
    Sort("mixed_pair", mark("A mixed pair"), lambda play: plays.is_mixed(play) and len(play.kinds) == 2),
    Sort("mixed_three", mark("A mixed three"), lambda play: plays.is_mixed(play) and len(play.kinds) == 3),
    Sort("quartet", mark("A quartet"), lambda play: len(play.kinds) == plays.QUARTET_SIZE),
]
RUN: Final = Sort("run", mark("A run"), plays.is_run)
