"""Saving a match at the prompt, and going on with it."""

import random
import tomllib

import pytest

import woodpile
from tests.support import command
from woodpile.table.records import format_record


def typed_lines(name, bot):
    """What seat 0 types in a match of two deals with the seed 4, and that match."""
    match, opponent, rng = woodpile.load(name).match(4, 2), woodpile.bot(bot, 4), random.Random(1)
    lines = []
    while not match.over:
        deal = match.next_deal()
        while not deal.over:
            if deal.turn == 0:
                lines.append(f"{rng.choice(deal.legal_moves())}\n")
            deal.play(lines[-1].strip() if deal.turn == 0 else opponent.choose(deal.view(deal.turn)))
        lines.append("\n")
    return lines, match


def deals_of(match):
    return [(deal.hands, deal.history) for deal in match.deals]


@pytest.mark.parametrize(("name", "bot"), [("tien-gow", "novice"), ("bagchen", "random"), ("tok", "random")])
def test_a_resumed_match_goes_on_as_if_it_had_not_stopped(tmp_path, name, bot):
    lines, expected = typed_lines(name, bot)
    record = tmp_path / "my match.toml"
    typed = "".join(lines[:3]) + f"save {record}\n"
    command("play", name, "--seed", 4, "--deals", 2, "--bot", bot, typed=typed)
    saved = tomllib.loads(record.read_text())
    assert (saved["format"], saved["bot"], saved["seed"]) == (2, bot, 4)
    assert format_record(woodpile.read_record(record)) == record.read_text()
    done = command("play", "--resume", record, typed="".join(lines[3:]))
    assert "The match is over." in done.stdout and "--bot" not in done.stdout, done.stderr
    assert deals_of(woodpile.read_record(record)) == deals_of(expected)
    finished = tomllib.loads(record.read_text())
    assert finished["format"] == 1 and not {"bot", "seed"} & set(finished)


def test_only_a_seed_that_the_player_typed_is_ever_saved(tmp_path):
    record = tmp_path / "match.toml"
    command("play", "--record", record)
    match = woodpile.load("tien-gow").match(seed=4)
    match.next_deal()
    for text in (record.read_text(), format_record(match)):
        assert tomllib.loads(text)["format"] == 1 and "seed" not in text


def test_a_record_cannot_name_a_module_as_its_bot(tmp_path):
    record = tmp_path / "match.toml"
    (tmp_path / "mine.py").write_text("open('imported', 'w')")
    command("play", "--bot", "random", "--record", record)
    record.write_text(record.read_text().replace('"random"', '"mine:Bot"'))
    done = command("play", "--resume", record, cwd=tmp_path)
    assert "bot is “mine:Bot”, but a file may not" in done.stderr and not (tmp_path / "imported").exists()
    assert command("play", "--resume", record, "--bot", "novice").returncode == 0
    assert tomllib.loads(record.read_text())["bot"] == "novice"


def test_save_and_rules_at_the_prompt_and_between_deals(tmp_path):
    (tmp_path / "other.toml").write_text("kept")
    lines, expected = typed_lines("tien-gow", "random")
    end = lines.index("\n")
    typed = [
        "save\n",
        "save other.toml\n",
        "save nowhere/a.toml\n",
        *lines[:end],
        "Rules\n",
        'SAVE "a b.toml"\n',
    ]
    typed += ["\n", lines[end + 1]]
    done = command("play", "--seed", 4, "--bot", "random", typed="".join(typed), cwd=tmp_path)
    for sentence in ("Say where", "other.toml exists", "Cannot write", "Sources", "Saved in a b.toml"):
        assert sentence in done.stdout
    assert (tmp_path / "other.toml").read_text() == "kept"
    first, second = woodpile.read_record(tmp_path / "a b.toml").deals
    assert first.history == expected.deals[0].history and lines[end + 1].strip() in map(str, second.history)


def test_a_move_may_be_typed_as_the_story_tells_it():
    done = command("play", "nau-tin-kau", "--seed", 1, typed="drew a tile.\n")
    assert "You drew" in done.stdout


@pytest.mark.parametrize("name", ["play", "mine"])
def test_a_second_bot_is_refused_where_there_can_be_only_one(tmp_path, name):
    done = command(name, "--bot", "random", "--bot", "novice", cwd=tmp_path)
    assert done.returncode == 2 and "takes one --bot" in done.stderr
