"""The arguments that commands share."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from woodpile import rulebook
from woodpile.errors import OptionError
from woodpile.rulebook import definition
from woodpile.table import Game, Match, checks
from woodpile.table.match import your_seat
from woodpile.table.records import read_record
from woodpile.table.records.seats import SeatNames
from woodpile.words import tr
from woodpile.words.typed import fold, printable, quoted, whole_number

GameName = Annotated[
    str | None,
    typer.Argument(
        metavar="GAME", help=tr("The game; {name} if left out.", name=rulebook.DEFAULT), show_default=False
    ),
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help=tr("Set one option. May be repeated.")),
]
# These two are lists only so that a second one is refused, not silently taken instead.
PresetName = Annotated[
    list[str] | None, typer.Option("--preset", metavar="NAME", help=tr("A named set of options."))
]
RulesFile = Annotated[
    list[Path] | None,
    typer.Option("--rules", metavar="FILE", help=tr("Take the game and its options from a file.")),
]
Json = Annotated[bool, typer.Option("--json", help=tr("Print JSON, for programs."))]


def pairs_of(settings: list[str] | None) -> list[tuple[str, str]]:
    """The options and values of `--set`. One may hold several, as in `a=1,b=2`.

    They may also be written as Woodpile prints them: `a=1 b=2`, `a 1, b 2` or `Title: 1`.
    """
    pairs = []
    for typed in settings or []:
        text = unicodedata.normalize("NFKC", typed).strip()
        if "=" not in text:
            parts = [part.strip() for part in text.split(",")]
            text = ",".join(
                re.sub(":" if ":" in part else r" (?=\S+$)", "=", part, count=1) for part in parts
            )
        text = re.sub(r"(= *[^\s,=]+) +(?=[^\s,=][^,=]*=)", r"\1,", text)
        for setting in re.split(r",(?=[^,]*=)", text):
            option, equals, value = setting.partition("=")
            if not equals:
                raise OptionError(tr("--set takes OPTION=VALUE, not {text}.", text=quoted(typed)))
            pairs.append((option, value))
    return pairs


def game_with(name: str | None, preset: str | None, pairs: list[tuple[str, str]], rules: Path | None) -> Game:
    """The `pairs` override the `preset`, which overrides the file of `rules`."""
    if name is not None and name.lower().endswith((".json", ".csv")):
        message = tr(
            "--json and --csv take no file. To save the output, end with: > {file}", file=printable(name)
        )
        raise OptionError(message)
    if name is not None and name.lower().endswith(".toml"):
        message = tr("{file} is not a game. Each file of rules needs --rules before it.", file=quoted(name))
        raise OptionError(message)
    base = read_record(rules).game if rules else None
    declared = definition(name if name is not None else base.name if base else rulebook.DEFAULT)
    if base and base.name != declared.name:
        raise OptionError(
            tr("The file has rules for {theirs}, not for {ours}.", theirs=base.name, ours=declared.name)
        )
    return Game(declared.name, declared.resolve(preset, declared.read(pairs), base.options if base else None))


def chosen_game(
    name: str | None, presets: list[str] | None, settings: list[str] | None, files: list[Path] | None
) -> Game:
    """The one game that the arguments ask for."""
    for flag, given in (("--preset", presets), ("--rules", files)):
        if len(set(given or [])) > 1:
            raise OptionError(tr("Only woodpile compare takes {flag} more than once.", flag=flag))
    return game_with(name, presets[0] if presets else None, pairs_of(settings), files[0] if files else None)


def one_bot(typed: list[str] | None) -> str | None:
    """The `--bot` of a command that takes only one."""
    if len(set(typed or [])) > 1:
        raise OptionError(tr("This command takes one --bot, which plays every seat that needs one."))
    return typed[0] if typed else None


def chosen_seat(match: Match, typed: str | None) -> int:
    """A seat by its number or its name. By default it is the one named "You", or else the first."""
    return _seat_among(match.names, typed)


def chosen_seats(match: Match, typed: str | None, numbers: Iterable[int]) -> dict[int, int]:
    """The chosen seat in each of these deals. A name chooses only the deals that its player was in."""
    names = {number: match.names_in(number) for number in numbers}
    if typed is not None and whole_number(typed) is None:
        names = {number: each for number, each in names.items() if fold(typed) in map(fold, each)} or names
    return {number: _seat_among(each, typed) for number, each in names.items()}


def _seat_among(names: list[str], typed: str | None) -> int:
    if typed is None:
        return your_seat(names) or 0
    if whole_number(typed) is not None:
        return checks.number("--seat", typed, 0, len(names) - 1)
    return SeatNames(names).seat(typed)
