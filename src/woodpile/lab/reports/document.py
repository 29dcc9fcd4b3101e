"""A report laid out once, for the terminal, JSON, a spreadsheet and a plot."""

from __future__ import annotations

import csv
import io
import math
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from woodpile.bots import caveats
from woodpile.engine.options import setting
from woodpile.lab.measures import Measure, Unit
from woodpile.lab.sums import Estimate
from woodpile.table import Game
from woodpile.table.internals import definition_of
from woodpile.table.picture import Data
from woodpile.words import listing, tr, trn
from woodpile.words.typed import printable


@dataclass(frozen=True)
class Table:
    """Text in columns, of which all but the first are numbers. The rows at the places `strong` stand out."""

    title: str
    heads: list[str]
    rows: list[list[str]]
    strong: Sequence[int] = ()


@dataclass(frozen=True)
class Panel:
    """A part of a plot: a line for each of `labels`, with a point and an interval from each series."""

    title: str
    unit: Unit
    labels: list[str]
    series: list[tuple[str, list[Estimate]]]
    logarithmic: bool = False


@dataclass(frozen=True)
class Document:
    """`about` says what was played, and `notes` what follows. `data` is the JSON, and `records` the CSV."""

    title: str
    about: list[str]
    tables: list[Table]
    notes: list[str]
    data: Data
    records: list[Data]
    panels: list[Panel] = field(default_factory=list)

    def csv(self) -> str:
        text = io.StringIO()
        writer = csv.DictWriter(text, list(self.records[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows({key: _cell(value) for key, value in record.items()} for record in self.records)
        return text.getvalue()


def _cell(value: object) -> object:
    """Text that a spreadsheet would take for a formula gets an apostrophe. Numbers stay numbers."""
    if not isinstance(value, str):
        return value
    # Where semicolons divide the cells, one in the text would start another.
    parts = printable(value).split(";")
    starts = [
        unicodedata.normalize("NFKC", part).lstrip(' "').startswith(("=", "+", "-", "@")) for part in parts
    ]
    return ";".join(f"'{part}" if start else part for part, start in zip(parts, starts, strict=True))


def numbers(estimate: Estimate, prefix: str = "") -> Data:
    """JSON has no infinity, so an unknown bound is null."""
    return {prefix + key: n if math.isfinite(n) else None for key, n in estimate._asdict().items()}


def described(measure: Measure) -> Data:
    return {
        "name": measure.name,
        "title": measure.title,
        "group": measure.group,
        "unit": measure.unit,
        "reconstructed": measure.reconstructed,
    }


def starred(text: str, measure: Measure) -> str:
    return f"{text} *" if measure.reconstructed else text


def star_note(shown: Sequence[Measure]) -> list[str]:
    return [tr("* A reconstructed rule.")] if any(measure.reconstructed for measure in shown) else []


def settings(options: Mapping[str, bool | int | str]) -> str:
    return " ".join(setting(name, value) for name, value in options.items())


def settings_of(game: Game) -> str:
    """The game's options, less those that were added later and are not in use."""
    return settings(definition_of(game).to_store(game.options))


def rules_line(game: Game) -> str:
    return tr("Rules: {options}", options=settings_of(game)) if settings_of(game) else tr("Standard rules")


def bots_line(bots: Sequence[str]) -> str:
    if len(set(bots)) == 1:
        return tr("Bots: {name} in every seat", name=printable(bots[0]))
    return tr("Bots, by seat: {names}", names=listing([printable(bot) for bot in bots]))


def deals_line(deals: int, match_length: int, seed: int) -> str:
    return trn(
        "One deal, seed {seed}",
        "{n:,} deals in matches of {length}, seed {seed}",
        deals,
        length=match_length,
        seed=seed,
    )


def cautions(bots: Sequence[str], games: Sequence[Game], deals: int, asked: int) -> list[str]:
    """What a reader must know before trusting a report."""
    notes = caveats(bots, games)
    if set(bots) == {"random"}:
        notes.append(tr("Random play proves little about real play: it even throws away winning hands."))
    if deals < asked:
        notes.append(
            tr(
                "These results are partial: the run stopped after {n:,} of {asked:,} deals.",
                n=deals,
                asked=asked,
            )
        )
    return notes
