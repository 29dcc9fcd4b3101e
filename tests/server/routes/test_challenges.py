import io
import sqlite3
import zipfile
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.client import Player
from tests.support import read
from woodpile.table.records.archive import parse_deals


def enter(player, challenge, name):
    return (
        player.http.post(f"/api/challenges/{challenge}", json={"name": name}).raise_for_status().json()["id"]
    )


def play(player, table, deals, choice=0):
    """Plays on to the end of this deal, always with the legal move at `choice`. Returns each deal's chips."""
    chips = []
    with player.at(table) as line:
        while True:
            while not (view := line.wait_for_turn())["result"]:
                line.do("move", move=view["legal"][choice]["move"])
            chips.append(view["chips"][0])
            if line.table["number"] == deals:
                return chips
            line.do("next")


def deals_of(player, table, tmp_path):
    with zipfile.ZipFile(io.BytesIO(player.http.get(f"/api/tables/{table}/record").content)) as archive:
        return [read(tmp_path, archive.read(name)).deals[0] for name in archive.namelist()]


@pytest.mark.parametrize("game", ["tien-gow", "bagchen"])
def test_everybody_gets_the_same_deals_and_the_same_answers_to_the_same_play(server, tmp_path, game):
    players = ann, bo, cy = [Player(server) for _ in range(3)]
    first = ann.open_table(game, kind="challenge", name="Ann", deals=2)
    challenge = ann.get(f"tables/{first}")["challenge"]
    tables = [first, enter(bo, challenge, "Bo"), enter(cy, challenge, "Cy")]
    chips = [play(*each) for each in zip(players, tables, [2, 2, 2], [0, 0, -1], strict=True)]
    played = [deals_of(ann, table, tmp_path) for table in tables]
    starts = [[(deal.hands, deal.stock, deal.dealer, deal.carry) for deal in deals] for deals in played]
    assert starts[0] == starts[1] == starts[2] and starts[0][0][0] != starts[0][1][0]
    assert [start[2:] for start in starts[0]] == [(0, 0), (1, 0)]
    histories = [[deal.history for deal in deals] for deals in played]
    assert histories[0] == histories[1] != histories[2]
    entries = bo.get(f"challenges/{challenge}")["entries"]
    assert {entry["name"]: entry["chips"] for entry in entries} == dict(
        zip(["Ann", "Bo", "Cy"], chips, strict=True)
    )
    assert [entry["own"] for entry in entries] == [True, False, False] and entries[0]["name"] == "Bo"


def test_nothing_of_a_deal_reaches_anybody_who_has_not_played_it(server, tmp_path):
    ann, bo = Player(server), Player(server)
    hers = ann.open_table(kind="challenge", name="Ann", deals=2)
    challenge = ann.get(f"tables/{hers}")["challenge"]
    chips = play(ann, hers, 2)
    heard = []
    bo.http.event_hooks["response"] = [lambda response: heard.append(str(response.read()))]

    def assert_open(deals):
        (entry,) = [each for each in bo.get(f"challenges/{challenge}")["entries"] if not each["own"]]
        assert entry["chips"] == chips[:deals] and len(deals_of(bo, hers, tmp_path)) == deals
        for number in (1, 2):
            for path in (f"deals/{number}", f"record?deal={number}"):
                assert bo.http.get(f"/api/tables/{hers}/{path}").is_success == (number <= deals)
        assert bo.http.get(f"/table/{hers}").headers["location"] == f"/challenge/{challenge}"
        with pytest.raises(ConnectionClosed, match="4404"), bo.at(hers):
            pass

    assert_open(0)
    his = enter(bo, challenge, "Bo")
    assert enter(bo, challenge, "Bo again") == his
    with bo.at(his) as line:
        line.move()
        assert not line.table["can_undo"] and "challenge" in line.ask("undo")["text"]
        assert "own moves" in line.ask("cover", seat=0)["text"]
        assert_open(0)
        line.finish_deal()
    assert_open(1)
    with closing(sqlite3.connect(server.database)) as database:
        seeds = database.execute("SELECT seed FROM challenges UNION SELECT luck FROM deals").fetchall()
    everything = "".join(heard + line.heard)
    assert not any(seed in everything or f"{int(seed):x}" in everything for (seed,) in seeds)


def move_seat(old, table, new):
    token = old.http.post(f"/api/tables/{table}/transfer").json()["link"].split("#")[1]
    return new.http.post(f"/api/tables/{table}/seat", json={"token": token})


def test_moving_a_seat_gives_nobody_a_second_attempt(database, serving):
    with serving(database) as server:
        ann, phone, tablet, bo = (Player(server) for _ in range(4))
        hers = ann.open_table(kind="challenge", name="Ann", deals=1)
        challenge = ann.get(f"tables/{hers}")["challenge"]
        his = enter(bo, challenge, "Bo")
        move_seat(ann, hers, phone).raise_for_status()
        move_seat(phone, hers, tablet).raise_for_status()
        for device in (ann, phone):
            assert device.get(f"challenges/{challenge}")["moved"]
            again = device.http.post(f"/api/challenges/{challenge}", json={"name": "Cy"})
            assert "moved your seat" in again.json()["error"]
        for device in (ann, tablet):
            assert "its own attempt" in move_seat(bo, his, device).json()["error"]
        move_seat(tablet, hers, ann).raise_for_status()
        standings = ann.get(f"challenges/{challenge}")
        assert (standings["table"], standings["moved"], len(standings["entries"])) == (hers, False, 2)


@pytest.mark.parametrize(("name", "why"), [("ＡＮＮ", "already"), ("west", "A bot here")])
def test_a_name_in_a_challenge_is_one_persons(server, name, why):
    ann, bo = Player(server), Player(server)
    table = ann.open_table(kind="challenge", name="Ann", deals=1)
    challenge = ann.get(f"tables/{table}")["challenge"]
    assert why in bo.http.post(f"/api/challenges/{challenge}", json={"name": name}).json()["error"]
    assert enter(bo, challenge, "Bo") != table


def test_the_pot_of_a_drawn_deal_is_shared_on_the_site_as_in_the_download(inner, monkeypatch):
    """Everybody antes 1, nobody wins, and no later deal takes the pot over, so everybody gets 1 back."""
    monkeypatch.setattr("woodpile.table.checks.seed", lambda seed: 7 if seed is None else seed)
    ann = Player(inner)
    table = ann.open_table("tok", kind="challenge", name="Ann", deals=2, options={"max_turns": 10})
    assert play(ann, table, 2) == [-1, -1]
    (entry,) = ann.get(f"challenges/{ann.get(f'tables/{table}')['challenge']}")["entries"]
    assert entry["chips"] == [0, 0] and ann.get("my-games", over=True)["tables"][0]["chips"] == 0
    steps = ann.get(f"tables/{table}/deals/1")["steps"]
    assert set(ann.get(f"tables/{table}/deals/1", step=steps)["totals"]) == {0}
    download = ann.http.get(f"/api/tables/{table}/record").content
    assert set(parse_deals(download, "zip").totals) == {0}
    uploaded = ann.http.post("/api/review/record", content=download).json()["deals"]
    assert [deal["number"] for deal in uploaded] == [1, 2]
