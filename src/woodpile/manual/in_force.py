"""How a rule page follows the options in force.

Lines between `{{if CONDITION}}`, any `{{elif CONDITION}}` or `{{else}}`, and `{{end}}` are kept only where
that holds. Each of these stands on a line of its own. A condition is one or more of the following, joined by
`and`, and each may have `not` before it.

- `sok`: the option is on, or is not zero or empty.
- `scoring=points,classic`: it has one of these values.
- `changed pack,tiles`: one of these is not at its default.

`{{value NAME}}` is an option's value, and `{{value NAME 2}}` the second number of a list.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from woodpile.engine.list_options import NumberList, NumberTable, PieceList, PlayList
from woodpile.engine.options import spell
from woodpile.errors import WoodpileError
from woodpile.manual import markdown
from woodpile.table import Game
from woodpile.table.internals import definition_of
from woodpile.words import tr
from woodpile.words.typed import quoted

_SWITCH = re.compile(r"\{\{ *(?:(if|elif) +(.*?)|(else|end)) *\}\}")
_VALUE = re.compile(r"\{\{ *value +(\w+)(?: +(\d{1,3}))? *\}\}")


def _runs(text: str) -> Iterator[str]:
    """The page as its empty lines, its lines of `if` and so on, and the runs of lines between those."""
    run: list[str] = []
    for line in text.strip().split("\n"):
        if line.strip() and not _SWITCH.fullmatch(line.strip()):
            run.append(line)
            continue
        yield from ["\n".join(run)] if run else []
        yield line.strip()
        run = []
    yield from ["\n".join(run)] if run else []


def passages(text: str) -> list[str]:
    """All that a page can say, in the pieces that are translated one by one."""
    return [run for run in _runs(text) if run and not _SWITCH.fullmatch(run)]


@dataclass
class _Branch:
    """An open `if`: whether its present branch is `kept`, and whether that or an earlier one was."""

    kept: bool
    settled: bool


def kept(game: Game, text: str) -> Iterator[str]:
    """The passages and the empty lines that hold under the game's options."""
    branches: list[_Branch] = []
    for run in _runs(text):
        found = _SWITCH.fullmatch(run)
        if found is None:
            if all(branch.kept for branch in branches):
                yield run
            continue
        # Every term is read, so that a slip in one shows under any options.
        terms = [_holds(game, term) for term in found[2].split(" and ")] if found[1] else []
        holds = all(terms)
        if found[1] == "if":
            branches.append(_Branch(holds, holds))
        elif not branches:
            raise WoodpileError(tr("{line} has no “if” before it.", line=quoted(run)))
        elif found[3] == "end":
            branches.pop()
        else:
            settled = branches[-1].settled
            branches[-1] = _Branch(holds and not settled, holds or settled)
    if branches:
        raise WoodpileError(tr("An “if” has no “end” after it."))


def _holds(game: Game, term: str) -> bool:
    declared = definition_of(game)
    first, _, rest = term.strip().partition(" ")
    if first == "not":
        return not _holds(game, rest)
    if first == "changed":
        names = {declared.option(name).name for name in rest.split(",")}
        return not names.isdisjoint(declared.changed(game.options))
    name, equals, values = term.partition("=")
    option = declared.option(name)
    value = game.options[option.name]
    return value in [option.read(each) for each in values.split(",")] if equals else bool(value)


def with_values(game: Game, passage: str) -> str:
    """The passage with every `{{value NAME}}` filled in."""
    return _VALUE.sub(lambda found: _value(game, found[1], found[2]), passage)


def _value(game: Game, name: str, place: str | None) -> str:
    """Plays and tables become lists, and so need a paragraph of their own."""
    option, options = definition_of(game).option(name), game.options
    if place is not None:
        numbers = option.numbers(options) if isinstance(option, NumberList) else []
        if not 1 <= int(place) <= len(numbers):
            raise WoodpileError(tr("The option {name} has no number {n}.", name=option.name, n=place))
        return str(numbers[int(place) - 1])
    if isinstance(option, PlayList):
        return "\n".join(f"- {markdown.pieces([play])}" for play in option.as_data(options[option.name]))
    if isinstance(option, NumberTable):
        entries = [
            tr("{label}: {value}", label=" + ".join(tr(option.keys[key]) for key in keys), value=number)
            for keys, number in option.entries(options).items()
        ]
        return "\n".join(f"- {markdown.escaped(entry)}" for entry in entries)
    if isinstance(option, PieceList) and options[option.name]:
        return markdown.pieces(option.as_data(options[option.name]))
    return markdown.escaped(spell(options[option.name]))
