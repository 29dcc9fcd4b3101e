"""What the tests share."""

import json
import random
import subprocess
import sys

import woodpile
from woodpile.rulebook import definition
from woodpile.testing import cases
from woodpile.testing.cases import restarted as restarted
from woodpile.testing.cases import snapshot as snapshot

EXAMPLE = (definition("tien-gow").folder / "example.toml").read_text(encoding="utf-8")


def walk(deal, seed):
    """Plays the deal at random, yielding it before every move and at its end."""
    return cases.walk(deal, random.Random(seed))


def finished(deal, seed=0):
    return cases.finished(deal, random.Random(seed))


def played(deal, moves):
    """The deal after `moves`, which are separated by semicolons or line ends."""
    for move in moves.replace("\n", ";").split(";"):
        if move.strip():
            deal.play(move.strip())
    return deal


def legal(deal):
    return sorted(str(move) for move in deal.legal_moves())


def seen(deal, seat):
    return json.loads(deal.view(seat).to_json())


def python(code, **arguments):
    """What `code` prints in a fresh process."""
    return subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, **arguments).stdout


def command(*arguments, typed="", **more):
    return subprocess.run(
        [sys.executable, "-m", "woodpile", *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        **more,
    )


def read(tmp_path, content):
    """The match in a file with this text or these bytes."""
    path = tmp_path / "record.toml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return woodpile.read_record(path)
