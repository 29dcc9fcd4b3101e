"""The names of docs/api.md keep their members and parameters, and a view keeps its JSON keys."""

from importlib import import_module

import pytest

import woodpile
from tests.released import interface
from tests.released.stored import known_part, missing, stored

PYTHON = stored("interface/python.json")


@pytest.fixture(scope="module")
def examples():
    return interface.examples()


def assert_takes_the_same_calls(function, released):
    """Parameters may be added, if they are optional and move none of the released ones."""
    today = interface.parameters(function)
    assert [each for each in released if each not in today] == [], today
    positional = [each for each in released if each[1].startswith("POSITIONAL")]
    assert today[: len(positional)] == positional
    required = [each for each in today if each[2] is None and not each[1].startswith("VAR")]
    assert [each for each in required if each not in released] == []


def test_every_name_is_still_exported():
    today = [
        f"{package}.{name}"
        for package in {name.rpartition(".")[0] for name in PYTHON["names"]}
        for name in interface.named(f"{package}.__all__")
        if hasattr(import_module(package), name)
    ]
    assert missing(today, PYTHON["names"]) == []
    assert (woodpile.CHANCE, woodpile.POT) == (-1, "pot")


def test_the_errors_are_caught_as_before():
    assert issubclass(woodpile.WoodpileError, ValueError)
    for name in PYTHON["errors"]:
        assert issubclass(interface.named(name), woodpile.WoodpileError)


@pytest.mark.parametrize("function", PYTHON["functions"])
def test_a_function_takes_the_same_calls(function):
    assert_takes_the_same_calls(interface.named(function), PYTHON["functions"][function])


@pytest.mark.parametrize("kind", PYTHON["members"])
def test_an_object_keeps_its_members(kind, examples):
    for member, parameters in PYTHON["members"][kind].items():
        value = getattr(examples[kind], member)
        assert callable(value) == (parameters is not None), member
        if callable(value):
            assert_takes_the_same_calls(value, parameters)


def test_openspiel_and_pettingzoo_have_the_same_game(name):
    released = PYTHON["adapters"][name]
    assert known_part(interface.adapter_facts(name), released) == released


def test_a_view_keeps_its_json_keys(name, pinned):
    assert missing(interface.view_keys(name, pinned["cases"][0]), stored("interface/views.json")[name]) == []
