"""The pack of 24 tiles that Folk Tien Gow and Xian Pai share."""

from __future__ import annotations

from typing import Final

from woodpile.rulebook.common.tiles import copies_without

#: The copies of each kind in the pack of the 22 civil tiles and the two Nines.
NINES_PACK: Final = copies_without("6-2 5-3 5-2 4-3 4-2 4-1 3-2 2-1")
