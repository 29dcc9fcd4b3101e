"""Random numbers that are the same on every platform and in every release.

Changing anything here changes what a seed deals, which users rely on.
"""

from __future__ import annotations

from hashlib import blake2b
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

_LOW: Final = 0xFFFFFFFF


def derive(seed: int, purpose: str) -> int:
    """A 128-bit seed that depends on all of `seed`, and has nothing in common with another purpose's."""
    return int.from_bytes(blake2b(f"{seed:x} {purpose}".encode(), digest_size=16).digest(), "little")


def _mix(x: i64) -> i64:
    """A one-to-one scramble of 32 bits. Both multipliers are below 2**31."""
    x = ((x ^ (x >> 16)) * 0x21F0AAAD) & _LOW
    x = ((x ^ (x >> 15)) * 0x735A2D97) & _LOW
    return x ^ (x >> 15)


@final
class Random:
    """Blackman and Vigna's xoshiro128**, with a separate stream for every pair of numbers."""

    def __init__(self, key: int) -> None:
        """`key` is a result of `derive`."""
        self._k0: i64 = key & _LOW
        self._k1: i64 = (key >> 32) & _LOW
        self._k2: i64 = (key >> 64) & _LOW
        self._k3: i64 = (key >> 96) & _LOW
        self.s0: i64 = 0
        self.s1: i64 = 0
        self.s2: i64 = 0
        self.s3: i64 = 0
        self.select(0, 0)

    def select(self, major: i64, minor: i64) -> None:
        """Goes to the start of a stream. Both numbers are below 2**32."""
        a = _mix(self._k0 ^ major)
        b = _mix(self._k1 ^ minor ^ a)
        self.s0 = _mix(a ^ b)
        self.s1 = b
        self.s2 = _mix(self._k2 ^ self.s0)
        self.s3 = _mix(self._k3 ^ b) | 1  # the state must not be all zero

    def bits(self) -> i64:
        """The next 32 bits."""
        s0 = self.s0
        s1 = self.s1
        s2 = self.s2 ^ s0
        s3 = self.s3 ^ s1
        self.s0 = s0 ^ s3
        self.s1 = s1 ^ s2
        self.s2 = s2 ^ ((s1 << 9) & _LOW)
        self.s3 = ((s3 << 11) | (s3 >> 21)) & _LOW
        x = (s1 * 5) & _LOW
        return (((x << 7) | (x >> 25)) * 9) & _LOW

    def below(self, limit: i64) -> i64:
        """One of 0 … `limit` - 1, exactly uniformly, by Lemire's method. `limit` is below 2**31."""
        product = self.bits() * limit
        while (product & _LOW) < limit and (product & _LOW) < (_LOW + 1 - limit) % limit:
            product = self.bits() * limit
        return product >> 32

    def shuffle(self, items: vec[i64]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            item = items[last]
            items[last] = items[other]
            items[other] = item
            last -= 1

    def __reduce__(self) -> tuple[object, ...]:
        key = int(self._k0) | int(self._k1) << 32 | int(self._k2) << 64 | int(self._k3) << 96
        return _resume, (key, self.s0, self.s1, self.s2, self.s3)


def _resume(key: int, s0: i64, s1: i64, s2: i64, s3: i64) -> Random:
    rng = Random(key)
    rng.s0, rng.s1, rng.s2, rng.s3 = s0, s1, s2, s3
    return rng
