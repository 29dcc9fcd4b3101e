"""The plays of the Kanhu family: singles, honours, sets, runs and the four specials."""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import product
from typing import Final

from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.pack import Kinds, Pack
from woodpile.engine.plays import Ladder, Play, PlayTable, singles
from woodpile.engine.trick.state import DOWN
from woodpile.rulebook.common.cards import RANKS, THREE_SUITS, of_rank, three_suits
from woodpile.rulebook.money.shared import plays
from woodpile.words import mark

#: The cards in one pack, which are all different: the suit cards, and then the honours.
PACK_SIZE: Final = 30
#: The most cards that a hand may be dealt.
LONGEST_HAND: Final = 30

_HONOURS: Final = three_suits(1).kinds("WF RF OT")
_FIRST_HONOUR: Final[i64] = _HONOURS[0]
#: The kinds of the suit cards, as bits.
SUIT_CARDS: Final[i64] = bits.below(_FIRST_HONOUR)

SPECIAL_CARDS: Final = ("1c 1s 9m", "2c 2s 8m", "3c 3s 7m", "9m WF RF")
SPECIALS: Final = Ladder(mark("Nothing beats a special."))
_SINGLE_HONOURS: Final = Ladder(mark("An honour that is led must be covered with a suit card."))

#: With this many packs, a set has at most `_LONGEST_SET` cards.
_PACKS_THAT_LIMIT_SETS: Final = 4
_LONGEST_SET: Final = 9


def is_honour(number: i64) -> bool:
    """Whether this is the kind of an honour, and so also the number of its play as a single."""
    return _FIRST_HONOUR <= number < PACK_SIZE


def is_too_long(cards: Kinds, packs: int) -> bool:
    """Whether these are more cards than any play may have in a game with so many packs."""
    return packs >= _PACKS_THAT_LIMIT_SETS and len(cards) > _LONGEST_SET


def _selections(kinds: Kinds, least: int, most: int) -> list[Kinds]:
    """Every way to take from `least` to `most` cards of each of these kinds."""
    counts = product(range(least, most + 1), repeat=len(kinds))
    return [
        tuple([kind for kind, n in zip(kinds, each, strict=True) for _copy in range(n)]) for each in counts
    ]


def _sets(packs: int) -> list[Play]:
    """Every set that either value of the option `sets` has.

    Those are the three honours, and cards of one rank with all three suits present. Any honours may join 1s.
    """
    members: list[tuple[int, Kinds]] = [(plays.HONOURS_ALONE, _HONOURS)]
    for rank in range(1, RANKS + 1):
        extras = _selections(_HONOURS, least=0, most=packs if rank == plays.ONES else 0)
        for cards in _selections(of_rank(rank, THREE_SUITS), least=1, most=packs):
            members += [(rank, cards + extra) for extra in extras if not is_too_long(cards + extra, packs)]
    return plays.sets(members, trumps=SPECIALS)


def _singles(pack: Pack, ranked: bool) -> list[Play]:
    """A single honour beats nothing. If the suits are `ranked`, any card of a higher suit beats a single."""
    all_suits = Ladder(mark("A single falls to a higher card of its suit, or to any card of a higher suit."))
    cards = []
    for within_suit in singles(pack):
        kind = within_suit.kinds[0]
        if is_honour(kind):
            cards.append(Play((kind,), "", _SINGLE_HONOURS, rank=0))
        else:
            cards.append(Play((kind,), "", all_suits, rank=kind) if ranked else within_suit)
    return cards


def _special(cards: Kinds) -> Play:
    return Play(cards, mark("a Special"), SPECIALS, rank=0)


@cache
def table(packs: int, ranked_singles: bool, ranked_runs: bool) -> PlayTable:
    """The plays with so many packs. The options change only what beats what, and never a move's number."""
    pack = three_suits(packs)
    specials = [_special(pack.kinds(codes)) for codes in SPECIAL_CARDS]
    runs = plays.runs(THREE_SUITS, ranked_runs, trumps=SPECIALS)
    made = PlayTable(pack, _singles(pack, ranked_singles) + specials + runs + _sets(packs))
    made.book.add_each(DOWN)
    return made


@cache
def with_mixed_runs(usual: PlayTable) -> PlayTable:
    """The table with mixed runs in place of the runs of one suit."""
    return usual.extended(plays.mixed_runs(THREE_SUITS, trumps=SPECIALS), without=usual.where(plays.is_run))


@lru_cache(maxsize=16)
def with_specials(usual: PlayTable, specials: tuple[Kinds, ...]) -> PlayTable:
    """The table with these specials in place of the article's four."""
    articles = usual.where(lambda play: play.ladder is SPECIALS)
    return usual.extended([_special(cards) for cards in specials], without=articles)
