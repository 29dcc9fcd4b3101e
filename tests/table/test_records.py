import codecs
import os
import tomllib
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import woodpile
from tests.support import EXAMPLE, finished, read
from woodpile.table.records import format_record, parse_record

CLEAN = format_record(parse_record(EXAMPLE.encode(), "example"))
FULL_WIDTH = {code: code + 0xFEE0 for code in map(ord, "0123456789-=,")}


def test_a_written_record_is_strict_toml_with_every_option():
    document = tomllib.loads(CLEAN)
    assert (document["format"], document["game"]) == (1, "tien-gow")
    assert document["options"] == woodpile.load("tien-gow").options
    assert document["deals"][0]["payoffs"] == [8, -9, -5, 6]


SAVED = {
    "byte-order mark": codecs.BOM_UTF8 + EXAMPLE.encode(),
    "two marks": codecs.BOM_UTF8 * 2 + EXAMPLE.encode(),
    **{name: EXAMPLE.encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be")},
    "crlf": EXAMPLE.replace("\n", "\r\n"),
    "cr": EXAMPLE.replace("\n", "\r"),
    "crcrlf": EXAMPLE.replace("\n", "\r\r\n"),
    "no last newline": EXAMPLE.rstrip(),
    "pasted from markdown": f"```toml\n{EXAMPLE}```\n",
    "ctrl-z": EXAMPLE + "\x1a",
    "indented": EXAMPLE.replace("\n", "  \n\t "),
    **{f"space {ord(s):x}": EXAMPLE.replace(" ", s) for s in "\t\u00a0\u3000\u202f"},
    "zero width": EXAMPLE.replace(" ", " \u200b"),
    "upper case": EXAMPLE.upper().replace(
        '"EAST", "SOUTH", "WEST", "NORTH"', '"East", "South", "West", "North"'
    ),
    "title case": EXAMPLE.title(),
    "dashes": EXAMPLE.replace("-", "–"),
    "minus signs": EXAMPLE.replace("-", "−"),
    "full width": EXAMPLE.translate(FULL_WIDTH),
    "curly quotes": EXAMPLE.replace('"', "”").replace(" ”", " “").replace("[”", "[“").replace("“””", "“““"),
    "single quotes": EXAMPLE.replace('"', "'"),
    "no quotes": EXAMPLE.replace('"""', "'''").replace('"', ""),
    "words for switches": EXAMPLE.replace("true", "on")
    .replace("false", '"No"')
    .replace("early_death", "early-death"),
    "quoted numbers": EXAMPLE.replace("dealer = 0", 'dealer = "0"').replace("[8,", "[+8.0,"),
    "chinese": EXAMPLE.replace("6-6", "天").replace("1-1", "地"),
    "chinese in gbk": EXAMPLE.replace("6-6", "天").replace("the Supreme", "至尊").encode("gbk"),
    "chinese in big5": EXAMPLE.replace("6-6", "天").replace("the Supreme", "至尊").encode("big5"),
    "windows dashes": EXAMPLE.replace("-", "–").encode("cp1252"),
    "cyrillic comment": EXAMPLE.replace("the Supreme", "вища пара").encode("cp1251"),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_file_as_people_save_it_reads_as_a_clean_one(tmp_path, name):
    assert format_record(read(tmp_path, SAVED[name])) == CLEAN


@pytest.mark.parametrize(
    ("name", "encoding", "first_line"),
    [
        ("Östen café", "cp1252", ""),
        ("Північний гравець", "cp1251", ""),
        ("東家", "big5", "# coding: big5\n"),
        ("동쪽", "cp949", "# -*- coding: cp949 -*-\n"),
    ],
)
def test_names_in_older_encodings(tmp_path, name, encoding, first_line):
    assert read(tmp_path, (first_line + EXAMPLE.replace("East", name)).encode(encoding)).names[0] == name


def test_a_guess_that_decides_a_name_is_never_silent(tmp_path, caplog):
    read(tmp_path, EXAMPLE.replace("the Supreme", "Dvořák").encode("cp1250"))
    assert caplog.text == ""
    read(tmp_path, EXAMPLE.replace("East", "Dvořák").encode("cp1250"))
    assert "Read as cp1252, its names are “Dvoøák”" in caplog.text


def test_a_name_that_could_be_in_two_encodings_is_read_with_a_notice(tmp_path, caplog):
    assert read(tmp_path, EXAMPLE.replace("East", "동쪽").encode("cp949")).names[0] == "동쪽"
    assert "Read as cp949, its names are “동쪽”, “South”, “West” and “North”. If that is wrong" in caplog.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("name", ["ÀÉÎÕÜ", "é東Я", "x\u200by", "🎲🎲", "བཀྲ་ཤིས", "charset=cp1251 é"])
def test_unicode_is_read_as_it_is_however_odd_it_looks(tmp_path, caplog, name, encoding):
    text = f'game = "tien-gow"\nnames = ["{name}", "b", "c", "d"]'
    assert read(tmp_path, text.encode(encoding)).names[0] == name
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("declared", "actual", "name"),
    [
        ("cp1250", "cp1250", "Dvořák"),
        ("KOI8-U", "koi8-u", "Євген"),
        ("mac-croatian", "mac-croatian", "Đurđa"),
        ("gbk", "gbk", "张伟"),
        ("cp1251", "utf-8", "Євген"),
        ("nonsense", "utf-8", "Євген"),
    ],
)
def test_a_declaration_holds_unless_the_file_is_in_utf_8(tmp_path, caplog, declared, actual, name):
    text = f"# Our evening\n# coding: {declared}\n" + EXAMPLE.replace("East", name)
    assert read(tmp_path, text.encode(actual)).names[0] == name
    assert caplog.text == ""


def test_an_error_says_when_the_encoding_was_a_guess(tmp_path):
    text = EXAMPLE.replace("East", "Östen café").replace("dealer = 0", "dealer = 4")
    with pytest.raises(
        woodpile.RecordError, match=r"not “4”\. The file is not in UTF-8, and was read as cp1252"
    ):
        read(tmp_path, text.encode("cp1252"))
    with pytest.raises(woodpile.RecordError, match=r"not “4”\.$"):
        read(tmp_path, text)


@pytest.mark.parametrize(
    "text",
    [
        'game = "tien-gow"\n[options]\nbanker = "rising"\nbonuses = false\nearly_death = false',
        "Game = Tien Gow\nPreset = Simple\n[Options]\nBanker = Rising  # navpil's",
        'game="tien-gow"\noptions = {preset = "simple", banker = "rising"}',
        'game="tien-gow"\npreset="simple"\noptions.banker = "rising"',
    ],
)
def test_house_rules_are_a_match_with_no_deals(tmp_path, text):
    match = read(tmp_path, text)
    assert (match.game, match.deals, match.over) == (
        woodpile.load("tien-gow", "simple", banker="rising"),
        [],
        False,
    )


def line_of(text):
    return next(number for number, line in enumerate(EXAMPLE.splitlines(), 1) if text in line)


@pytest.mark.parametrize(
    ("old", "new", "deal", "message"),
    [
        ("format = 1", "format = 3", None, "newer Woodpile"),
        ('"tien-gow"', '"tein-gow"', None, "Did you mean “tien-gow”"),
        ("names =", "nmaes =", None, "Did you mean “names”"),
        ('"East", ', "", None, "one name"),
        ('"East"', '"East', None, "quotation mark|lacks a comma"),
        ('"East"', r'"C:\East"', None, "backslash"),
        ("bonuses", "bonus", None, "Did you mean “bonuses”"),
        ("bonuses", "MIXED", None, "already set"),
        ('"double"', '"dubble"', None, "Did you mean “double”"),
        ("one_red = false", "one_red false", None, "name = value"),
        ("one_red = false", "one_red =  # to be agreed", None, "needs its value"),
        ("one_red = false", 'names = ["A", "B", "C", "D"]', None, r"above the line that says \[options"),
        ("one_red = false", "dealer = 0", None, r"start with a line that says \[\[deals"),
        ("format = 1", "dealer = 0", None, r"start with a line that says \[\[deals"),
        ("format = 1", "length = 1.000", None, "whole number .* not “1.000”"),
        ("format = 1", "length = 1,000", None, "comma belongs only in a list"),
        ("one_red = false", "one_red = [false]", None, "single value"),
        ("dealer = 0", "dealer = 4", 1, "from 0 to 3"),
        ("dealer = 0", "daeler = 0", 1, "Did you mean “dealer”"),
        ("5-5 5-5 3-3 6-5", "5-5 3-3 6-5", 1, "seat 2 has 7 pieces"),
        ("5-5 5-5 3-3 6-5", "5-5 5-7 3-3 6-5", 1, "“5-7” is not a piece"),
        ("1-1 4-4 3-1 2-2 5-1", "6-6 4-4 3-1 2-2 5-1", 1, "too many of 6-6, and too few of 1-1"),
        ("play 5-3", "play 6-6", 1, "military tile falls only"),
        ("down 6-3", "down 6-3 6-3", 1, "only one"),
        ("[8, -9, -5, 6]", "[9, -9, -5, 5]", 1, r"the moves give \[8, -9, -5, 6\]"),
    ],
)
def test_a_wrong_record_stops_with_its_deal_line_and_reason(tmp_path, old, new, deal, message):
    with pytest.raises(woodpile.RecordError, match=message) as fault:
        read(tmp_path, EXAMPLE.replace(old, new).replace("\n", "\r\n"))
    assert (fault.value.deal, fault.value.line) == (deal, line_of(old))
    assert f"line {line_of(old)}: " in str(fault.value)


def test_deals_must_follow_from_each_other(tmp_path):
    one_deal = EXAMPLE[EXAMPLE.index("[[deals]]") :]
    with pytest.raises(woodpile.RecordError, match=r"deal 2, .*the dealer is seat 3, not 0"):
        read(tmp_path, EXAMPLE + one_deal)
    with pytest.raises(woodpile.RecordError, match="Deal 1 is not over"):
        read(tmp_path, EXAMPLE.replace("down 6-3", "").replace("payoffs", "# ") + one_deal)


def test_reading_never_rolls_for_a_dealer(tmp_path):
    match = woodpile.load("xian-pai").match(seed=1)
    finished(match.next_deal(dealer=0))
    match.next_deal(dealer=2)
    text = format_record(match)
    for _ in range(10):
        assert format_record(read(tmp_path, text.replace("dealer = 0", ""))) == text
    with pytest.raises(woodpile.RecordError, match=r"deal 2, .*must name its dealer"):
        read(tmp_path, text.replace("dealer = 2", ""))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "naming its game"),
        (bytes(range(256)) * 9, "not a text file"),
        (EXAMPLE.encode("utf-16")[:-1], "damaged"),
        (codecs.BOM_UTF8 + EXAMPLE.encode() + b"# \xe9", "damaged"),
        (codecs.BOM_UTF16_LE + b"\0\xd8" + EXAMPLE.encode("utf-16-le"), "damaged"),
        (b"# coding: nonsense\n# \xff", "unknown encoding"),
        (b"# coding: ascii\n# \xff", "not all ascii text"),
        (b"a = " + b"[" * 10**5, "nested too deeply"),
        # These two would take minutes if each character began a search to the end.
        (b"\r" * 300_000 + b"'", "quotation mark"),
        ("„„„»".encode() * 400_000, "quotation mark"),
        (b"#" * (5 * 2**20 + 1), "at most 5 MB"),
        (b"[[deals]]\n" * 10_001, "at most 10,000 deals"),
        (b"game='tien-gow'\ndeals = [" + b"{}," * 10_001 + b"]", "at most 10,000 deals"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_record_is_refused(tmp_path, content, message):
    with pytest.raises(woodpile.RecordError, match=message):
        read(tmp_path, content)


@pytest.mark.parametrize("path", ["missing.toml", ".", "nul\0"])
def test_a_path_that_cannot_be_read(tmp_path, path):
    with pytest.raises(woodpile.RecordError, match="Cannot read"):
        woodpile.read_record(tmp_path / path)


@settings(max_examples=300)
@given(st.integers(0, len(EXAMPLE)), st.integers(0, 12), st.text(" \n\"'=[]{},.#\\“a1-\x00\x7f", max_size=4))
def test_no_damage_raises_anything_but_a_record_error(place, removed, inserted):
    try:
        match = parse_record((EXAMPLE[:place] + inserted + EXAMPLE[place + removed :]).encode(), "test")
    except woodpile.RecordError as error:
        assert str(error).startswith("test")
    else:
        assert format_record(parse_record(format_record(match).encode(), "again")) == format_record(match)


@settings(max_examples=100)
@given(st.text().map(lambda name: unicodedata.normalize("NFC", f"\"\\{name}#\x1b\x85\u2028'“=]")))
def test_any_name_comes_back_as_it_was(name):
    text = format_record(woodpile.load("tien-gow").match(names=[name, "", "b", "c"]))
    assert parse_record(text.encode(), "test").names[0] == tomllib.loads(text)["names"][0] == name


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    match = read(tmp_path, EXAMPLE)

    def full(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(woodpile.RecordError, match="No space left"):
        woodpile.write_record(match, tmp_path / "record.toml")
    assert [path.read_text() for path in tmp_path.iterdir()] == [EXAMPLE]


def test_saving_keeps_links_and_permissions(tmp_path):
    match = read(tmp_path, EXAMPLE)
    target, link = tmp_path / "record.toml", tmp_path / "link.toml"
    target.chmod(0o600)
    link.symlink_to(target)
    woodpile.write_record(match, link)
    assert link.is_symlink() and target.read_text() == CLEAN and target.stat().st_mode & 0o777 == 0o600


def test_what_could_not_be_read_back_is_not_written(tmp_path):
    match = woodpile.load("tien-gow").match(seed=1, names=["x" * 2**21] * 4)
    with pytest.raises(woodpile.RecordError, match="5 MB"):
        woodpile.write_record(match, tmp_path / "large.toml")
    finished(match.next_deal())
    match.next_deal()
    match.deals[0].undo()
    with pytest.raises(woodpile.RecordError, match="Deal 1 was changed"):
        woodpile.write_record(match, tmp_path / "changed.toml")
    assert list(tmp_path.iterdir()) == []
