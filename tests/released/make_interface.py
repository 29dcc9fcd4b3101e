"""The parts of `make_data.py` that store puzzles, and the public names, flags and JSON keys."""

import inspect
import re
import shlex
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import woodpile
from tests.released import interface as today
from tests.released.make_games import cases, write_json
from tests.released.processes import command
from woodpile.coach.puzzle_books import read_book
from woodpile.coach.puzzles import best_turn

PACKAGES = ("woodpile", "woodpile.bots", "woodpile.lab", "woodpile.rl")
MINED = {"tien-gow": ["--set", "banker=rising"], "six-tigers": ["--set", "players=3"]}
#: Members that the manual does not describe, though it uses the same words for other things.
UNDESCRIBED = {"kinds", "text", "count", "index", "network", "scores", "playouts", "args"}
_FEW_DEALS = "--deals 16 --seed 1 --workers 1"
JSON_COMMANDS = [
    "games",
    "rules tien-gow",
    "replay DATA/records/tien-gow.unfinished.toml",
    "review DATA/records/big5.typed.toml --playouts 20",
    "mine ancient-tiles --count 1 --bot rollout",
    "score ho-hpai 6-5 4-3 2-1 6-6 5-5 4-4 winner=west",
    "score tien-gow --questions",
    f"simulate tien-gow --bots random {_FEW_DEALS}",
    f"compare tien-gow --set banker=double,none --bots random {_FEW_DEALS}",
    f"arena tien-gow --bot random --against random {_FEW_DEALS}",
    "odds tien-gow",
    "odds ho-hpai --hand '6-5 4-3 2-1 1-1 1-1' --seen 4-1",
    "train ancient-tiles --width 8 --moves 1",
]


def puzzles(folder):
    found = {}
    for name, options in MINED.items():
        command("mine", name, *options, "--count", 3, folder=folder)
        book = read_book(folder / f"{name}.puzzles.toml")
        found[f"{name}.puzzles.toml"] = [
            {"chips": puzzle.chips, "answer": best_turn(puzzle.deal(), puzzle.seat)} for puzzle in book
        ]
    write_json(folder / "facts.json", found)


def _python():
    docs = Path(woodpile.__file__).parents[2] / "docs"
    words = set(re.findall(r"\w+", "".join(page.read_text("utf-8") for page in docs.glob("*.md"))))
    names = [f"{package}.{name}" for package in PACKAGES for name in import_module(package).__all__]
    objects = {name: today.named(name) for name in names}
    functions = {name: each for name, each in objects.items() if inspect.isfunction(each)}
    functions["woodpile.rl.Batch"] = woodpile.rl.Batch
    members = {}
    for name, example in today.examples().items():
        public = sorted(member for member in set(dir(example)) & words - UNDESCRIBED if member[0] != "_")
        values = {member: getattr(example, member) for member in public}
        members[name] = {
            key: today.parameters(each) if callable(each) else None for key, each in values.items()
        }
    return {
        "names": names,
        "errors": [name for name in names if name.endswith("Error")],
        "functions": {name: today.parameters(function) for name, function in functions.items()},
        "members": members,
        "adapters": {name: today.adapter_facts(name) for name in woodpile.games()},
    }


def _commands(data):
    names = ["", *re.findall(r"^  (\w+)", today.help_of().partition("Commands:")[2], re.MULTILINE)]
    flags = {name: today.flags(*name.split()) for name in names}
    assert {line.split()[0] for line in JSON_COMMANDS} == {name for name in names if "--json" in flags[name]}
    with TemporaryDirectory() as scratch:
        keys = {line: sorted(today.json_keys(shlex.split(line), data, scratch)) for line in JSON_COMMANDS}
    return {"flags": flags, "json": keys}


def interface(folder):
    write_json(folder / "python.json", _python())
    write_json(folder / "commands.json", _commands(folder.parent))
    views = {name: sorted(today.view_keys(name, cases(name)[0])) for name in woodpile.games()}
    write_json(folder / "views.json", views)
