"""Arrays of machine integers, and sets of small numbers kept in them as bits."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

#: Bits used in each word of a set. With 62, no shift or negation reaches 2**63.
WORD: Final = 62

#: A 1 in each of a word's eight bytes, a 1 in each but the highest, and a 64 in each of those.
_EACH_BYTE: Final = 0x0101010101010101
_LOWER_BYTES: Final = 0x01010101010101
_FLAGS: Final = 0x40404040404040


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


def _running_counts(bits: i64) -> i64:
    """In each byte, how many bits are set in it and in the bytes below.

    They are added up in ever wider fields. The product wraps when compiled, which changes no kept bit.
    """
    bits -= (bits >> 1) & 0x1555555555555555
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F
    return bits * _EACH_BYTE & 0x3F3F3F3F3F3F3F3F


def count(bits: i64) -> i64:
    """How many bits are set."""
    return _running_counts(bits) >> 56


def _places_in_bytes() -> vec[i64]:
    """For each byte, the positions of its set bits, from the lowest, in four bits each."""
    table = zeros(256)
    for byte in range(i64(1), 256):
        table[byte] = table[byte & (byte - 1)] << 4 | lowest(byte)
    return table


_PLACES_IN_BYTES: Final = _places_in_bytes()


def nth(bits: i64, n: i64) -> i64:
    """The position of the set bit that has `n` set bits below it.

    A loop would be simpler, but in random play the processor cannot foresee its end, and that costs more.
    """
    counts = _running_counts(bits)
    # Each of the seven lower bytes keeps its flag if its running count is at most n: the bit is beyond it.
    flags = (n * _LOWER_BYTES | _FLAGS) - (counts & _LOWER_BYTES * 0xFF) & _FLAGS
    start = ((flags >> 6) * _LOWER_BYTES >> 48 & 7) * 8
    passed = (counts & _LOWER_BYTES * 0xFF) << 8 >> start & 0x3F
    return start + (_PLACES_IN_BYTES[bits >> start & 0xFF] >> 4 * (n - passed) & 7)


def add(words: vec[i64], start: i64, member: i64) -> None:
    """Puts `member` into the set whose first word is at `start`."""
    one: i64 = 1
    words[start + member // WORD] |= one << (member % WORD)


def intersect(words: vec[i64], start: i64, other: vec[i64], other_start: i64, size: i64) -> None:
    """Leaves in the set of `size` words at `start` only the members of the `other` set."""
    for word in range(size):
        words[start + word] &= other[other_start + word]


def keep(words: vec[i64], index: i64, members: i64) -> None:
    """Leaves only these members in the set of one word at `index`."""
    words[index] &= members


def decrement(counts: vec[i64], index: i64) -> i64:
    """Takes one from a count, and returns what is left."""
    left = counts[index] - 1
    counts[index] = left
    return left


def has(words: vec[i64], start: i64, member: i64) -> bool:
    """Whether `member` is in the set whose first word is at `start`."""
    return (words[start + member // WORD] >> (member % WORD)) & 1 == 1
