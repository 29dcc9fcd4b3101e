"""The sets of rules that the arguments of `compare` ask for."""

from __future__ import annotations

import unicodedata
from itertools import product
from math import prod
from pathlib import Path

from woodpile.cli.arguments import start_from
from woodpile.cli.settings import pairs_of
from woodpile.engine.options import setting
from woodpile.errors import OptionError
from woodpile.lab.comparison import MOST_SETS
from woodpile.lab.reports.differences import labels_of
from woodpile.table import Game
from woodpile.table.internals import definition_of
from woodpile.words import tr
from woodpile.words.typed import fold_name, printable


def _divided(text: str) -> list[str]:
    return [part.strip() for part in unicodedata.normalize("NFKC", text).split(",") if part.strip()] or [text]


def _choices(pairs: list[tuple[str, str]]) -> list[list[tuple[str, str]]]:
    """For each option, a pair with each of its values, however many `--set`s give them."""
    choices: dict[str, list[tuple[str, str]]] = {}
    for option, values in pairs:
        choices.setdefault(fold_name(option), []).extend((option, value) for value in _divided(values))
    return list(choices.values())


def rule_sets(
    name: str | None, presets: list[str], settings: list[str], files: list[Path]
) -> tuple[list[Game], list[str]]:
    """Every combination of a file, a preset and a value for each option, and a label for each.

    If that makes only one, it comes after the rules that it changes: those of the file and the preset if
    it also sets options, and otherwise the standard ones.
    """
    named = [preset for text in presets for preset in _divided(text)]
    starts = [start_from(name, file) for file in files[: MOST_SETS + 1]] or [start_from(name, None)]
    choices = _choices(pairs_of(starts[0].declared, settings))
    count = max(len(files), 1) * max(len(named), 1) * prod(map(len, choices))
    if count > MOST_SETS:
        raise OptionError(
            tr("That makes {n:,} sets of rules, and at most {most} can be compared.", n=count, most=MOST_SETS)
        )
    games, labels = [], []
    for (number, start), preset, chosen in product(
        enumerate(starts), list[str | None](named) or [None], product(*choices)
    ):
        game = start.game_with(preset, list(chosen))
        options = [definition_of(game).option(each[0][0]).name for each in choices if len(each) > 1]
        parts = [printable(str(files[number]))] if len(files) > 1 else []
        parts += [definition_of(game).preset(preset).name] if len(named) > 1 else []
        games.append(game)
        labels.append(" ".join(parts + [setting(option, game.options[option]) for option in options]))
    if count > 1:
        return games, labels
    games.insert(0, starts[0].game_with(next(iter(named), None), []) if choices else Game(games[0].name, {}))
    if not games[0].options:
        raise OptionError(tr("{game} has no options, so there are no rules to compare.", game=games[0].name))
    if games[0] == games[1]:
        unchanged = tr("That changes no rule.") + " " if files or named or choices else ""
        advice = tr("Say what to compare: --set OPTION=A,B, or --preset A,B, or --rules for each file.")
        raise OptionError(unchanged + advice)
    return games, labels_of(games)
