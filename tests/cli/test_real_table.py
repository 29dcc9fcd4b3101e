import json
import re
import shlex
from pathlib import Path

import pytest
from pypdf import PdfReader
from typer.testing import CliRunner

import woodpile
from tests.support import command
from woodpile.cli import score
from woodpile.cli.commands import app
from woodpile.coach.scoring import Scoresheet

PAGE = (Path(__file__).parents[2] / "docs" / "real-table.md").read_text("utf-8")


def run(line):
    return CliRunner().invoke(app, shlex.split(line), catch_exceptions=False).stdout


def test_the_examples_of_the_docs():
    examples = re.findall(r"^\$ woodpile (.*)\n((?:[^\n`]+\n)+)", PAGE, re.MULTILINE)
    assert len(examples) == 3
    for line, shown in examples:
        assert set(shown.splitlines()) <= set(run(line).splitlines())


def test_a_rules_file_names_the_game_and_answers_need_no_quotes(tmp_path):
    (tmp_path / "house.toml").write_text("game = tok\n[options]\nante = 3\n")
    result = json.loads(run(f"score --rules '{tmp_path}/house.toml' 21, 22 32 42 52 62 Winner = west --json"))
    assert (result["payoffs"], result["next_carry"]) == ([-10, -10, 30, -10], 0)


def test_a_banker_who_is_drawn_by_lot_is_not_named():
    line = "score madiao dealer=0 ending=four-bottoms winner=2"
    assert "A die picks the next dealer." in run(line)
    result = json.loads(run(f"{line} --json"))
    assert (result["payoffs"], result["next_dealer"]) == ([-2, -2, 6, -2], None)


def test_the_questions_follow_the_house_rules():
    listed = json.loads(run("score tien-gow --preset simple --questions --json"))["questions"]
    assert [question["name"] for question in listed] == ["dealer", "winner", "tricks"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("score tien-gow winner=0", r"(?s)need an answer.*dealer=.*tricks="),
        ("score tien-gow winer=0", "Did you mean “winner”"),
        ("score tien-gow winner=0 winner=1", "answered twice"),
        ("score tien-gow 8", "QUESTION=ANSWER"),
        ("score tien-gow dealer=0 winner=0 tricks=8,0,0,0 captured=1", "captured does not apply"),
        ("score tien-gow dealer=0 winner=0 tricks=8,0,0,0 ending=capture", "captured="),
        ("score tok --names a,b", "each of the 4 seats"),
        ("print tok --paper A3", "A4 or Letter"),
        ("print tok --part sheet --backs", "Only the pack has backs"),
        ("print tok --part pack --output missing/tok.pdf", "cannot be written"),
    ],
)
def test_refusals(line, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(woodpile.WoodpileError, match=reason):
        run(line)


def test_impossible_input_exits_with_2():
    done = command("score", "ho-hpai", "6-6 6-6 6-6 1-1 1-1 2-2")
    assert (done.returncode, done.stderr) == (2, "woodpile: The pack has only 2 of Heaven (6-6).\n")


def test_a_closed_input_is_not_asked(monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    with pytest.raises(woodpile.WoodpileError, match="need an answer"):
        score.score(["tien-gow"])


def test_a_person_is_asked_again_after_a_slip(monkeypatch, capsys):
    replies = iter(["east", "", "", "nroth", "west", "13", "8", ""])
    monkeypatch.setattr("builtins.input", lambda _prompt: next(replies))
    sheet = Scoresheet(woodpile.load("six-tigers"))
    score._fill_in(sheet, {}, may_ask=True)
    assert sheet.settle()["payoffs"] == [-3, -3, 6]
    assert "from 6 to 12, not “13”" in capsys.readouterr().out


def test_print_replaces_only_its_own_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("print nau-tin-kau --part pack")
    run("print nau-tin-kau --paper letter")
    assert [round(page.mediabox.width) for page in PdfReader("nau-tin-kau.pdf").pages] == [612, 612]
    for content in (b"game = tok", b"%PDF-1.4 a thesis"):
        Path("mine").write_bytes(content)
        with pytest.raises(woodpile.WoodpileError, match="Choose another name"):
            run("print nau-tin-kau --part pack -o mine")
        assert Path("mine").read_bytes() == content


def test_print_does_not_give_a_pdf_a_pictures_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(woodpile.WoodpileError, match="only PDFs"):
        run("print tok -o tok.PNG")
    assert not list(tmp_path.iterdir())
