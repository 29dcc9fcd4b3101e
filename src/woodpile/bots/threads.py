"""Keeping NumPy's products on one thread.

The networks' matrices are too small to gain from more. And BLAS threads spin while they wait for each other,
so on a busy machine they make a search many times slower.
"""

from __future__ import annotations

import sys
from contextlib import AbstractContextManager
from functools import cache
from typing import Any

#: The environment variables that limit a new process's threads.
THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


@cache
def _libraries(_with_numpy: bool) -> Any:
    """Only those that are loaded are found, so the search is made again once NumPy is."""
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")


def one_thread() -> AbstractContextManager[object]:
    """Afterwards, the caller's own products have their threads again."""
    limit: AbstractContextManager[object] = _libraries("numpy" in sys.modules).limit(limits=1)
    return limit
