"""What the tests share."""

import json
import random
import subprocess
import sys

import woodpile
from woodpile.rulebook import definition

EXAMPLE = (definition("tien-gow").folder / "example.toml").read_text(encoding="utf-8")


def walk(deal, seed):
    """Plays the deal at random, yielding it before every move and at its end."""
    rng = random.Random(seed)
    yield deal
    while not deal.over:
        deal.play(rng.choice(deal.legal_moves()))
        yield deal


def finished(deal, seed=0):
    for _ in walk(deal, seed):
        pass
    return deal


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


def snapshot(deal):
    """A deal as it can be observed, by a spectator and by one seat after another."""
    views = [deal.view(seat).to_json() for seat in [None, len(deal.history) % deal.game.seats]]
    moves = [str(move) for move in deal.history]
    return deal.hands, deal.stock, deal.dealer, deal.carry, moves, deal.turn, deal.payments, views


def restarted(deal):
    """The same start, waiting for every move."""
    return deal.game.deal(hands=deal.hands, stock=deal.stock, dealer=deal.dealer, carry=deal.carry)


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
