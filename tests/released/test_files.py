"""Records and pickles from the release read as they did."""

import pickle

import pytest

import woodpile
from tests.released import facts
from tests.released.stored import DATA, known_part, stored

RECORDS = stored("records/facts.json")
#: The others were typed, as a person would.
WRITTEN = [file for file in RECORDS if not file.endswith(".typed.toml")]


@pytest.mark.parametrize("file", RECORDS)
def test_a_record_reads_the_same(file):
    match = woodpile.read_record(DATA / "records" / file)
    assert known_part(facts.match_facts(match), RECORDS[file]) == RECORDS[file]


@pytest.mark.parametrize("file", WRITTEN)
def test_a_record_is_written_as_the_release_wrote_it(file, tmp_path):
    woodpile.write_record(woodpile.read_record(DATA / "records" / file), tmp_path / file)
    text = (tmp_path / file).read_bytes().decode()
    assert text.startswith("format = 1\n")
    assert text == (DATA / "records" / file).read_bytes().decode()


def test_pickled_games_and_deals_load_and_go_on_the_same(name):
    loaded = pickle.loads((DATA / "pickles" / f"{name}.pickle").read_bytes())
    released = stored("pickles/facts.json")[name]
    assert loaded["games"] == [woodpile.load(name, **game["options"]) for game in released["games"]]
    assert all(isinstance(deal, woodpile.Deal) for deal in loaded["deals"])
    assert known_part(facts.pickle_facts(loaded), released) == released
