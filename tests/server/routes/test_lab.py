import pytest

from tests.server.client import Player
from woodpile.app.lab import MOST_DEALS

WANTED = {"game": "tien-gow", "rules": [{}, {"banker": "streak"}], "bot": "random", "deals": 1000, "seed": 1}


def test_a_comparison(server):
    answer = Player(server).http.post("/api/lab/compare", json=WANTED).raise_for_status().json()
    assert answer["verdict"].startswith("With “The banker’s factor” set to streak, the dealer makes +")
    assert answer["verdict"].endswith("There are 5 more real differences.") and not answer["partial"]
    assert answer["rows"][0]["real"] and answer["rows"][0]["low"] > 0


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"deals": MOST_DEALS + 1}, "from 1 to 100,000"),
        ({"bot": "rollout"}, "The bot here must be"),
        ({"bot": "tests.lab.bots_of_a_user:First"}, "The bot here must be"),
        ({"rules": [{}, {}, {}]}, "could not be read"),
        ({"rules": [{}, {"banker": "steak"}]}, "Did you mean “streak”"),
        ({"game": "chess"}, "no game called"),
    ],
)
def test_what_is_past_the_cap_or_wrong_is_refused(server, change, words):
    answer = Player(server).http.post("/api/lab/compare", json=WANTED | change)
    assert answer.status_code == 400 and words in answer.json()["error"]
