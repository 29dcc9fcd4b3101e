"""Environments for reinforcement learning: `Batch`, PettingZoo and OpenSpiel, over one `layout`.

Importing this package registers every game with OpenSpiel, if that is installed.
"""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from woodpile.encoding.layout import Layout, layout
from woodpile.errors import missing_extra
from woodpile.rl.batch import Batch
from woodpile.table import Game

__all__ = ["Batch", "Layout", "layout", "openspiel_game", "pettingzoo_env"]


def _adapter(name: str, library: str) -> Any:
    if find_spec(library) is None:
        raise missing_extra("rl")
    return import_module(f"{__name__}.{name}")


def pettingzoo_env(game: Game, render_mode: str | None = None) -> Any:
    """A PettingZoo `AECEnv` in which an episode is one deal."""
    layout(game)
    return _adapter("aec", "pettingzoo").Environment(game, render_mode)


def openspiel_game(game: Game, *, information_tensor: bool = False) -> Any:
    """A `pyspiel.Game` of one deal. With `information_tensor`, it has an information state tensor."""
    layout(game)
    return _adapter("spiel", "pyspiel").load(game, bool(information_tensor))


if find_spec("pyspiel") is not None:
    _adapter("spiel", "pyspiel")
