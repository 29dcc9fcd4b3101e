"""Windows writes to a pipe or a file in a code page, which lacks most of Unicode."""

import os
import re
import subprocess
import sys

import pytest

from tests.support import command


def printed(encoding, *arguments, typed=b""):
    done = subprocess.run(
        [sys.executable, "-m", "woodpile", *arguments],
        input=typed,
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": encoding},
        timeout=120,
    )
    return (done.stdout + done.stderr).decode(encoding)


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "cp1251", "cp936", "cp949", "ascii"])
def test_a_loss_keeps_its_minus_sign(encoding):
    asked = ["simulate", "tien-gow", "--bots=random", "--deals=64", "--seed=1", "--workers=1"]
    losses = re.findall(r"−([\d.]+)", command(*asked).stdout)
    text = printed(encoding, *asked)
    assert losses and re.findall(r"-(\d[\d.]*)", text) == losses and "?" not in text


@pytest.mark.parametrize("game", ["tien-gow", "kanhu", "six-tigers", "bagchen"])
def test_a_table_loses_none_of_its_signs(game):
    asked = ["play", game, "--seed=1", "--bot=random"]
    typed = b"help\nchart\nquit\n"
    whole = printed("utf-8", *asked, typed=typed)
    assert "▲" in whole
    ideographs = sum("\u3400" <= character <= "\u9fff" for character in whole)
    assert printed("ascii", *asked, typed=typed).count("?") == whole.count("?") + 2 * ideographs


def test_an_error_keeps_its_quotes_and_letters():
    assert 'There is no game called "Bat ????".' in printed("ascii", "rules", "Bất 天九")
    assert "“Bat ????”" in printed("cp1252", "rules", "Bất 天九")
