"""Commands keep their flags and their JSON keys, and read the release's files of puzzles."""

import re
import shlex

import pytest

from tests.released import interface
from tests.released.processes import command
from tests.released.stored import DATA, missing, stored

COMMANDS = stored("interface/commands.json")
PUZZLES = stored("puzzles/facts.json")


@pytest.mark.parametrize("words", COMMANDS["flags"], ids=lambda words: words or "woodpile")
def test_a_command_keeps_its_flags(words):
    assert missing(interface.flags(*words.split()), COMMANDS["flags"][words]) == []


@pytest.mark.parametrize("line", COMMANDS["json"])
def test_a_command_keeps_its_json_keys(line, tmp_path):
    assert missing(interface.json_keys(shlex.split(line), DATA, tmp_path), COMMANDS["json"][line]) == []


@pytest.mark.parametrize("file", PUZZLES)
def test_mined_puzzles_have_the_same_tasks_and_answers(file):
    puzzles = PUZZLES[file]
    printed = command("puzzles", "--file", DATA / "puzzles" / file, typed="answer\nnext\n" * len(puzzles))
    # Each task ends with the chips to be won. Then comes the prompt, at which the answer is asked for.
    found = re.findall(r"\+(\d+)[^+>]*^> (?:answer\n)?(.*)", printed, re.MULTILINE)
    assert found == [(str(puzzle["chips"]), puzzle["answer"]) for puzzle in puzzles], printed
