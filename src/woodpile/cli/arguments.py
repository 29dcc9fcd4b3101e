"""The arguments that commands share."""

from __future__ import annotations

import unicodedata
from pathlib import Path
from typing import Annotated

import typer

from woodpile.errors import OptionError
from woodpile.games import NAMES, definition
from woodpile.table import Game
from woodpile.table.records import read_record
from woodpile.words import tr
from woodpile.words.typed import quoted

GameName = Annotated[
    str | None,
    typer.Argument(
        metavar="[GAME]", help=tr("The game; {name} if left out.", name=NAMES[0]), show_default=False
    ),
]
PresetName = Annotated[
    str | None, typer.Option("--preset", metavar="NAME", help=tr("A named set of options."))
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help=tr("Set one option. May be repeated.")),
]
RulesFile = Annotated[
    Path | None,
    typer.Option("--rules", metavar="FILE", help=tr("Take the game and its options from a file.")),
]
Json = Annotated[bool, typer.Option("--json", help=tr("Print JSON, for programs."))]


def chosen_game(name: str | None, preset: str | None, settings: list[str] | None, rules: Path | None) -> Game:
    """The game that the arguments ask for. `--set` overrides `--preset`, which overrides `--rules`."""
    base = read_record(rules).game if rules else None
    declared = definition(name if name is not None else base.name if base else NAMES[0])
    if base and base.name != declared.name:
        raise OptionError(
            tr("The file has rules for {theirs}, not for {ours}.", theirs=base.name, ours=declared.name)
        )
    pairs = []
    for setting in settings or []:
        option, equals, value = unicodedata.normalize("NFKC", setting).partition("=")
        if not equals:
            raise OptionError(tr("--set takes OPTION=VALUE, not {text}.", text=quoted(setting)))
        pairs.append((option, value))
    return Game(declared.name, declared.resolve(preset, declared.read(pairs), base.options if base else None))
