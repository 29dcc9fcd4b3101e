"""`arena` with several bots."""

import csv
import io
import json
from itertools import permutations

from tests.support import command
from woodpile.lab import arena
from woodpile.lab.reports.numerals import spelled

BOTS = ["random", "novice", "expert"]


def run(*arguments, workers=1):
    done = command("arena", "tien-gow", "--deals", 24, "--seed", 5, "--workers", workers, *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_every_bot_meets_a_table_of_every_other():
    flags = [word for bot in BOTS for word in ("--bot", bot)]
    alone = {pair: arena("tien-gow", *pair, deals=24, seed=5) for pair in permutations(BOTS, 2)}
    pairings = json.loads(run(*flags, "--json", workers=2))["pairings"]
    found = {(each["challenger"], each["against"]): tuple(each["chips"].values()) for each in pairings}
    assert found == {pair: standing.chips for pair, standing in alone.items()}
    assert pairings[0] == json.loads(run("--bot", "random", "--against", "novice", "--json"))

    rows = [
        row for row in csv.DictReader(io.StringIO(run(*flags, "--csv"))) if row["name"] == "challenger.chips"
    ]
    assert {(row["challenger"], row["against"]): float(row["low"]) for row in rows} == {
        pair: standing.chips.low for pair, standing in alone.items()
    }

    lines = [" ".join(line.split()) for line in run("--bot", ",".join(BOTS)).splitlines()]
    means, intervals = zip(*(spelled(alone["novice", bot].chips, "chips") for bot in BOTS[::2]), strict=True)
    place = lines.index(" ".join(["novice", *means]))
    assert " ".join(BOTS) in lines and lines[place + 1] == " ".join(["95% interval", *intervals])


def test_against_names_the_tables():
    for flags, pairs in [
        (["--bot", "novice,expert", "--against", "random"], [["novice", "random"], ["expert", "random"]]),
        (["--against", "random", "--against", "novice"], [["expert", "random"], ["expert", "novice"]]),
    ]:
        pairings = json.loads(run(*flags, "--json"))["pairings"]
        assert [[each["challenger"], each["against"]] for each in pairings] == pairs


def test_a_bot_that_is_given_twice_is_refused():
    done = command("arena", "--bot", "random", "--bot", "Random")
    assert done.returncode == 2 and "given twice" in done.stderr


def test_long_names_get_letters_in_the_cross_table(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class First:\n"
        "    def __init__(self, boldness=0): pass\n"
        "    def choose(self, view): return view.legal_moves()[0]\n"
    )
    flags = ["--bot", "mine:First:boldness=1", "--bot", "mine:First:boldness=2", "--bot", "random"]
    done = command("arena", "tien-gow", "--deals", 8, "--workers", 1, *flags, cwd=tmp_path)
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert {"A is mine:First:boldness=1", "B is mine:First:boldness=2", "A B random"} <= set(lines)
    assert lines[lines.index("A B random") + 2].startswith("A 0 ")
