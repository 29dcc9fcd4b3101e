"""The script that wrote `data/`. It must be run under a compiled checkout of commit c08f214, the release:

    PYTHONPATH=CHECKOUT/src python -m tests.released.make_data FOLDER [PART ...]

Each part is a new folder inside FOLDER, and one that exists is never replaced. The script is kept to show
where the data came from. Do not run it to make a failing test pass.
"""

import argparse
import os
import subprocess
from importlib import import_module
from pathlib import Path

import woodpile

RELEASE = "c08f214"
#: The module that makes each part, in an order in which each finds the parts that it needs.
PARTS = {
    "games": "make_games",
    "records": "make_games",
    "pickles": "make_games",
    "weights": "make_games",
    "puzzles": "make_interface",
    "interface": "make_interface",
    "server": "make_server",
    "routes": "make_server",
    "browser": "make_browser",
}


def is_the_release():
    described = subprocess.run(
        ["git", "describe", "--always", "--dirty", "--exclude=*", f"--abbrev={len(RELEASE)}"],
        cwd=Path(woodpile.__file__).parent,
        capture_output=True,
        text=True,
    )
    return woodpile.COMPILED and described.stdout.strip() == RELEASE


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=f"by default all: {', '.join(PARTS)}")
    arguments = parser.parse_args()
    if not is_the_release():
        parser.error(f"{woodpile.__file__} is not in a compiled, unchanged checkout of commit {RELEASE}.")
    for part in arguments.parts:
        if part not in PARTS:
            parser.error(f"There is no part called {part}.")
        if (arguments.folder / part).exists():
            parser.error(f"{arguments.folder / part} exists, and the release's data is never replaced.")
    os.environ["WOODPILE_LANG"] = "en"
    for part in arguments.parts:
        folder = arguments.folder.resolve() / part
        folder.mkdir(parents=True)
        # These modules import the release's internals, so they are loaded only now.
        getattr(import_module(f"tests.released.{PARTS[part]}"), part)(folder)


if __name__ == "__main__":
    main()
