"""The `woodpile` command."""

from __future__ import annotations

import sys

from woodpile.cli.code_pages import tolerate_any_encoding
from woodpile.errors import WoodpileError

BAD_INPUT = 2


def main() -> None:
    from woodpile.cli.commands import app

    tolerate_any_encoding()
    try:
        app(prog_name="woodpile")
    except WoodpileError as error:
        print(f"woodpile: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
