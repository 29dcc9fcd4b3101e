"""The sets of rules that the arguments of `compare` ask for."""

from __future__ import annotations

import unicodedata
from itertools import product
from math import prod
from pathlib import Path

from woodpile.cli.arguments import chosen_game
from woodpile.engine.options import spell
from woodpile.errors import OptionError
from woodpile.lab.comparison import MOST_SETS
from woodpile.lab.comparison_writeup import labels_of
from woodpile.table import Game
from woodpile.words import tr
from woodpile.words.typed import printable


def _divided(text: str) -> list[str]:
    return [part.strip() for part in unicodedata.normalize("NFKC", text).split(",") if part.strip()] or [text]


def _values(setting: str) -> list[str]:
    """`a=1,2` as `a=1` and `a=2`."""
    option, equals, values = unicodedata.normalize("NFKC", setting).partition("=")
    return [f"{option}={value}" for value in _divided(values)] if equals else [setting]


def rule_sets(
    name: str | None, presets: list[str], settings: list[str], files: list[Path]
) -> tuple[list[Game], list[str]]:
    """Every combination of a file, a preset and a value for each option, and a label for each.

    If that makes only one, the standard rules come before it.
    """
    named = [preset for text in presets for preset in _divided(text)]
    values = [_values(setting) for setting in settings]
    count = max(len(files), 1) * max(len(named), 1) * prod(map(len, values))
    if count > MOST_SETS:
        raise OptionError(
            tr("That makes {n:,} sets of rules, and at most {most} can be compared.", n=count, most=MOST_SETS)
        )
    if not (files or named or settings):
        raise OptionError(
            tr("Say what to compare: --set OPTION=A,B, or --preset A,B, or --rules for each file.")
        )
    games, labels = [], []
    for file, preset, chosen in product(
        list[Path | None](files) or [None], list[str | None](named) or [None], product(*values)
    ):
        game = chosen_game(name, preset, list(chosen), file)
        varied = [setting for setting, each in zip(chosen, values, strict=True) if len(each) > 1]
        options = [game._definition.option(setting.partition("=")[0]).name for setting in varied]
        parts = [printable(str(file))] * (len(files) > 1)
        parts += [game._definition.preset(preset).name] if len(named) > 1 else []
        games.append(game)
        labels.append(" ".join(parts + [f"{option}={spell(game.options[option])}" for option in options]))
    if count == 1:
        games.insert(0, Game(games[0].name, {}))
        labels = labels_of(games)
    return games, labels
