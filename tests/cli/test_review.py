"""Hints and reviews in the terminal."""

import json

import pytest

from tests.coach.endings import LAST_TRICK, THROWN_AWAY, record
from tests.support import command


def saved(tmp_path, moves):
    (tmp_path / "deal.toml").write_text(record(moves), "utf-8")
    return tmp_path / "deal.toml"


def test_a_hint_while_playing(tmp_path):
    shown = command("play", "--resume", saved(tmp_path, LAST_TRICK), typed="Hint\nquit\n").stdout
    best, worst = (line.split()[:4] for line in shown.splitlines() if "±" in line)
    assert (best, worst) == (["play", "6-3", "+7.0", "±0.0"], ["down", "6-3", "−5.0", "±0.0"])
    assert "Nobody can beat it" in shown


def test_the_report_stepping_and_another_try(tmp_path):
    typed = "22\nwhat\nopen\nback\n22\ntry\nplay 6-3\nquit\n"
    done = command("review", saved(tmp_path, THROWN_AWAY), "--step", "--playouts", 48, typed=typed)
    report, _, closed, opened, earlier, *_ = done.stdout.split("Before turn ")
    assert "Turn 22: down 6-3 was a mistake." in report and "in all −5." in report
    assert "[6-4]" not in closed and "Type back, mistake" in closed
    assert "[6-4]" in opened and earlier.startswith("21")
    assert "You won the last trick, and the deal." in done.stdout
    assert "In the deal itself: East +15, You −5" in done.stdout


def test_json_for_a_seat_by_its_name(tmp_path):
    done = command("review", saved(tmp_path, THROWN_AWAY), "--seat", "east", "--playouts", 48, "--json")
    (deal,) = json.loads(done.stdout)["deals"]
    assert (deal["seat"], deal["payoff"], len(deal["turns"])) == (0, 15, 6)
    assert deal["dealt"] + deal["skill"] + deal["luck"] == pytest.approx(15, abs=0.01)


@pytest.mark.parametrize(
    ("moves", "arguments", "message"),
    [
        (LAST_TRICK, [], "no finished deal"),
        (THROWN_AWAY, ["--deal", 2], "Deal 2 cannot be reviewed"),
        (THROWN_AWAY, ["--seat", "Mei"], "“Mei” is not the name of one seat"),
    ],
    ids=["unfinished", "deal", "seat"],
)
def test_bad_input(tmp_path, moves, arguments, message):
    done = command("review", saved(tmp_path, moves), *arguments)
    assert done.returncode == 2 and message in done.stderr
