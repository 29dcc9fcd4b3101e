"""`woodpile fit`: which rules were they playing?"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from woodpile.cli.arguments import Json
from woodpile.cli.settings import divided, pairs_of
from woodpile.cli.terminal import ACCENT, grid, new_console, print_json
from woodpile.engine.list_options import ListOption
from woodpile.words import tr

if TYPE_CHECKING:
    from woodpile.lab.fitting.report import Words

_WIDEST = 110


def fit(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help=tr("Records, with ? for each unseen piece."))
    ],
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="OPTION=A,B", help=tr("An option’s values to try. May be repeated.")),
    ] = None,
    as_json: Json = False,
) -> None:
    from woodpile.lab.fitting.answer import as_data, read_all, read_candidates
    from woodpile.lab.fitting.inquiry import Inquiry
    from woodpile.lab.fitting.report import in_words

    records = read_all(files)
    declared = records[0].declared
    pairs = [
        (name, value)
        for name, text in pairs_of(declared, settings)
        # The commas of a list are its own, so each list needs a --set.
        for value in ([text] if isinstance(declared.option(name), ListOption) else divided(text))
    ]
    outcome = Inquiry(records, read_candidates(declared, pairs)).run()
    if as_json:
        print_json(as_data(outcome))
    else:
        _print(in_words(outcome))


def _print(words: "Words") -> None:
    from rich.padding import Padding
    from rich.text import Text

    console = new_console()
    console.width = min(console.width, _WIDEST)
    console.print(words.title, style="bold")
    for line in words.about:
        console.print(line)
    console.print("", *words.verdict, sep="\n", style=f"bold {ACCENT}")
    if words.rows:
        undecided = any(row.undecided for row in words.rows)
        table = grid(tr("Option"), tr("Possible"), tr("Ruled out"), *[tr("Undecided")] * undecided)
        for row in words.rows:
            columns = [row.possible, row.ruled_out, *[row.undecided] * undecided]
            cells = [tr(", ").join(values) for values in columns]
            table.add_row(row.name, *cells, style="bold" if row.settled else None)
        console.print("", table)
    for settings, where, reason in [words.misfit] if words.misfit else words.reasons:
        heading = Text.assemble((tr(", ").join(settings), "bold"), "  " * bool(settings), where)
        console.print("", heading, Padding.indent(reason, 2), sep="\n")
    for note in words.notes:
        console.print(f"\n{note}")
