"""Options that several families have."""

from __future__ import annotations

from woodpile.engine.options import Number, Source, Switch
from woodpile.words import mark


def players(default: int, low: int, high: int, sources: tuple[Source, ...] = ()) -> Number:
    return Number(
        "players",
        default=default,
        title=mark("Players"),
        text=mark("How many sit at the table."),
        sources=sources,
        low=low,
        high=high,
    )


def must_beat(default: bool, sources: tuple[Source, ...] = ()) -> Switch:
    return Switch(
        "must_beat",
        default=default,
        title=mark("Must beat"),
        text=mark("A player who can beat the best play must."),
        sources=sources,
    )
