import sys
import time
from pathlib import Path

import pytest

from woodpile import cli

HERE = Path(__file__).parent


@pytest.fixture
def beside_bots(monkeypatch):
    """The current folder has `bots_of_a_user.py`."""
    monkeypatch.chdir(HERE)
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.fixture
def stalled(tmp_path, monkeypatch):
    """Waits until so many processes have reached the pause of the bot `Stalls`, and gives their ids."""
    monkeypatch.setenv("STALLS", str(tmp_path))

    def wait(count):
        deadline = time.monotonic() + 100
        while len(found := list(tmp_path.glob("*.pid"))) < count:
            assert time.monotonic() < deadline, "the bots never paused"
            time.sleep(0.02)
        return [int(path.stem) for path in found]

    yield wait
    (tmp_path / "go").touch()


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs a command in this process, and gives its exit code, its output and its errors."""

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["woodpile", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return ended.value.code, *capsys.readouterr()

    return command
