"""The errors that bad input raises. Each message names the cause, for showing to a person as it is."""

from __future__ import annotations

from woodpile.words import tr


class WoodpileError(ValueError):
    """Input that Woodpile refuses. Whatever it was meant to change is unchanged."""


class OptionError(WoodpileError):
    """An unknown game, preset or option, a value out of range, or options that cannot go together."""


class DefinitionError(WoodpileError):
    """A game that cannot be defined or registered as its author wrote it."""


class NotationError(WoodpileError):
    """Text that cannot be read as pieces or as a move."""


class AmbiguousMoveError(WoodpileError):
    """Text that could mean several legal moves."""


class IllegalMoveError(WoodpileError):
    """A move that can be read, but that a rule forbids now."""


class RecordError(WoodpileError):
    """A record or house-rules file that cannot be read or written.

    `deal` and `line` count from 1, and are `None` where the fault has no such place.
    """

    def __init__(self, message: str, deal: int | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.deal = deal
        self.line = line


def missing_extra(extra: str) -> WoodpileError:
    """The error for a feature whose libraries are not installed."""
    command = f'pip install ".[{extra}]"'
    return WoodpileError(
        tr("This needs the extra {name}. In Woodpile’s folder, run: {command}", name=extra, command=command)
    )
