"""The routes of hints, reviews and puzzles."""

import pytest

from tests.coach.endings import LAST_TRICK, THROWN_AWAY, record
from tests.server.client import Player
from woodpile.coach.puzzle_books import book


def refusal(response):
    return response.status_code, response.json()["error"]


@pytest.mark.parametrize("route", ["hints", "hints/guess"])
def test_hints_are_for_the_seat_to_move_at_a_table_that_allows_them(server, route):
    player, watcher = Player(server), Player(server)
    table = player.open_table("kanhu")
    with player.at(table) as line:
        legal = {move["move"] for move in line.wait_for_turn()["legal"]}
    found = player.http.post(f"/api/tables/{table}/{route}").json()["hints"]
    assert len(found) == 3 and {hint["move"] for hint in found} <= legal
    assert {hint["searched"] for hint in found} == {route == "hints"}
    assert refusal(watcher.http.post(f"/api/tables/{table}/{route}")) == (
        403,
        "Hints are for those who have a seat.",
    )
    for wanted in (
        {"hints": False},
        {"kind": "challenge", "name": "Mei"},
        {"kind": "friends", "name": "Mei"},
    ):
        response = player.http.post(f"/api/tables/{player.open_table(**wanted)}/{route}")
        assert refusal(response) == (403, "Hints are not allowed at this table.")
    waiting = player.open_table(kind="friends", name="Mei", hints=True)
    assert refusal(player.http.post(f"/api/tables/{waiting}/{route}")) == (
        400,
        "The match has not started yet.",
    )


def test_a_deal_is_reviewed_only_once_it_is_over(server):
    player, watcher = Player(server), Player(server)
    table = player.open_table()
    with player.at(table) as line:
        for number in (0, 1, 2):
            assert player.http.get(f"/api/tables/{table}/review/{number}").status_code == 404
            assert player.http.get(f"/table/{table}/review/{number}").status_code == 404
        line.finish_deal()
        chips = line.table["view"]["chips"]
        line.ask("next")
    deal = player.http.get(f"/api/tables/{table}/review/1").json()
    assert (deal["own"], deal["payoffs"], deal["turns"][0]) == (0, chips, {"seat": 0, "start": 0})
    assert watcher.http.get(f"/api/tables/{table}/review/1").json() == deal | {"own": None}
    assert player.http.get(f"/api/tables/{table}/review/2").status_code == 404


def test_a_challenge_is_not_shown_to_one_who_has_yet_to_play_it(server):
    player = Player(server)
    table = player.open_table(kind="challenge", name="Mei", deals=1)
    with player.at(table) as line:
        line.finish_deal()
    assert player.http.get(f"/api/tables/{table}/review/1").status_code == 200
    assert Player(server).http.get(f"/api/tables/{table}/review/1").status_code == 404


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_uploaded_deal_is_judged_and_played_on(server, encoding):
    http = Player(server).http
    text = record(THROWN_AWAY, ["東", "You", "<b>", "North"]).replace("\n", "\r\n")
    (deal,) = http.post("/api/review/record", content=text.encode(encoding)).json()["deals"]
    assert (deal["start"]["names"][0], deal["own"], deal["payoffs"]) == ("東", 1, [15, -5, -5, -5])
    assert deal["start"]["names"][1] == "South"  # "You" in the record, but another try may be from any seat
    line = {"start": deal["start"], "moves": deal["moves"]}
    turn = http.post("/api/review/turn", json=line | {"after": 27}).json()
    assert (turn["mistake"], turn["best"]["move"], turn["played"]["loss"]) == (True, "play 6-3", 12)
    guesses = http.post("/api/review/guesses", json=line | {"seat": 1}).json()["turns"]
    assert [each["start"] for each in guesses] == [
        each["start"] for each in deal["turns"] if each["seat"] == 1
    ]
    assert not any(each["mistake"] or each["played"]["searched"] for each in guesses)
    line["moves"] = deal["moves"][:27]
    found = http.post("/api/review/hints/guess", json=line | {"seat": 1}).json()["hints"]
    assert [(hint["move"], hint["searched"]) for hint in found] == [("play 6-3", False), ("down 6-3", False)]
    line["moves"] = [*deal["moves"][:27], "play 6-3"]
    assert http.post("/api/review/replies", json=line | {"seat": 1}).json() == {
        "replies": ["down 6-4", "down 5-1"]
    }


def test_an_upload_is_told_how_its_names_were_read(server):
    http = Player(server).http
    text = record(THROWN_AWAY, ["Östen café", "South", "West", "North"])
    assert http.post("/api/review/record", content=text.encode()).json()["notices"] == []
    (notice,) = http.post("/api/review/record", content=text.encode("cp1252")).json()["notices"]
    assert "Read as cp1252, its names are “Östen café”" in notice


def test_records_that_cannot_be_reviewed(server):
    http = Player(server).http

    def upload(text):
        return http.post("/api/review/record", params={"name": "a.toml"}, content=text.encode())

    assert refusal(upload(record(LAST_TRICK))) == (400, "The record has no finished deal to review.")
    status, error = refusal(upload(record(THROWN_AWAY).replace("down 6-3", "down 6-6")))
    line = record(THROWN_AWAY).splitlines().index("down 6-3") + 1
    assert status == 400 and error.startswith(f"“a.toml”, deal 1, line {line}: ") and "no Heaven" in error
    largest = record(THROWN_AWAY).ljust(256 * 1024, "#")
    assert upload(largest).status_code == 200
    assert upload(largest + "#").status_code == 413
    assert http.post("/api/tables", content=largest).status_code == 413


def test_a_puzzle_is_answered_by_the_solver(server):
    http, puzzle = Player(server).http, book("tien-gow")[0]
    best = http.post("/api/puzzles/tien-gow/1/solution", json={}).json()["move"]
    for move in map(str, puzzle.deal().legal_moves()):
        chips = http.post("/api/puzzles/tien-gow/1/answer", json={"move": move}).json()["chips"]
        assert chips == puzzle.chips if move == best else chips < puzzle.chips
    assert http.post("/api/puzzles/tien-gow/1/answer", json={"move": "dance"}).status_code == 400
    assert [http.get(f"/puzzles/tien-gow/{number}").status_code for number in (0, 1, 999)] == [404, 200, 404]
