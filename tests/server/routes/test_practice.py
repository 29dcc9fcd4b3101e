import json

import pytest

from tests.app.positions import START, TRICK, dealt
from tests.server.client import Player


@pytest.fixture(scope="module")
def http(server):
    return Player(server).http


@pytest.mark.parametrize("seat", [0, 3, None])
def test_a_position_is_exactly_the_seats_view(http, seat):
    table = http.post(
        "/api/practice/position", json={"start": START, "moves": TRICK[:3], "seat": seat}
    ).json()
    assert table["view"] == json.loads(dealt(TRICK[:3]).view(seat).to_json())


def test_a_doubtful_move_is_answered_with_the_rule(http):
    def objection(move):
        return http.post(
            "/api/practice/check", json={"start": START, "moves": TRICK[:1], "move": move}
        ).json()

    assert "A civil tile falls only to a higher civil tile." in objection("play 6-3")["text"]
    assert objection("play 6-6") == {"text": ""}


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ({"moves": ["play 2-2", "play 6-1"]}, "Move 2: Tall Seven cannot beat Bench"),
        ({"seat": 4}, "seat"),
        ({"start": START | {"names": ["Ann"]}}, "for each of the 4 seats"),
        ({"start": START | {"names": ["\ud800"] * 4}}, "names"),
        ({"start": START | {"hands": START["hands"][:3]}}, "a hand for each"),
        ({"start": START | {"options": {"bonus": 1}}}, "no option"),
        ({"moves": ["\ud800"]}, "Move 1"),
        ({"moves": "play 2-2"}, "could not be read"),
    ],
)
def test_a_bad_request_is_told_why(http, body, complaint):
    headers = {"Content-Type": "application/json"}
    response = http.post(
        "/api/practice/position", content=json.dumps({"start": START} | body), headers=headers
    )
    assert response.status_code == 400 and complaint in response.json()["error"]
