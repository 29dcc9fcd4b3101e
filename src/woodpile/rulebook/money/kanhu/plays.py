"""The plays of the Kanhu family."""

from __future__ import annotations

from functools import cache
from itertools import product
from typing import Final

from woodpile.engine.pack import Kinds
from woodpile.engine.plays import Ladder, Play, PlayTable, singles
from woodpile.engine.trick.state import DOWN
from woodpile.rulebook.common.cards import RANKS, three_suits
from woodpile.rulebook.money.shared import plays
from woodpile.words import mark

#: The first honour's kind; the suit cards come before it.
HONOURS: Final = 3 * RANKS
SPECIALS: Final = Ladder(mark("Nothing beats a special."))
SPECIAL_CARDS: Final = ("1c 1s 9m", "2c 2s 8m", "3c 3s 7m", "9m WF RF")
_HONOUR: Final = Ladder(mark("An honour that is led must be covered with a suit card."))
#: In the largest pack, a set is at most this long.
LONGEST_SET: Final = 9


def _multisets(kinds: Kinds, least: int, most: int) -> list[Kinds]:
    counts = product(range(least, most + 1), repeat=len(kinds))
    return [
        tuple([kind for kind, n in zip(kinds, each, strict=True) for _copy in range(n)]) for each in counts
    ]


def _sets(copies: int) -> list[tuple[int, Kinds]]:
    """Every set that either value of the option `sets` has."""
    honours = (HONOURS, HONOURS + 1, HONOURS + 2)
    members: list[tuple[int, Kinds]] = [(0, honours)]
    for rank in range(1, RANKS + 1):
        extras = _multisets(honours, 0, copies if rank == 1 else 0)
        for cards in _multisets((rank - 1, RANKS + rank - 1, 2 * RANKS + rank - 1), 1, copies):
            members += [
                (rank, cards + extra) for extra in extras if copies < 4 or len(cards + extra) <= LONGEST_SET
            ]
    return members


@cache
def table(copies: int, ranked_singles: bool, ranked_runs: bool) -> PlayTable:
    """The options change only what beats what, so a pack's moves have the same numbers under all."""
    pack = three_suits(copies)
    ranked = Ladder(mark("A single falls to a higher card of its suit, or to any card of a higher suit."))
    cards = []
    for single in singles(pack):
        kind = single.kinds[0]
        if kind >= HONOURS:
            cards.append(Play((kind,), "", _HONOUR, 0))
        else:
            cards.append(Play((kind,), "", ranked, kind) if ranked_singles else single)
    specials = [Play(pack.kinds(codes), mark("a Special"), SPECIALS, 0) for codes in SPECIAL_CARDS]
    made = PlayTable(
        pack, cards + specials + plays.runs(3, ranked_runs, SPECIALS) + plays.sets(_sets(copies), SPECIALS)
    )
    made.book.add_each(DOWN)
    return made
