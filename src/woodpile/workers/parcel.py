"""Sending another process the games and bots that only this one has, such as those of a notebook.

cloudpickle sends a class or function by name if it can be imported, and otherwise by value. This module
extends that to games and their parts.
"""

from __future__ import annotations

import io
import logging
import os
import pickle
import sys
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from importlib import import_module
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

import cloudpickle
from librt.vecs import vec
from mypy_extensions import i64

from woodpile.bots.given import Given
from woodpile.engine.definition import Definition
from woodpile.errors import WoodpileError
from woodpile.rulebook import registry
from woodpile.table import Game
from woodpile.table.internals import definition_of
from woodpile.words import tr
from woodpile.words.typed import printable

T = TypeVar("T")

_VECTOR = type(vec[i64]())
_CACHED_FUNCTION = type(lru_cache(print))


class Parcel(Generic[T]):
    """A value, packed with the registered `games` and the `names` in `__main__` that it needs.

    A parcel itself is plain data, which any pickler can carry.
    """

    def __init__(self, value: T, games: Iterable[Definition] = (), names: Iterable[str] = ()) -> None:
        script = {name: getattr(sys.modules["__main__"], name) for name in names}
        self._key = os.urandom(16)
        self._value: list[T] = [value]
        # All is pickled together, so that what the parts share here they also share there.
        self._pickled = _dumps((value, list(games), script))
        _packed_here[self._key] = self

    def __getstate__(self) -> dict[str, object]:
        return {"_key": self._key, "_pickled": self._pickled, "_value": []}

    def open(self) -> T:
        """The value. In another process, the first call also registers the games and sets the names."""
        # A cluster's worker may be a thread of the process that packed it.
        original = _packed_here.get(self._key)
        value: T = _unpack(self._key, self._pickled) if original is None else original._value[0]  # noqa: SLF001
        return value


_packed_here: WeakValueDictionary[bytes, Parcel[Any]] = WeakValueDictionary()


@lru_cache(maxsize=1)
def _unpack(_key: bytes, pickled: bytes) -> Any:
    # A cluster's worker outlives a run, and must not keep that run's games.
    registry.replace_registered([])
    try:
        value, games, script = pickle.loads(pickled)
    except Exception as error:  # loading runs the imports of users' modules
        message = tr("A worker could not load your game or bot: {problem}", problem=_problem(error))
        raise WoodpileError(message) from error
    registry.replace_registered(games)
    vars(sys.modules["__main__"]).update(script)
    return value


def sending(games: list[Definition]) -> Callable[[], None]:
    """What a worker calls to have these games. One that cannot be sent is left out, with a warning."""
    sent = []
    for game in games:
        try:
            _dumps(game)
        except WoodpileError as error:
            logging.getLogger("woodpile").warning(f"{game.name}: {error}")
        else:
            sent.append(game)
    return partial(_receive, Parcel(None, sent))


def _receive(games: Parcel[None]) -> None:
    try:
        games.open()
    except WoodpileError as error:
        logging.getLogger("woodpile").warning(error)


def _dumps(value: object) -> bytes:
    file = io.BytesIO()
    try:
        _Pickler(file).dump(value)
    except Exception as error:  # an object may refuse with any error
        message = tr(
            "Your game or bot cannot be sent to other processes: {problem}. Define it in a module that they "
            "can import, or make that object only when it is needed.",
            problem=_problem(error),
        )
        raise WoodpileError(message) from error
    return file.getvalue()


def _problem(error: Exception) -> str:
    return printable(f"{type(error).__name__}: {error}".rstrip("."))


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self._constants: dict[int, tuple[str, str]] | None = None

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Game):
            # Its name may have gone to another definition since it was loaded.
            return Game, (definition_of(value), value.options)
        if isinstance(value, Definition):
            return (registry.definition, (value.name,)) if registry.is_installed(value) else NotImplemented
        if isinstance(value, Given):
            return Given, (value.source, value.number)
        if type(value) is _VECTOR:
            return _vector, (list(value),)
        if type(value) is _CACHED_FUNCTION and not _is_importable(value):
            return _cached, (value.__wrapped__, value.cache_parameters())
        if _is_part(value):
            self._constants = self._constants or _constants()
            if id(value) in self._constants:
                return _constant, self._constants[id(value)]
        return super().reducer_override(value)


def _is_importable(function: Any) -> bool:
    return function.__module__ != "__main__" and "<locals>" not in function.__qualname__


def _is_part(value: object) -> bool:
    """Whether this is something of which games are made, such as a pack, a ladder or an option."""
    return str(type(value).__module__).startswith("woodpile.engine.")


def _constants() -> dict[int, tuple[str, str]]:
    """The module and name of each part that an importable module holds, by the part's `id`.

    These are sent by name, since rules know some of them by identity, as in `play.ladder is SPECIALS`.
    """
    found: dict[int, tuple[str, str]] = {}
    main = sys.modules["__main__"]
    for name, module in sorted(sys.modules.copy().items(), key=lambda item: not _is_ours(item[0])):
        # This does not wake a module that is loaded lazily.
        members = object.__getattribute__(module, "__dict__") if isinstance(module, type(sys)) else {}
        if module is not main and members.get("__file__"):
            for key, value in list(members.items()):
                if _is_part(value):
                    found.setdefault(id(value), (name, key))
    return found


def _is_ours(module: str) -> bool:
    return module.startswith("woodpile.")


def _constant(module: str, name: str) -> object:
    return getattr(import_module(module), name)


def _vector(numbers: list[int]) -> vec[i64]:
    return vec[i64](numbers)


def _cached(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)
