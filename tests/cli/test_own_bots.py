import shutil
import tomllib
from pathlib import Path

import pytest

import woodpile
from tests.support import command, played


@pytest.fixture
def folder(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "lab" / "bots_of_a_user.py", tmp_path / "mine.py")
    return tmp_path


def play(folder, bot, *more):
    """Seat 0 makes one move. Returns the outcome, and the deal as it was saved."""
    first = woodpile.load("tien-gow").match(4).next_deal().legal_moves()[0]
    done = command(
        "play", "--seed", 4, "--bot", bot, "--record", "a.toml", *more, typed=f"{first}\n", cwd=folder
    )
    return done, woodpile.read_record(folder / "a.toml").deals[0]


def test_it_plays_with_its_settings_and_is_named_again_to_resume(folder):
    done, deal = play(folder, "mine:Nth:place=-1")
    assert done.returncode == 0, done.stderr
    expected = played(woodpile.load("tien-gow").deal(hands=deal.hands), str(deal.history[0]))
    while expected.turn != 0:
        expected.play(expected.legal_moves()[-1])
    assert deal.history == expected.history
    assert tomllib.loads((folder / "a.toml").read_text())["bot"] == "mine:Nth:place=-1"
    assert command("play", "--resume", "a.toml", "--bot", "mine:OneSeat", cwd=folder).returncode == 0


def test_when_it_fails_the_players_move_is_kept(folder):
    done, deal = play(folder, "mine:Raises")
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert "ZeroDivisionError" in done.stderr and "mine.py:" in done.stderr
    assert len(deal.history) == 1
