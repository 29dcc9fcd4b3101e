"""The packs of the village game: four with names, and any of the user's own."""

from __future__ import annotations

from typing import Final

from woodpile.engine.definition import Options
from woodpile.engine.list_options import PieceList
from woodpile.rulebook.common.tiles import TILES, copies_without
from woodpile.rulebook.tien_gow.shared.packs import NINES_PACK
from woodpile.words import mark

#: The copies of each kind, by the values of the option `pack`.
_PACKS: Final = {
    "nines": NINES_PACK,
    "supreme": copies_without("6-3 5-4 6-2 5-3 5-2 4-3 4-1 3-2"),
    "both": copies_without("5-1 6-2 5-3 5-2 4-3 4-1 3-2"),
    "thirty": copies_without("4-2 2-1"),
}
OWN_PACK: Final = PieceList(
    "tiles",
    mark("Your own pack"),
    mark("Any tiles of the set, in place of the named pack. They must deal out evenly, 2 to 10 each."),
    sources=(),
    pack=TILES,
    replaces="pack",
)


def copies_in_use(options: Options) -> list[int]:
    """The copies of each kind in the pack that these options choose."""
    own = OWN_PACK.kinds(options)
    return [own.count(kind) for kind in range(TILES.size)] if own else _PACKS[str(options["pack"])]
