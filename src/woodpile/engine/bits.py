"""Arrays of machine integers, and sets of small numbers kept in them as bits."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

#: Bits used in each word of a set. With 62, no shift or negation reaches 2**63.
WORD: Final = 62


def zeros(size: int) -> vec[i64]:
    return vec[i64]([0] * size)


def _slot(power: i64) -> i64:
    """A different number below 64 for each power of two, read from a de Bruijn sequence.

    The product wraps when compiled, which does not change the six bits that are kept.
    """
    return (power * 0x03F79D71B4CB0A89 >> 58) & 63


def _positions() -> vec[i64]:
    table = zeros(64)
    for position in range(WORD):
        table[_slot(1 << position)] = position
    return table


_POSITIONS: Final = _positions()


def only(member: i64) -> i64:
    """The set of one word that has just this member, such as a seat or a kind."""
    return i64(1) << member


def below(limit: i64) -> i64:
    """The set of one word that has every number below `limit`."""
    return (i64(1) << limit) - 1


def contains(members: i64, member: i64) -> bool:
    """Whether a set of one word has this member."""
    return (members >> member) & 1 == 1


def listed(members: i64) -> list[int]:
    """The members of a set of one word, from the lowest."""
    found: list[int] = []
    while members != 0:
        found.append(lowest(members))
        members &= members - 1
    return found


def lowest(bits: i64) -> i64:
    """The position of the lowest bit that is set."""
    return _POSITIONS[_slot(bits & -bits)]


def count(bits: i64) -> i64:
    """How many bits are set, by adding them up in ever wider fields."""
    bits -= (bits >> 1) & 0x1555555555555555
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F
    return (((bits + (bits >> 32)) & 0xFFFFFFFF) * 0x01010101 >> 24) & 0xFF


def add(words: vec[i64], start: i64, member: i64) -> None:
    """Puts `member` into the set whose first word is at `start`."""
    one: i64 = 1
    words[start + member // WORD] |= one << (member % WORD)


def intersect(words: vec[i64], start: i64, other: vec[i64], other_start: i64, size: i64) -> None:
    """Leaves in the set of `size` words at `start` only the members of the `other` set."""
    if size == 1:
        words[start] &= other[other_start]
        return
    for word in range(size):
        words[start + word] &= other[other_start + word]


def decrement(counts: vec[i64], index: i64) -> i64:
    """Takes one from a count, and returns what is left."""
    left = counts[index] - 1
    counts[index] = left
    return left


def has(words: vec[i64], start: i64, member: i64) -> bool:
    """Whether `member` is in the set whose first word is at `start`."""
    return (words[start + member // WORD] >> (member % WORD)) & 1 == 1
