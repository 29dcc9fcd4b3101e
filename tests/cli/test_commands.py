import json
import os
import random
import re

import pytest

import woodpile
from tests.support import EXAMPLE, command
from woodpile.rulebook.shipped import PACKAGES


@pytest.fixture
def example(tmp_path):
    path = tmp_path / "example.toml"
    path.write_text(EXAMPLE, "utf-8")
    return path


def test_games_say_how_well_they_are_attested():
    listed = {game["name"]: game["evidence"] for game in json.loads(command("games", "--json").stdout)}
    assert all(listed[name]["basis"] for name in PACKAGES)
    grades = {"tien-gow": "good", "kanhu": "partial", "kanhu-120": "thin"}
    assert {name: listed[name]["level"] for name in grades} == grades
    assert "Thinly" in command("games").stdout


def test_games():
    assert [game["name"] for game in json.loads(command("games", "--json").stdout)] == woodpile.games()
    assert "Tien Gow" in command("games").stdout


def test_rules_are_graded_even_on_a_terminal_without_chinese():
    text = " ".join(
        command("rules", "tien-gow", env=os.environ | {"PYTHONIOENCODING": "ascii"}).stdout.split()
    )
    assert "(attested: Celko and Kam)" in text and "(reconstructed)" in text


def test_set_overrides_preset_which_overrides_the_file(tmp_path):
    (tmp_path / "house.toml").write_text("game = tien-gow\n[options]\nmixed = off\nbanker = none\n")
    done = command(
        "rules", "--rules", tmp_path / "house.toml", "--preset", "hong-kong", "--set", "one-red=no", "--json"
    )
    expected = woodpile.load("tien-gow", mixed=False, banker="streak", earned_sweep=True)
    assert json.loads(done.stdout)["options"] == expected.options


def test_replay_tells_the_deal_and_its_payments(example):
    text = " ".join(command("replay", example).stdout.split())
    assert "South beat it with Man and Seven." in text and "South North 5 5 for taking no trick" in text
    assert json.loads(command("replay", example, "--json").stdout)["totals"] == [8, -9, -5, 6]


def test_names_stay_text(example):
    example.write_text(EXAMPLE.replace('"East"', r'"[red]:cat:{who}\u001b[2J"'))
    text = command("replay", example, env=os.environ | {"COLUMNS": "200"}).stdout
    assert r"[red]:cat:{who}\x1b[2J led" in text and "\x1b" not in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["rules", "tein-gow"], "Did you mean “tien-gow”"),
        (["rules", "--set", "banker"], "OPTION=VALUE"),
        (["rules", "--set", "mixed=on", "--set", "mixed=off"], "twice"),
        (["play", "--bot", "nobody"], "no bot called"),
        (["play", "--seat", "4"], "--seat must be"),
        (["play", "--seat", "nroth"], "They are 0 “East”, 1 “South”"),
        (["play", "--deals", "0"], "deals must be"),
        (["play", "--record", "example.toml"], "exists"),
        (["play", "--record", "nowhere/new.toml"], "Cannot write"),
        (["play", "--resume", "example.toml"], "no match in progress"),
        (["replay", "missing.toml"], "Cannot read missing.toml"),
        (["replay", "example.toml", "--deal", "2"], "no deal 2"),
        (["serve", "--port", "70000"], "--port"),
        (["serve", "--port", "0", "--database", "example.toml"], "not a database"),
        (["serve", "--port", "0", "--database", "nonsense://"], "Cannot open the database"),
        (["dance"], "dance"),
    ],
)
def test_bad_input_exits_with_2_and_changes_nothing(example, arguments, message):
    done = command(*arguments, cwd=example.parent)
    assert done.returncode == 2 and message in done.stderr and "Traceback" not in done.stderr
    assert example.read_text("utf-8") == EXAMPLE


def typed_match(name, seed, deals):
    """What a player at seat 0 types in a whole match against the random bot, and that match."""
    match, bot, rng = woodpile.load(name).match(seed, deals), woodpile.bot("random", seed), random.Random(1)
    lines = []
    while not match.over:
        deal = match.next_deal()
        while not deal.over:
            if deal.turn == 0:
                lines.append(str(rng.choice(deal.legal_moves())))
            deal.play(lines[-1] if deal.turn == 0 else bot.choose(deal.view(deal.turn)))
        lines.append("")
    return "\n".join(lines) + "\n", match


@pytest.mark.parametrize("name", woodpile.games())
def test_a_whole_match_is_played_and_saved(tmp_path, name):
    typed, expected = typed_match(name, 4, 2)
    record = tmp_path / "match.toml"
    asked = "help\nranking\nlast\nmoves\n"
    done = command(
        "play", name, "--seed", 4, "--deals", 2, "--bot", "random", "--record", record, typed=asked + typed
    )
    assert done.returncode == 0 and "The match is over." in done.stdout, done.stderr
    assert [deal.history for deal in woodpile.read_record(record).deals] == [
        d.history for d in expected.deals
    ]


def test_resuming_keeps_the_seat_and_an_untouched_file(tmp_path):
    record = tmp_path / "match.toml"
    first = command("play", "--seed", 7, "--seat", 2, "--record", record).stdout
    record.write_text(kept := "# my notes\n" + record.read_text())
    again = command("play", "--resume", record).stdout
    assert again[again.index("Deal 1") :] == first[first.index("Deal 1") :]
    assert record.read_text() == kept
    assert "These are expert; --bot chooses others." in again and "--bot" not in first
    elsewhere = command("play", "--resume", record, "--seat", 0, "--bot", "random").stdout
    seats = re.findall(r"^  (\w+) +\S+  \d trick", elsewhere, re.MULTILINE)
    assert seats == ["You", "South", "West", "North"] and "--bot" not in elsewhere


def test_the_story_keeps_its_secrets_to_the_end():
    typed, _ = typed_match("ho-hpai-culin", 4, 1)
    text = command("play", "ho-hpai-culin", "--seed", 4, "--deals", 1, "--bot", "random", typed=typed).stdout
    assert set(re.findall(r"(?:South|West|North) (?:drew|discarded) ([^.]*)", text)) == {"a tile"}


def test_a_large_hand_fits_a_small_terminal():
    text = command("play", "luan-chuo", "--seed", 3, env=os.environ | {"COLUMNS": "80", "LINES": "24"}).stdout
    assert len(text[text.index("Civil:") : text.index("> ")].splitlines()) < 18


def test_auto_makes_forced_moves():
    assert "The match is over." in command("play", "nau-tin-kau", "--deals", 1, "--auto").stdout


def test_a_tile_is_drawn_as_a_rectangle():
    from woodpile.cli.drawing import Drawing
    from woodpile.cli.terminal import new_console

    view = {"groups": [{"pieces": ["5-1"]}], "lifted": [], "marks": {}, "notes": [], "outs": []}
    console = new_console()
    with console.capture() as drawn:
        console.print(Drawing(woodpile.load("tien-gow"), []).hand(view, 80, 24))
    lines = [line.rstrip() for line in drawn.get().splitlines()[:7]]
    assert lines == ["  ● ●", "   ●", "  ● ●", "", "", "", "   ●"]


def test_refusals_undo_and_resuming(tmp_path):
    record = tmp_path / "match.toml"
    first = woodpile.load("tien-gow").deal(seed=4).legal_moves()[0]
    typed = f"undo\nrankin\ndown {first.pieces[0]}\n{first}\nundo\n"
    text = " ".join(command("play", "--seed", 4, "--record", record, typed=typed).stdout.split())
    for sentence in (
        "no move in this deal",
        "Did you mean “ranking”",
        "leader must play face up",
        "taken back",
    ):
        assert sentence in text
    assert woodpile.read_record(record).deals[0].history == []
    command("play", "--resume", record, typed=f"{first}\n")
    assert woodpile.read_record(record).deals[0].history[0] == first
