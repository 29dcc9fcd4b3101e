"""What the lab counts in Nau Tin Kau."""

from __future__ import annotations

from itertools import permutations
from typing import Final

from woodpile.engine.state import Rules
from woodpile.engine.stats import Count, Counts, Stats, Topic
from woodpile.rulebook.tien_gow.nau_tin_kau import rules
from woodpile.words import mark, tr


def _two_draws(house: Rules) -> list[Counts]:
    """The odds that the second of two tiles drawn from the whole set beats the first."""
    beats = [house.table.beats(second, first) for first, second in permutations(house.pieces, 2)]
    row = Count("beaten", tr("The second tile beats the first"), sum(beats), len(beats))
    return [Counts("trick", tr("Two tiles in turn"), [row])]


STATS: Final = Stats(
    [Topic("beaten", mark("The second tile beats the first"), rules.BEATEN, repeats=True)], odds=_two_draws
)
