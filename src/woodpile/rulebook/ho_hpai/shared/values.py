"""The form of a table of values. Each game fills one in, in its `rules.py`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from woodpile.rulebook.ho_hpai.shared.triplet_rules import DRAGONS, FULL_DRAGON


class Values(NamedTuple):
    """What each winning hand is worth, in chips."""

    #: By the value of the straight, from 1 to 6.
    straights: Mapping[int, int]
    #: Two Full Dragons of military tiles alone.
    military_dragons: int
    #: Any other two Full Dragons.
    two_full_dragons: int
    #: Two Big Dragons, two Small Dragons, or Two-Three-Kao twice.
    two_like_dragons: int
    #: A Full Dragon with a triplet of another sort.
    one_full_dragon: int
    #: Any other two triplets.
    plain: int
    #: The user's own values for two sorts of triplet, in either order. They replace the four above.
    pairs: Mapping[frozenset[int], int] = {}

    def of_triplets(self, first: int, second: int) -> int:
        """The worth of two triplets of these sorts, unless they are the military dragons."""
        if frozenset((first, second)) in self.pairs:
            return self.pairs[frozenset((first, second))]
        if first == second == FULL_DRAGON:
            return self.two_full_dragons
        if first == second and first in DRAGONS:
            return self.two_like_dragons
        if FULL_DRAGON in (first, second):
            return self.one_full_dragon
        return self.plain
