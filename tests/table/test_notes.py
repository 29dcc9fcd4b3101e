"""The title, source, date and note of a record or of house rules."""

import tomllib

import pytest

import woodpile
from tests.support import command, read
from woodpile.table.records import format_record, format_rules

HOUSE = '''game = "xian-pai"
title = "Three and five, [b]不是[/b] two and four"
source = "The forum post"
date = 2024-05-01
note = """
“Add two times” may mean 3.
\\u001b[2JA second line.
"""

[options]
stakes = [3, 5]
'''


def test_saving_keeps_them_in_format_2(tmp_path):
    match = read(tmp_path, HOUSE)
    assert match.notes.date == "2024-05-01" and match.notes.note.startswith("“Add two times”")
    for text in (format_record(match), format_rules(match.game, match.notes)):
        again = read(tmp_path, text)
        assert (again.game, again.notes) == (match.game, match.notes)
    plain = woodpile.load("xian-pai").match()
    plain.notes = {"title": "Ours"}
    assert tomllib.loads(format_record(plain))["format"] == 2


@pytest.mark.parametrize(
    ("line", "problem"),
    [(f"title = {'x' * 121}", "at most 120"), ("note = [1, 2]", "single value"), ("titel = x", "“title”")],
)
def test_a_wrong_one_is_refused_with_its_line(line, problem, tmp_path):
    with pytest.raises(woodpile.RecordError, match=f"line 2: .*{problem}"):
        read(tmp_path, f"game = tok\n{line}\n")


def test_the_terminal_shows_them_as_text(tmp_path):
    (tmp_path / "house.toml").write_text(HOUSE, "utf-8")
    shown = command("replay", tmp_path / "house.toml").stdout
    assert "[b]不是[/b]" in shown and "Source: The forum post" in shown and "\x1b" not in shown
