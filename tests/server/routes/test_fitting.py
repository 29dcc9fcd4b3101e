from base64 import b64encode

import pytest

from tests.server.client import Player
from woodpile.app import fitting

RECORD = 'game = "tien-gow"\nnames = ["梅", "B", "C", "D"]\n[[deals]]\nmoves = "梅: play 6-6 6-3; down ? ?"'


def files(*contents):
    return {"files": [{"name": "a.toml", "data": b64encode(data).decode()} for data in contents]}


def test_fitting_a_file_in_any_encoding(server):
    wanted = files(RECORD.encode("utf-16"), RECORD.encode() + b"\n#" * 20_000)
    answer = Player(server).http.post("/api/lab/fit", json=wanted).raise_for_status().json()
    assert answer["verdict"][0] == "Settled: mixed=on."
    assert [(each["settings"], each["where"]) for each in answer["reasons"]] == [
        (["mixed=off"], "a.toml, line 4")
    ]


@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        (files(), "from one record to 50"),
        (files(*[RECORD.encode()] * 51), "from one record to 50"),
        (files(b'game = "chess"'), "a.toml, line 1"),
        ({"files": [{"name": "a", "data": "not base 64!"}]}, "could not be read"),
    ],
)
def test_what_is_past_the_cap_or_wrong_is_refused(server, wanted, words):
    answer = Player(server).http.post("/api/lab/fit", json=wanted)
    assert answer.status_code == 400 and words in answer.json()["error"]


def test_at_its_cap_the_search_stops_and_rules_nothing_out():
    answer = fitting.fit(fitting.FitRequest(**files(RECORD.encode())), steps=1500)
    assert "stopped at this page’s limit" in answer["notes"][0]
    assert answer["answer"]["options"]["mixed"] == {"possible": [True], "ruled_out": [], "undecided": [False]}
