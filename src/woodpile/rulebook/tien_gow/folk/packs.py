"""The four packs of the village game."""

from __future__ import annotations

from typing import Final, NamedTuple

from woodpile.rulebook.common.tiles import copies_without
from woodpile.rulebook.tien_gow.shared.packs import NINES_PACK


class FolkPack(NamedTuple):
    """The `copies` of each kind in a pack, and whether it is usually played with `mixed` plays and `runs`."""

    copies: list[int]
    mixed: bool
    runs: bool


#: By the values of the option `pack`.
PACKS: Final = {
    "nines": FolkPack(NINES_PACK, mixed=False, runs=True),
    "supreme": FolkPack(copies_without("6-3 5-4 6-2 5-3 5-2 4-3 4-1 3-2"), mixed=False, runs=True),
    "both": FolkPack(copies_without("5-1 6-2 5-3 5-2 4-3 4-1 3-2"), mixed=False, runs=True),
    "thirty": FolkPack(copies_without("4-2 2-1"), mixed=True, runs=False),
}
