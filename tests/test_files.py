import os
from pathlib import Path

import numpy as np
import pytest

import woodpile
from tests.support import EXAMPLE, command
from woodpile import files
from woodpile.bots import network


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", refuse)


def test_a_tilde_means_what_it_does_in_a_shell(home):
    assert files.user_path("~/a.toml") == home / "a.toml"
    for literal in ("~nobody-at-all/a.toml", "./~/a.toml", "a~.toml"):
        assert files.user_path(literal) == Path(literal)


def test_reading_stops_one_byte_past_the_limit(home):
    files.write_file("~/digits", b"0123456789")
    assert [files.read_file(home / "digits", most) for most in (3, 10)] == [b"0123", b"0123456789"]


@pytest.mark.parametrize("path", [".", "missing/file", "nul\0", "loop"])
def test_a_path_that_cannot_be_written(tmp_path, path):
    (tmp_path / "loop").symlink_to("loop/loop")
    with pytest.raises(woodpile.WoodpileError, match="Cannot write"):
        files.write_file(tmp_path / path, b"new")
    assert list(tmp_path.iterdir()) == [tmp_path / "loop"]


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        files.write_file(pipe, b"through")
        assert reader.read() == b"through"
    assert pipe.is_fifo()


def test_weights_that_do_not_reach_the_disk_leave_the_old_ones(tmp_path, full_disk):
    (tmp_path / "weights.npz").write_bytes(b"old")
    with pytest.raises(woodpile.WoodpileError, match="No space left"):
        network.write_arrays(tmp_path / "weights.npz", {"ones": np.ones(3)})
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(
    "line",
    ["play --record=~/mine", "mine --output=~/mine", "print --output=~/mine", "train --output=~/mine"],
)
def test_no_command_writes_over_a_file_that_is_named_with_a_tilde(home, line):
    (home / "mine").write_text("Keep this.")
    done = command(*line.split())
    assert done.returncode == 2 and f"{home / 'mine'} exists" in done.stderr
    assert (home / "mine").read_text() == "Keep this."


def test_a_tilde_works_for_rules_bots_and_plots(home):
    (home / "ours.toml").write_text(EXAMPLE)
    (home / "first.py").write_text("class First:\n    def choose(self, view): return view.legal_moves()[0]")
    line = "simulate --rules=~/ours.toml --bots=~/first.py:First --plot=~/plot.SVG --deals=4 --workers=1"
    done = command(*line.split())
    assert done.returncode == 0, done.stderr
    assert "<svg" in (home / "plot.SVG").read_text()


def test_an_unknown_user_is_only_a_missing_file():
    done = command("simulate", "--bots=~nobody-at-all/first.py:First", "--workers=1")
    assert done.returncode == 2 and "There is no module" in done.stderr


@pytest.mark.parametrize("path", [".", "missing/book.toml", "x" * 300])
def test_mining_does_not_start_without_a_place_for_the_puzzles(tmp_path, path):
    done = command("mine", "--count=2000", "--output", path, cwd=tmp_path)
    assert done.returncode == 2 and ("cannot be written" in done.stderr or "Cannot write" in done.stderr)
