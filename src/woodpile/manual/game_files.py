"""Reading the files in a game's folder. Their author may be anybody, so an error says whose file it is."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from woodpile.engine.definition import Definition
from woodpile.errors import WoodpileError
from woodpile.files import read_file
from woodpile.table.records.limits import MOST_BYTES
from woodpile.words import tr


def file_label(game: Definition, name: str) -> str:
    """How errors call a game's file. A page may show them, so this does not say where the folder is."""
    return tr("{file} of {game}", file=name, game=game.name)


@contextmanager
def errors_in(where: str) -> Iterator[None]:
    """Puts `where` before the message of any `WoodpileError` that is raised inside."""
    try:
        yield
    except WoodpileError as error:
        raise WoodpileError(tr("{where}: {problem}", where=where, problem=error)) from None


def read_bytes(game: Definition, name: str) -> bytes:
    data = read_file(game.required_file(name), MOST_BYTES)
    if len(data) > MOST_BYTES:
        raise WoodpileError(tr("{file} may be at most 5 MB.", file=file_label(game, name)))
    return data


def read_text(game: Definition, name: str) -> str:
    try:
        return read_bytes(game, name).decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError:
        raise WoodpileError(tr("{file} must be saved as UTF-8.", file=file_label(game, name))) from None
