import json

import pytest

import woodpile
from tests.server.client import Player
from woodpile.coach.tutor import Tutor
from woodpile.server.routes.practice import position

START = {
    "game": "tien-gow",
    "hands": [
        "1-1 4-4 3-1 2-2 5-1 4-2 4-1 2-1",
        "6-6 4-4 3-1 2-2 6-1 6-3 5-3 5-2",
        "5-5 5-5 3-3 6-5 6-4 5-1 5-4 3-2",
        "6-6 1-1 3-3 6-5 6-4 6-1 6-2 4-3",
    ],
}
TRICK = ["play 2-2", "down 6-1", "play 3-3", "down 6-4"]


@pytest.fixture(scope="module")
def http(server):
    return Player(server).http


def dealt(moves):
    deal = woodpile.load("tien-gow").deal(hands=START["hands"])
    for move in moves:
        deal.play(move)
    return deal


def lying(table, name):
    zone = next(zone for zone in table["view"]["zones"] if zone["name"] == name)
    return [piece["code"] for piece in zone["pieces"]]


@pytest.mark.parametrize("seat", [0, 3, None])
def test_a_position_is_exactly_the_seats_view(http, seat):
    table = http.post(
        "/api/practice/position", json={"start": START, "moves": TRICK[:3], "seat": seat}
    ).json()
    assert table["view"] == json.loads(dealt(TRICK[:3]).view(seat).to_json())


def test_open_hands_show_every_hand_and_what_went_down(http):
    table = http.post(
        "/api/practice/position", json={"start": START, "moves": TRICK[:3], "open": True}
    ).json()
    assert lying(table, "hand3") == START["hands"][3].split()
    assert lying(table, "played1") == ["6-1"]
    assert table["view"]["events"][-2]["text"] == "{who} put down Tall Seven."


def test_a_kept_trick_lies_with_its_winner_lit_and_its_secrets_kept():
    table = position(dealt(TRICK), 2, keep_trick=True)
    assert [lying(table, f"played{seat}") for seat in range(4)] == [["2-2"], [None], ["3-3"], [None]]
    assert [zone["seat"] for zone in table["view"]["zones"] if zone["kind"] == "trick" and zone["lit"]] == [2]
    assert table["view"]["legal"] == []
    assert lying(position(dealt(TRICK), 2), "played2") == []


def test_a_trick_that_ends_a_round_is_not_kept_from_the_next_hands():
    deal = Tutor("moving-mice", "differences", ["play 6-6 6-6 6-3 5-4"]).judge("play 5-5").deal
    assert lying(position(deal, 0, keep_trick=True), "hand0") == ["6-6", "6-6"]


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
