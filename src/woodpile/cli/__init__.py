"""The `woodpile` command."""

from __future__ import annotations

import io
import sys

from woodpile.errors import WoodpileError

BAD_INPUT = 2


def main() -> None:
    from woodpile.cli.commands import app

    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a terminal that has no Chinese still gets the rest
    try:
        app(prog_name="woodpile")
    except WoodpileError as error:
        print(f"woodpile: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
