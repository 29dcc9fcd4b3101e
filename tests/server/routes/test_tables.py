import json

import pytest

import woodpile
from tests.server.client import Player
from tests.support import read, restarted


@pytest.fixture
def player(server):
    return Player(server)


def test_a_whole_match_and_its_record(player, tmp_path):
    table = player.open_table(preset="simple", options={"banker": "rising"}, deals=2, bot="rollout")
    with player.at(table) as line:
        line.finish_deal()
        first = line.table["totals"]
        line.ask("next")
        assert read(tmp_path, player.http.get(f"/api/tables/{table}/record").content).totals == first
        assert len(read(tmp_path, player.http.get(f"/api/tables/{table}/record").content).deals) == 1
        assert [listed["id"] for listed in player.http.get("/api/tables").json()] == [table]
        line.finish_deal()
        assert line.table["over"] and "match is over" in line.ask("next")["text"]
    match = read(tmp_path, player.http.get(f"/api/tables/{table}/record").content)
    assert match.game == woodpile.load("tien-gow", "simple", banker="rising")
    assert match.over and match.totals == line.table["totals"]
    assert player.http.get("/api/tables").json() == []


def test_a_seat_and_a_spectator_are_sent_their_views_and_nothing_else(player, server, tmp_path):
    table = player.open_table(deals=1)
    with player.at(table) as line, Player(server).at(table) as watcher:
        assert "only watching" in watcher.ask("undo")["text"]
        line.finish_deal()
        watcher.wait_for_turn()
    source = read(tmp_path, player.http.get(f"/api/tables/{table}/record").content).deals[0]
    for seat, heard in [(0, line.heard), (None, watcher.heard)]:
        deal = restarted(source)
        for text in [text for text in heard if json.loads(text)["type"] == "table"]:
            message = json.loads(text)
            for move in source.history[len(deal.history) : len(message.pop("view")["history"])]:
                deal.play(move)
            assert text.endswith(f'"view": {deal.view(seat).to_json()}}}')
            assert set(message) - {"ack"} == {
                "type",
                "version",
                "players",
                "number",
                "length",
                "earlier",
                "totals",
                "over",
                "can_undo",
                *("hints", "host", "away", "undo", "rematch", "place"),
            }
        assert deal.over


def test_undo_goes_back_to_the_players_own_decision(player):
    with player.at(player.open_table()) as line:
        start = line.table["view"]
        assert "no move" in line.ask("undo")["text"]
        line.move()
        assert line.ask("undo")["view"] == start
        line.finish_deal()
        assert "stands" in line.ask("undo")["text"]


def test_refusals_leave_the_table_as_it_was(player):
    table = player.open_table()
    with player.at(table) as line:
        before = line.table
        piece = before["view"]["legal"][0]["pieces"][0]
        assert "face up" in line.ask("move", move=f"down {piece}")["text"]
        assert "face up" in line.ask("check", move=f"down {piece}")["text"]
        assert line.ask("check", move=f"play {piece}")["text"] == ""
        assert "moved on" in line.ask("move", move=f"play {piece}", version=0)["text"]
        assert "not over" in line.ask("next")["text"]
        for nonsense in ("", "[]", "{", b"\xff", '{"type": "move"}', '{"type": "x", "version": 1}'):
            line.socket.send(nonsense)
            assert "could not be read" in line.receive()["text"]
    with player.at(table) as line:
        assert line.table == before


def test_a_match_survives_a_killed_server(own_server):
    player = Player(own_server)
    table = player.open_table()
    with player.at(table) as line:
        line.finish_deal()
        line.ask("next")
        line.move()
        own_server.kill()
    line.table.pop("ack", None)  # it belongs to a request, and is there only if no bot has moved since
    own_server.start()
    with player.at(table) as again:
        assert again.table == line.table
        again.finish_deal()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"game": "chess"}, "no game called"),
        ({"game": "tien-gow", "options": {"mixed": "perhaps"}}, "on or off"),
        ({"game": "tien-gow", "deals": 1001}, "from 1 to 1,000"),
        ({"game": "tien-gow", "bot": "x"}, "no bot called"),
        ({"game": "tien-gow", "seed": 1}, "could not be read"),
        ({"game": "tien-gow", "kind": "friends"}, "Type a name"),
        ({"game": "tien-gow", "kind": "challenge", "name": "Ann", "hints": True}, "without hints"),
        ({"game": "tien-gow", "kind": "challenge", "name": "Ann", "deals": 101}, "from 1 to 100"),
        ([], "could not be read"),
        ({"game": "x" * 20_000}, "at most 16,384 bytes"),
    ],
)
def test_a_bad_table_is_refused(player, body, message):
    response = player.http.post("/api/tables", json=body)
    assert response.is_client_error and message in response.json()["error"]


@pytest.mark.parametrize(
    "path",
    [
        "/table/none",
        "/table/%00/replay",
        "/challenge/<b>",
        "/rules/<b>",
        "/rules/tien-gow?banker=<b>",
        "/art/tiles/7-7.svg",
        "/x",
    ],
)
def test_a_bad_address_gets_a_page_in_which_text_stays_text(player, path):
    response = player.http.get(path)
    assert response.is_client_error and "Nothing to show" in response.text and "<b>" not in response.text
