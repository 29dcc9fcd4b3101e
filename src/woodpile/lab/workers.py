"""Three places to do work: this process, a pool of others, and a Dask cluster."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from woodpile.errors import WoodpileError, missing_extra
from woodpile.lab.players import names_in_script
from woodpile.rulebook.registry import registered
from woodpile.table import Game
from woodpile.words import tr
from woodpile.words.typed import printable, quoted

if TYPE_CHECKING:
    from woodpile.workers.parcel import Parcel

T = TypeVar("T")
#: Plays a slice of blocks. A pool has one such function.
Work = Callable[[range], Any]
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
    """`submit` starts the work on a slice. Workers that are `apart` go on while the caller waits."""

    submit: Callable[[range], Pending[Any]]
    size: Callable[[], int]
    apart: bool = True


@contextmanager
def alone(work: Work) -> Iterator[Pool]:
    yield Pool(lambda blocks: partial(work, blocks), lambda: 1, apart=False)


def packed(work: Work, games: list[Game], bots: list[str]) -> Parcel[Work]:
    """The work, with those of its games and bots that another process would not find by their names."""
    from woodpile.workers.parcel import Parcel

    names = {game.name for game in games}
    return Parcel(work, [game for game in registered() if game.name in names], names_in_script(bots))


#: In a worker of `in_processes`, the work of its pool.
_kept: list[Parcel[Work]] = []


def _keep(work: Parcel[Work]) -> None:
    _kept.append(work)


def _do_kept(blocks: range) -> Any:
    return _do(_kept[0], blocks)


def _do(work: Parcel[Work], blocks: range) -> Any:
    return work.open()(blocks)


@contextmanager
def in_processes(work: Parcel[Work], workers: int) -> Iterator[Pool]:
    from concurrent.futures import BrokenExecutor, wait

    from woodpile.workers.pool import ProcessPool

    pool = ProcessPool(workers, partial(_keep, work), may_fork=True)

    def submit(blocks: range) -> Pending[Any]:
        future = pool.submit(_do_kept, blocks)
        return lambda: future.result() if wait([future], _MOMENT).done else None

    try:
        yield Pool(submit, lambda: pool.size)
    except BrokenExecutor:
        raise WorkersLostError(tr("A worker process died: a bot crashed it, or memory ran out.")) from None
    finally:
        pool.kill()


@contextmanager
def on_cluster(work: Parcel[Work], address: str) -> Iterator[Pool]:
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

    def submit(blocks: range) -> Pending[Any]:
        # The work goes with every slice. Were it held by a worker, Dask would crowd the slices onto that one.
        future = client.submit(_do, work, blocks, pure=False)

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
