"""Three places to do work: this process, a pool of others, and a Dask cluster."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from woodpile.bots.threads import one_thread_in_children
from woodpile.errors import WoodpileError, missing_extra
from woodpile.words import tr
from woodpile.words.typed import printable, quoted

T = TypeVar("T")
#: Waits a moment for some work, and returns its result, or `None` if it is not done yet.
Pending = Callable[[], T | None]

_MOMENT = 0.2
#: The seconds to wait for a cluster's scheduler, and for a worker when it has none.
_PATIENCE = 10
_PATIENCE_FOR_WORKERS = 120


class WorkersLostError(WoodpileError):
    """The workers were lost. What they had finished is still good."""


@dataclass(frozen=True)
class Pool:
    """`submit` takes a function and its arguments. Workers that are `apart` go on while the caller waits."""

    submit: Callable[..., Pending[Any]]
    size: Callable[[], int]
    apart: bool = True


@contextmanager
def alone() -> Iterator[Pool]:
    yield Pool(partial, lambda: 1, apart=False)


def _start_worker(diverted: bool) -> None:
    """Leaves Ctrl-C to the parent, and ends with it however it ends.

    If the parent's output is `diverted` to standard error, so is the worker's, even if it was not forked.
    """
    import multiprocessing
    import signal
    import threading

    def follow_parent() -> None:
        if (parent := multiprocessing.parent_process()) is not None:
            parent.join()
            os._exit(1)

    if diverted:
        sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()


@contextmanager
def in_processes(workers: int) -> Iterator[Pool]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait

    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(sys.stdout is sys.stderr,))

    def submit(*call: Any) -> Pending[Any]:
        future = pool.submit(*call)
        return lambda: future.result() if wait([future], _MOMENT).done else None

    try:
        with one_thread_in_children():
            yield Pool(submit, lambda: workers)
    except BrokenExecutor:
        raise WorkersLostError(tr("A worker process died: a bot crashed it, or memory ran out.")) from None
    finally:
        # Before Python 3.14 there is no public way to stop work that has begun.
        for process in list(pool._processes.values()):  # noqa: SLF001
            process.kill()
        pool.shutdown(cancel_futures=True)


@contextmanager
def on_cluster(address: str) -> Iterator[Pool]:
    """The scheduler plays a lost worker's slices again elsewhere, and they come out the same."""
    try:
        import distributed
    except ImportError:
        raise missing_extra("cluster") from None
    from concurrent.futures import CancelledError

    dask: Any = distributed
    address = str(address).strip()
    try:
        # Dask's client would hang on some of these, and then print tracebacks.
        host, port = dask.comm.get_address_host_port(address)
    except (ValueError, NotImplementedError):
        host = port = None
    if not host or not 0 < port < 2**16:
        message = tr("A cluster’s address is like tcp://HOST:8786, not {text}.", text=quoted(address))
        raise WoodpileError(message)

    def failed(error: BaseException) -> WorkersLostError:
        problem = printable(" ".join(str(error).split()) or type(error).__name__)
        return WorkersLostError(
            tr("The cluster at {address} failed: {problem}", address=quoted(address), problem=problem)
        )

    try:
        client = dask.Client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError, RuntimeError, AssertionError) as error:
        raise failed(error) from None

    def size() -> int:
        if not (threads := sum(client.nthreads().values())):
            client.wait_for_workers(1, timeout=_PATIENCE_FOR_WORKERS)
        return threads or 1

    def submit(*call: Any) -> Pending[Any]:
        future = client.submit(*call, pure=False)

        def result() -> Any:
            try:
                return future.result(timeout=_MOMENT)
            except TimeoutError:
                return None

        return result

    try:
        yield Pool(submit, size)
    except WoodpileError:
        raise
    except (Exception, CancelledError) as error:  # Dask has no one class for what can go wrong
        raise failed(error) from error
    finally:
        client.close()
