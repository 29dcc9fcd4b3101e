"""The shorter packs of the village games."""

from __future__ import annotations

from typing import Final

from woodpile.rulebook.common.tiles import copies_without

#: The kinds that each pack leaves out.
LEFT_OUT: Final = {
    "nines": "6-2 5-3 5-2 4-3 4-2 4-1 3-2 2-1",
    "supreme": "6-3 5-4 6-2 5-3 5-2 4-3 4-1 3-2",
    "both": "5-1 6-2 5-3 5-2 4-3 4-1 3-2",
    "thirty": "4-2 2-1",
}
NINES_PACK: Final = copies_without(LEFT_OUT["nines"])
