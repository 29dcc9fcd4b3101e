"""`woodpile print`: writes a game's reference sheet and its pack as a PDF."""

from pathlib import Path
from typing import Annotated

import typer

from woodpile.cli.arguments import GameName, PresetName, RulesFile, Settings, chosen_rules
from woodpile.errors import WoodpileError
from woodpile.files import check_writable, has_content, read_file, user_path, write_file
from woodpile.words import tr
from woodpile.words.typed import printable


def print_game(
    game: GameName = None,
    preset: PresetName = None,
    settings: Settings = None,
    rules_file: RulesFile = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help=tr("Where to write; by default, GAME.pdf.")),
    ] = None,
    paper: Annotated[str, typer.Option(metavar="SIZE", help=tr("A4 or Letter."))] = "A4",
    part: Annotated[
        str, typer.Option("--part", metavar="PART", help=tr("What to print: sheet, pack or all."))
    ] = "all",
    backs: Annotated[
        bool, typer.Option("--backs", help=tr("Add the backs, for printing on both sides."))
    ] = False,
) -> None:
    from woodpile.manual.printing import make_pdf

    chosen, notes = chosen_rules(game, preset, settings, rules_file)
    path = user_path(output or f"{chosen.name}.pdf")
    shown = printable(str(path))
    if path.suffix.lower() in (".png", ".jpg", ".jpeg", ".svg", ".html", ".docx", ".txt"):
        raise WoodpileError(
            tr("This writes only PDFs, so {path} would not open. End it in .pdf.", path=shown)
        )
    check_writable(path)
    content = make_pdf(chosen, paper, part, backs, notes)
    if has_content(path) and not is_our_pdf(read_file(path, 2**24)):
        raise WoodpileError(
            tr("{path} exists, and is not a PDF that Woodpile made. Choose another name.", path=shown)
        )
    write_file(path, content)
    print(tr("Wrote {path}. Print it at actual size (100%).", path=shown))


def is_our_pdf(content: bytes) -> bool:
    return content.startswith(b"%PDF-") and b"/Creator (Woodpile)" in content
