"""Keeping NumPy's products on one thread.

The networks' matrices are too small to gain from more. And BLAS threads spin while they wait for each other,
so on a busy machine they make a search many times slower.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from typing import Any

_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


@cache
def _libraries(_with_numpy: bool) -> Any:
    """Only those that are loaded are found, so the search is made again once NumPy is."""
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")


def one_thread() -> AbstractContextManager[object]:
    """Afterwards, the caller's own products have their threads again."""
    limit: AbstractContextManager[object] = _libraries("numpy" in sys.modules).limit(limits=1)
    return limit


@contextmanager
def one_thread_in_children() -> Iterator[None]:
    """A forked process inherits the limit, and a spawned one reads it from the environment."""
    added = [name for name in _VARIABLES if name not in os.environ]
    os.environ.update(dict.fromkeys(added, "1"))
    try:
        with one_thread():
            yield
    finally:
        for name in added:
            os.environ.pop(name, None)
