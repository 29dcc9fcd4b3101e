"""Work that is given up when nobody waits for it any more."""

from __future__ import annotations

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from woodpile.errors import WoodpileError

T = TypeVar("T")

#: The event loop keeps only weak references to tasks, and these still have to clean up.
_cancelled: set[asyncio.Task[Any]] = set()


class AbandonedError(WoodpileError):
    """The work was cancelled, since nobody waits for it."""


async def unless(abandoned: Coroutine[Any, Any, None], work: Coroutine[Any, Any, T]) -> T:
    """The result of `work`. If `abandoned` returns first, the work is cancelled, and this raises."""
    watching, working = asyncio.create_task(abandoned), asyncio.create_task(work)
    try:
        await asyncio.wait([watching, working], return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        raise AbandonedError
    finally:
        for task in (watching, working):
            if task.cancel():
                _cancelled.add(task)
                task.add_done_callback(_cancelled.discard)
