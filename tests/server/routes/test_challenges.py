import io
import sqlite3
import zipfile
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.client import Player
from tests.support import read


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
