"""Passing numbers from interpreted code to a compiled function that takes a `vec`.

mypyc never frees a `vec` that comes to it that way, so a new one for each call would leak.
"""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache
from threading import get_ident

from librt.vecs import extend, vec
from mypy_extensions import i64


@lru_cache(maxsize=1024)
def _room(_thread: int, size: int) -> vec[i64]:
    return vec[i64]([], capacity=size)


def lent(numbers: Collection[int]) -> vec[i64]:
    """The numbers, in memory that the thread's next call with as many will use. So nothing may keep it."""
    return extend(_room(get_ident(), len(numbers)), numbers)
