"""Pieces and plays as sets of kinds, in the form that `engine.bits` works on."""

from __future__ import annotations

from collections.abc import Iterable

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.plays import PlayTable


def set_of(kinds: Iterable[int]) -> i64:
    """These kinds as a set of bits."""
    members: i64 = 0
    for kind in kinds:
        members |= bits.only(kind)
    return members


def kinds_in_plays(table: PlayTable) -> vec[i64]:
    """For each of a table's plays, the set of the kinds in it."""
    return vec[i64]([set_of(play.kinds) for play in table.plays])
