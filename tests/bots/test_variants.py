"""Bots under users' own readings, which their networks never saw."""

import shlex
from types import SimpleNamespace

import woodpile
from tests.engine.test_list_options import every_variant
from woodpile.bots.policy import untrained
from woodpile.cli.arguments import chosen_game
from woodpile.lab import arena
from woodpile.lab.training.run import Plan


@every_variant
def test_expert_beats_random(name, options):
    game = woodpile.load(name, **options)
    assert arena(game, "expert", against="random", deals=96, seed=1, workers=1).chips.low > 0


@every_variant
def test_a_network_s_command_names_the_variant_that_it_learned(name, options):
    game = woodpile.load(name, **options)
    command = Plan(game, fixed=True, moves=1, width=16, seed=1).command()
    words = shlex.split(command)
    settings = [words[place + 1] for place, word in enumerate(words) if word == "--set"]
    assert chosen_game(name, None, settings, None) == game
    trained = SimpleNamespace(stamp=SimpleNamespace(command=command))
    assert untrained(trained, game) == [] and untrained(trained, woodpile.load(name))
