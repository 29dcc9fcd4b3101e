import json
import sqlite3
from contextlib import closing

import pytest

from tests.server.client import Party, Player, eventually
from tests.support import read


def hand(line):
    return [code for group in line.table["view"]["groups"] for code in group["pieces"]]


def test_friends_sit_down_bots_fill_up_and_others_watch(server, tmp_path):
    with Party([server] * 2, start=False, deals=1) as party:
        host, friend = party.lines
        watcher = party.join(Player(server))
        assert "host" in friend.ask("start")["text"]
        assert "not started" in host.ask("move", move="play 6-6")["text"]
        assert not any("view" in json.loads(text) for line in [host, friend, watcher] for text in line.heard)
        table = party.do(0, "start")
        assert [(p["name"], p["bot"]) for p in table["players"]] == [
            ("Player 0", None),
            ("Player 1", None),
            ("West", "Random"),
            ("North", "Random"),
        ]
        assert watcher.reach(table["version"])["view"]["seat"] is None and hand(watcher) == []
        hands = [sorted(hand(line)) for line in party.lines]
        assert (
            "not your turn" in friend.ask("move", move=friend.table["view"]["groups"][0]["pieces"][0])["text"]
        )
        assert "only watching" in watcher.ask("move", move=host.first_move)["text"]
        party.finish_deal()
    match = read(tmp_path, party.players[1].http.get(f"/api/tables/{party.id}/record").content)
    assert match.over and match.names == ["Player 0", "Player 1", "West", "North"]
    assert [sorted(dealt.split()) for dealt in match.deals[0].hands[:2]] == hands


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("  Zoe\u0308 \t Li\n", "Zoë Li"),
        ("<b>'\"&{who}%s\\", "<b>'\"&{who}%s\\"),
        ("阿明 👩\u200d🔬", "阿明 👩\u200d🔬"),
        ("x" * 24, "x" * 24),
    ],
)
def test_a_name_stays_text_as_far_as_the_record(server, tmp_path, name, kept):
    with Party([server], start=False) as party:
        assert party.join(Player(server)).do("sit", name=name, seat=2)["players"][2]["name"] == kept
    assert (
        read(tmp_path, party.players[0].http.get(f"/api/tables/{party.id}/record").content).names[2] == kept
    )


def test_who_cannot_sit_is_told_why(server):
    with Party([server] * 3, start=False) as party:
        late = party.join(Player(server))
        for asked, why in [
            ({"name": " \u200b "}, "Type a name"),
            ({"name": "x" * 25}, "at most 24"),
            ({"name": "a\x00b"}, "cannot be shown"),
            ({"name": "\u202eAnn"}, "cannot be shown"),
            ({"name": "you"}, "calls each player"),
            ({"name": "PLAYER  1"}, "already"),
            ({"name": "Ann", "seat": 1}, "is taken"),
            ({"name": "Ann", "seat": 4}, "from 0 to 3"),
        ]:
            assert why in late.ask("sit", **asked)["text"]
        assert "have a seat" in party.lines[1].ask("sit", name="Again")["text"]
        late.do("sit", name="Ann")
        later = party.join(Player(server))
        assert "Every seat" in later.ask("sit", name="Bo")["text"]
        assert "host" in late.ask("free", seat=1)["text"]
        party.do(0, "free", seat=1)
        assert party.lines[1].table["place"] is None and later.do("sit", name="Bo")["place"] == 1
    alone, stranger = Player(server).open_table(), Player(server, "stranger")
    with stranger.at(alone) as line:
        assert "not open" in line.ask("sit", name="Bo")["text"]


def test_a_latecomer_is_dealt_in_at_the_next_deal_and_sees_no_hand_before(server):
    with Party([server], deals=2) as party:
        late = party.join(ann := Player(server))
        assert late.do("sit", name="Ann")["place"] == 1
        assert late.table["view"]["seat"] is None and "only watching" in late.ask("reclaim")["text"]
        party.finish_deal()
        table = late.reach(party.do(0, "next")["version"])
        assert table["view"]["seat"] == 1 and len(hand(late)) == 8 and table["players"][1]["bot"] is None
    # The first deal was a bot's, so neither its replay nor its review calls the seat hers.
    for player, seat in [(ann, None), (party.players[0], 0)]:
        assert player.get(f"tables/{party.id}/deals/1")["view"]["seat"] == seat
        assert player.get(f"tables/{party.id}/review/1")["own"] == seat


def test_a_latecomer_is_named_only_for_her_own_deals(server, tmp_path):
    early, later = (["Player 0", name, "West", "North"] for name in ("South", "Ann"))
    with Party([server], deals=2) as party:
        party.lines.append(party.join(ann := Player(server)))
        party.do(1, "sit", name="Ann")
        party.finish_deal()
        shown = party.lines[0].table["players"][1]
        assert (shown["name"], shown["joining"]) == ("South", "Ann")
        shown = party.do(0, "next")["players"][1]
        assert (shown["name"], shown["joining"]) == ("Ann", None)
        party.finish_deal()
    whole, first = (
        ann.http.get(f"/api/tables/{party.id}/record{query}").content for query in ("", "?deal=1")
    )
    match = read(tmp_path, whole)
    assert (match.names, match.names_in(1), match.names_in(2)) == (later, early, later)
    assert first.startswith(b"format = 1") and read(tmp_path, first).names == early
    uploaded = ann.http.post("/api/review/record", content=whole).json()["deals"]
    assert [deal["start"]["names"] for deal in uploaded] == [early, later]
    for number, names in enumerate([early, later], 1):
        assert ann.get(f"tables/{party.id}/review/{number}")["start"]["names"] == names
        assert [each["name"] for each in ann.get(f"tables/{party.id}/deals/{number}")["players"]] == names


def test_any_player_hands_an_absent_seat_to_a_bot_and_its_player_takes_it_back(server):
    with Party([server] * 3, preset="simple") as party:
        host, friend, third = party.lines
        assert "is at the table" in host.ask("cover", seat=1)["text"]
        friend.socket.close()
        party.lines.remove(friend)
        assert host.until(lambda table: table["away"] == [1])
        assert "no seat" in party.join(Player(server)).ask("cover", seat=1)["text"]
        party.do(party.lines.index(third), "cover", seat=1)
        party.do(0, "move", move=host.first_move)
        assert party.rest() == 2
        back = party.join(party.players[1])
        assert host.until(lambda table: table["away"] == []) and back.table["view"]["seat"] == 1
        assert "Take your seat back" in back.ask("undo")["text"]
        assert back.do("reclaim")["players"][1]["bot"] is None


def test_undo_needs_everyones_consent(server):
    with Party([server] * 3) as party:
        start = [line.table["view"] for line in party.lines]
        party.move()
        moved = party.lines[0].table["view"]
        first = party.do(0, "undo")
        assert first["undo"] == {"seat": 0, "awaited": [1, 2]} and first["view"] == moved
        assert party.do(1, "agree")["view"]["history"] != []
        assert party.do(2, "decline")["undo"] is None and party.lines[0].table["view"] == moved

        party.do(0, "undo")
        assert "moved on" in party.lines[2].ask("agree", version=first["version"])["text"]
        assert party.do(0, "agree")["undo"]["awaited"] == [1, 2]
        party.do(2, "agree")
        party.do(1, "agree")
        assert [line.table["view"] for line in party.lines] == start

        party.move()
        party.do(0, "undo")
        party.move()
        assert party.lines[0].table["undo"] is None, "playing on is a refusal"


def test_a_private_link_moves_a_seat_once(server):
    with Party([server] * 2) as party:
        old, phone, other = party.players[1], Player(server), Player(server)
        held, path = hand(party.lines[1]), f"/api/tables/{party.id}"
        assert "no seat" in other.http.post(f"{path}/transfer").json()["error"]
        void, link = (old.http.post(f"{path}/transfer").json()["link"] for _ in range(2))
        address, token = link.split("#")
        assert address == f"{server.url}/table/{party.id}/seat" and len(token) >= 43
        assert (
            "replaced" in phone.http.post(f"{path}/seat", json={"token": void.split("#")[1]}).json()["error"]
        )
        assert (
            "have a seat" in party.players[0].http.post(f"{path}/seat", json={"token": token}).json()["error"]
        )
        with closing(sqlite3.connect(server.database)) as database:
            stored = "".join(database.iterdump())
        phone.http.post(f"{path}/seat", json={"token": token}).raise_for_status()
        assert hand(party.join(phone)) == held
        assert party.lines[1].until(lambda table: table["place"] is None)["view"]["groups"] == []
        assert "been used" in other.http.post(f"{path}/seat", json={"token": token}).json()["error"]
        assert old.get("my-games")["tables"] == [] and len(phone.get("my-games")["tables"]) == 1
    public = stored + server.log.read_text() + "".join(text for line in party.lines for text in line.heard)
    assert not any(secret in public for secret in [token, old.token, party.players[0].token])


def test_one_rematch_seats_the_same_people(server):
    with Party([server] * 2, game="nau-tin-kau", deals=1, hints=True) as party:
        assert "not over" in party.lines[0].ask("rematch")["text"]
        party.finish_deal()
        requests = [line.send("rematch") for line in party.lines]
        (new,) = {
            line.answer(request)["rematch"] for line, request in zip(party.lines, requests, strict=True)
        }
        with party.players[1].at(new) as line:
            assert line.table["players"] == party.lines[1].table["players"]
            assert (line.table["view"]["seat"], line.table["hints"], line.table["over"]) == (1, True, False)
        assert [table["id"] for table in party.players[0].get("my-games")["tables"]] == [new]


@pytest.mark.parametrize("link_first", [False, True], ids=["link after", "link before"])
def test_a_seat_that_is_moved_takes_its_rematches_along(server, link_first):
    desk, phone = Player(server), Player(server)
    first = last = desk.open_table(deals=1)
    link = link_first and desk.http.post(f"/api/tables/{first}/transfer").json()["link"]
    for _ in range(2):
        with desk.at(last) as line:
            line.finish_deal()
            last = line.do("rematch")["rematch"]
    link = link or desk.http.post(f"/api/tables/{first}/transfer").json()["link"]
    phone.http.post(f"/api/tables/{first}/seat", json={"token": link.split("#")[1]}).raise_for_status()
    assert [person.get(f"tables/{last}")["place"] for person in (desk, phone)] == [None, 0]


@pytest.mark.parametrize(
    ("wanted", "hints"),
    [
        ({}, True),
        ({"hints": False}, False),
        ({"kind": "friends", "name": "Ann"}, False),
        ({"kind": "friends", "name": "Ann", "hints": True}, True),
        ({"kind": "challenge", "name": "Ann"}, False),
    ],
)
def test_whether_a_table_allows_hints(server, wanted, hints):
    player = Player(server)
    table = player.open_table(**wanted)
    with player.at(table) as line:
        assert line.table["hints"] is player.get(f"tables/{table}")["hints"] is hints


def test_my_games_says_whose_turn_it_is_and_a_removed_match_goes_on_for_the_others(server):
    with Party([server] * 2, deals=1) as party:
        host, friend = party.players
        party.move()
        (mine,), (theirs,) = (player.get("my-games")["tables"] for player in party.players)
        assert (mine["your_turn"], mine["turn"], mine["others"]) == (False, "Player 1", ["Player 1"])
        assert theirs["your_turn"] and theirs["finished"] == 0
        assert Player(server, "stranger").http.delete(f"/api/tables/{party.id}").status_code == 400
        host.http.delete(f"/api/tables/{party.id}").raise_for_status()
        line = party.lines[1]
        assert line.until(lambda table: table["host"] == 1)
        line.finish_deal()
    assert host.get("my-games")["tables"] == host.get("my-games", over=True)["tables"] == []
    assert friend.get("my-games")["tables"] == []
    assert friend.get("my-games", over=True)["tables"][0]["chips"] == line.table["totals"][1]


def test_my_games_comes_in_pages_with_the_latest_move_first(server):
    player = Player(server)
    ids = [player.open_table("nau-tin-kau") for _ in range(21)]
    with player.at(ids[0]) as line:
        line.move()
    first, second = player.get("my-games"), player.get("my-games", skip=20)
    assert [table["id"] for table in first["tables"] + second["tables"]] == [ids[0], *reversed(ids[1:])]
    assert first["more"] and not second["more"]


def test_only_a_finished_deal_is_replayed_or_downloaded(server, tmp_path):
    player = Player(server)
    table = player.open_table(deals=2)
    closed = lambda n: [  # noqa: E731
        player.http.get(f"/api/tables/{table}/{path}").status_code
        for path in (f"deals/{n}", f"record?deal={n}")
    ]
    with player.at(table) as line:
        line.move()
        assert closed(1) == [404, 404]
        assert read(tmp_path, player.http.get(f"/api/tables/{table}/record").content).deals == []
        line.finish_deal()
        ended = line.table["view"]
        line.do("next")
    assert closed(2) == closed(0) == closed(10**30) == [404, 404]
    start = player.get(f"tables/{table}/deals/1")
    hands = [[p["code"] for p in zone["pieces"]] for zone in start["view"]["zones"] if zone["kind"] == "hand"]
    assert list(map(sorted, hands)) == list(map(sorted, ended["result"]["hands"]))
    assert player.get(f"tables/{table}/deals/1", step=start["steps"])["view"]["chips"] == ended["chips"]
    assert (
        read(tmp_path, player.http.get(f"/api/tables/{table}/record?deal=1").content).totals == ended["chips"]
    )


def test_bots_play_on_until_it_is_a_persons_turn_though_nobody_is_there(server):
    with Party([server], start=False) as party:
        friend = Player(server, "friend")
        with friend.at(party.id) as line:
            line.do("sit", name="Bo", seat=3)
        party.do(0, "start")
        party.move()
    eventually(lambda: friend.get("my-games")["tables"][0]["your_turn"])
