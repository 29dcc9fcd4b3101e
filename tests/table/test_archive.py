"""A zip of records is replayed and reviewed as one series of deals."""

import io
import json
import zipfile

import pytest
from typer.testing import CliRunner

import woodpile
from tests.support import finished, read
from woodpile.cli.commands import app
from woodpile.table.records import format_record
from woodpile.table.records.archive import parse_deals


def one_deal(seed, game="tien-gow"):
    match = woodpile.load(game).match(seed, 1)
    finished(match.next_deal())
    return match


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.mark.slow_interpreted
def test_the_commands_take_a_zip_in_the_order_of_its_numbers(tmp_path):
    second, tenth = one_deal(2), one_deal(10)
    files = {"a/deal-10.toml": format_record(tenth), "a/deal-2.toml": format_record(second)}
    path = tmp_path / "challenge.zip"
    path.write_bytes(zipped(files | {"__MACOSX/a/._deal-2.toml": "\0", "notes.txt": "Well played"}))
    told = json.loads(run("replay", path, "--json"))
    assert [deal["hands"] for deal in told["deals"]] == [second.deals[0].hands, tenth.deals[0].hands]
    assert told["totals"] == [a + b for a, b in zip(second.totals, tenth.totals, strict=True)]
    assert "Deal 2 (dealer: East)" in run("replay", path, "--deal", 2)
    assert len(json.loads(run("review", path, "--playouts", 8, "--json"))["deals"]) == 2


@pytest.mark.slow_interpreted
def test_the_commands_name_each_deals_own_players(tmp_path):
    match = woodpile.load("tien-gow").match(1, 2, names=["Ann", "Bo", "Cy", "Di"])
    finished(match.next_deal(names=["Ann", "South", "Cy", "Di"]))
    finished(match.next_deal())
    woodpile.write_record(match, path := tmp_path / "late.toml")
    first, second = run("replay", path).split("Deal 2")
    assert "South" in first and "Bo " not in first and "Bo " in second and "South" not in second
    for name, numbers in [("bo", [2]), ("south", [1]), ("ann", [1, 2])]:
        reviewed = json.loads(run("review", path, "--seat", name, "--playouts", 8, "--json"))["deals"]
        assert [deal["number"] for deal in reviewed] == numbers


RECORD = format_record(one_deal(1))


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (zipped({}), "holds no record"),
        (zipped({"word/document.xml": ""}), "holds no record"),
        (zipped({"1.toml": RECORD})[:-30], "damaged"),
        (zipped({"1.toml": RECORD, "2.toml": format_record(one_deal(1, "bagchen"))}), "different rules"),
        (zipped({"1.toml": RECORD, "2.toml": "game = 'chess'"}), r"2\.toml.*line 1"),
        (zipped({"1.toml": RECORD + " " * 6000, "2.toml": RECORD + " " * 6000}), "more than 10 KB"),
    ],
    ids=["empty", "document", "cut short", "two games", "a bad record", "too large"],
)
def test_a_zip_that_will_not_do_says_why(data, why):
    with pytest.raises(woodpile.RecordError, match=f"^ours.zip.*{why}"):
        parse_deals(data, "ours.zip", most_bytes=10 * 1024)


def test_where_one_record_is_needed_a_zip_is_called_a_zip(tmp_path):
    with pytest.raises(woodpile.RecordError, match=r"This is a zip\. Unpack it"):
        read(tmp_path, zipped({"1.toml": RECORD}))
