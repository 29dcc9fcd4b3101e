"""Sets and runs of money cards. A suit card's kind is `RANKS` × its suit + its rank − 1."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.hands import Hands
from woodpile.engine.pack import Kinds
from woodpile.engine.plays import Ladder, Play, PlayTable
from woodpile.rulebook.common.cards import RANKS
from woodpile.words import mark

LED_ONES_RULE: Final = mark("A set of 1s that was led falls to no set but 9s.")
_SET_RULE: Final = mark("A set falls only to a set of as many cards and a higher rank.")
_RANKED_RULE: Final = mark(
    "A run falls only to one as long that starts higher in its suit, or is of a higher suit."
)
_ANY_SUIT_RULE: Final = mark("A run falls only to one as long that starts higher.")
_SET_NAMES: Final = [
    mark("a set of Honours"),
    mark("a set of Ones"),
    mark("a set of Twos"),
    mark("a set of Threes"),
    mark("a set of Fours"),
    mark("a set of Fives"),
    mark("a set of Sixes"),
    mark("a set of Sevens"),
    mark("a set of Eights"),
    mark("a set of Nines"),
]


def sets(members: Sequence[tuple[int, Kinds]], trumps: Ladder | None = None) -> list[Play]:
    """Plays from ranks (0 for honours alone) and their cards. `trumps` beat the sets of three."""
    ladders = {len(kinds): Ladder(_SET_RULE, trumps if len(kinds) == 3 else None) for _rank, kinds in members}
    return [Play(kinds, _SET_NAMES[rank], ladders[len(kinds)], rank) for rank, kinds in members]


def runs(suits: int, ranked: bool, trumps: Ladder | None = None) -> list[Play]:
    plays: list[Play] = []
    for size in range(3, RANKS + 1):
        ladder = Ladder(_RANKED_RULE if ranked else _ANY_SUIT_RULE, trumps if size == 3 else None)
        for first in range(suits * RANKS):
            if first % RANKS + size <= RANKS:
                kinds = tuple(range(first, first + size))
                plays.append(
                    Play(kinds, mark("{piece} to {last}"), ladder, first if ranked else first % RANKS)
                )
    return plays


def is_set(play: Play) -> bool:
    return play.ladder.rule == _SET_RULE


@final
class LedOnes:
    """The exception for 1s: for each play, the set of those that beat it if it was led."""

    def __init__(self, table: PlayTable, beaters: vec[i64]) -> None:
        self._table: Final = table
        self._plain: Final = beaters
        self.beaters: Final = vec[i64](list(beaters))
        middling = table.select(table.where(lambda play: is_set(play) and play.rank < RANKS))
        for ones in table.where(lambda play: is_set(play) and play.rank == 1):
            for word in range(table.words):
                self.beaters[ones * table.words + word] &= ~middling[word]

    def hinders(self, hands: Hands, seat: i64, lead: i64) -> bool:
        """Whether a seat holds a play that only the exception keeps from beating `lead`."""
        words = self._table.words
        for word in range(words):
            barred = self._plain[lead * words + word] & ~self.beaters[lead * words + word]
            if barred & hands.possible[seat * words + word] != 0:
                return True
        return False

    def holds_off(self, play: i64, lead: i64) -> bool:
        """Whether `play` fails to beat `lead` only because of the exception."""
        table = self._table
        if play < 0 or not table.beats(play, lead) or not is_set(table.plays[lead]):
            return False
        return table.plays[lead].rank == 1 and not bits.has(self.beaters, lead * table.words, play)
