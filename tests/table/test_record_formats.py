"""A record is in format 1 wherever the first release could read it, and otherwise in format 2."""

import tomllib

import pytest

import woodpile
from tests.bare_game import BARE
from tests.released.stored import DATA
from tests.shipping import later_tien_gow
from tests.support import finished, read, snapshot
from woodpile import authoring as wp
from woodpile.table.records.writer import format_record

FIRST_OPTIONS = ["mixed", "early_death", "bonuses", "banker", "earned_sweep", "one_red"]


def saved(game, tmp_path):
    """A deal's record as TOML, once that has been read back as the same deal."""
    match = game.match(1, 1)
    deal = finished(match.next_deal())
    text = format_record(match)
    again = read(tmp_path, text)
    assert again.game == game and snapshot(again.deals[0]) == snapshot(deal)
    return tomllib.loads(text)


@pytest.mark.parametrize("path", sorted((DATA / "records").glob("*.unfinished.toml")), ids=lambda p: p.stem)
def test_the_releases_records_are_saved_again_byte_for_byte(path):
    assert format_record(woodpile.read_record(path)) == path.read_text(encoding="utf-8")


def test_options_that_were_added_later_and_are_not_used_leave_no_trace():
    path = DATA / "records" / "tien-gow.toml"
    with later_tien_gow():
        match = woodpile.read_record(path)
        assert match.game.options["runs"] is False
        assert format_record(match) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "written"),
    [({"runs": True}, ["runs"]), ({"stake": 0}, ["stake"]), ({"banker": "twice"}, [])],
    ids=["switch", "number", "value"],
)
def test_a_later_option_or_value_in_use_makes_format_2(tmp_path, options, written):
    with later_tien_gow():
        document = saved(woodpile.load("tien-gow", **options), tmp_path)
    assert document["format"] == 2 and list(document["options"]) == [*FIRST_OPTIONS, *written]


def test_a_game_that_the_release_lacked_is_in_format_2(register, tmp_path):
    assert saved(register(BARE), tmp_path)["format"] == 2


def test_a_later_option_is_written_if_leaving_it_out_would_give_another_value(register, tmp_path):
    options = [wp.players(3, 2, 3).widened(2, 5), wp.Switch("short", False, "Short").added_later()]
    register(BARE.variant(options=options, dependent_defaults=lambda given: {"short": given["players"] == 5}))
    assert saved(woodpile.load(BARE.name, players=5, short=False), tmp_path)["options"]["short"] is False
    assert saved(woodpile.load(BARE.name), tmp_path)["options"] == {"players": 3}


@pytest.mark.parametrize("line", ["", "format = 1", "format = 2"])
def test_house_rules_may_use_a_later_option_whatever_format_they_give(tmp_path, line):
    with later_tien_gow():
        assert read(tmp_path, f'{line}\ngame = "tien-gow"\n[options]\nruns = on').game.options["runs"]


def test_format_3_is_refused(tmp_path):
    with pytest.raises(woodpile.RecordError, match=r"line 1.*format 3, from a newer Woodpile"):
        read(tmp_path, 'format = 3\ngame = "tien-gow"')
