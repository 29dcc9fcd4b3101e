"""Today's Python names, flags and JSON keys, found in the way that `make_data.py` found the release's."""

import inspect
import io
import json
import re
import runpy
from contextlib import redirect_stdout, suppress
from importlib import import_module
from unittest.mock import patch

import pyspiel

import woodpile
from tests.released import facts
from tests.released.processes import command
from tests.released.stored import key_paths
from woodpile import lab, rl
from woodpile.bots import solve


def named(dotted):
    package, _, name = dotted.rpartition(".")
    return getattr(import_module(package), name)


def examples():
    """An object of each public class, by the class's name, got as a user gets it. `master` is that bot."""
    game = woodpile.load("tien-gow")
    match, bot = game.match(1), woodpile.bot("random", 1)
    deal = match.next_deal()
    while not deal.over:
        deal.play(bot.choose(deal.view(deal.turn)))
    ending = deal.copy()
    ending.undo()
    master = woodpile.bot("master", 1, playouts=20)
    comparison = lab.compare([game, woodpile.load("tien-gow", preset="simple")], deals=16, seed=1)
    report = woodpile.simulate(game, 16, seed=1)
    found = {
        "woodpile.Game": game,
        "woodpile.Match": match,
        "woodpile.Deal": deal,
        "woodpile.View": deal.view(0),
        "woodpile.Move": deal.history[0],
        "woodpile.Payment": deal.payments[0],
        "woodpile.Report": report,
        "woodpile.bots.Worth": master.appraise(ending.view(ending.turn))[0],
        "woodpile.bots.Solution": solve(ending),
        "woodpile.lab.Comparison": comparison,
        "woodpile.lab.Difference": comparison.differences[0]["draws"],
        "woodpile.lab.Estimate": report.measures["draws"],
        "woodpile.lab.Standing": lab.arena(game, "random", "random", deals=8, seed=1),
        "woodpile.rl.Batch": rl.Batch(game, 1, 1),
        "woodpile.rl.Layout": rl.layout(game),
    }
    try:
        woodpile.read_record("")
    except woodpile.RecordError as error:
        found["woodpile.RecordError"] = error
    assert [name for name, example in found.items() if not isinstance(example, named(name))] == []
    return found | {"master": master}


def parameters(function):
    """Each parameter's name, kind and default, as in ["seed", "POSITIONAL_OR_KEYWORD", "None"]."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def adapter_facts(name):
    """What OpenSpiel and PettingZoo make of a game."""
    spiel = pyspiel.load_game(f"woodpile_{name.replace('-', '_')}")
    env = rl.pettingzoo_env(woodpile.load(name))
    env.reset(seed=1)
    return {
        "parameters": spiel.get_parameters(),
        "sizes": [spiel.num_players(), spiel.num_distinct_actions(), spiel.observation_tensor_size()],
        "agents": env.possible_agents,
        "observation": dict.fromkeys(env.last()[0], True),
        "dealt": facts.digest(repr(facts.start_facts(env.deal))),
    }


def view_keys(name, case):
    """The keys of the views at the end of each deal of a case's match, and of some on the way."""
    keys = set()
    for number, deal in enumerate(facts.positions_of(name, case)):
        if deal.over or number % 3 == 0:
            keys |= key_paths(json.loads(deal.view(deal.turn).to_json()))
    return keys


def help_of(*words):
    """A command's help. This is `python -m woodpile` within this process, since there are many to ask."""
    with (
        patch("sys.argv", ["woodpile", *words, "--help"]),
        redirect_stdout(io.StringIO()) as printed,
        suppress(SystemExit),
    ):
        runpy.run_module("woodpile", run_name="__main__")
    return printed.getvalue()


def flags(*words):
    """A command's flags, as "--json", or as "--seed VALUE" for one that takes a value."""
    found = []
    for names, value in re.findall(r"^  (-[-\w]+(?:, -[-\w]+)*)( \S)?", help_of(*words), re.MULTILINE):
        found += [f"{name} VALUE" if value else name for name in names.split(", ")]
    return found


def json_keys(arguments, data, folder):
    """The keys that a command prints, when run in `folder`. DATA in an argument stands for `data`."""
    arguments = [argument.replace("DATA", str(data)) for argument in arguments]
    return key_paths(json.loads(command(*arguments, "--json", folder=folder)))
