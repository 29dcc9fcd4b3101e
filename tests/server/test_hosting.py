"""Names, addresses, limits, and keeping the server going."""

import multiprocessing
import sqlite3
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest
import segno
from websockets.exceptions import ConnectionClosed

import woodpile
from tests.server.client import Party, Player
from tests.servers import Server
from woodpile.server.guard.addresses import Reach, read_public_url
from woodpile.server.guard.limits import Allowance, LimitError, Places

PUBLIC = "https://games.example.org"


@pytest.mark.parametrize(
    ("reach", "answered", "refused"),
    [
        (Reach(), "localhost 127.0.0.1 ::1", "192.168.1.5 attic games.example.org"),
        (Reach(public=PUBLIC), "localhost games.example.org", "192.168.1.5 example.org"),
        (
            Reach(False),
            "localhost 192.168.1.5 fd00::5 attic attic.local",
            "example.org attic.local.example.org",
        ),
        (Reach(False, name="Attic.example.org"), "attic.example.org", "example.org"),
    ],
)
def test_the_names_that_a_server_answers_to(reach, answered, refused):
    assert all(map(reach.answers_to, answered.split())) and not any(
        map(reach.answers_to, ["", *refused.split()])
    )


def test_a_public_address_is_read_as_people_type_it():
    for typed in (PUBLIC, f" {PUBLIC}/ ", "Games.Example.org", f"{PUBLIC}:443"):
        assert read_public_url(typed) == PUBLIC
    assert read_public_url("http://attic:8080") == "http://attic:8080"
    for typed in ("", f"{PUBLIC}/woodpile", "ftp://example.org", "https://a b", f"{PUBLIC}:x", "https://["):
        with pytest.raises(woodpile.WoodpileError, match="must be like"):
            read_public_url(typed)


@pytest.mark.parametrize(
    ("reach", "origin"),
    [(Reach(), None), (Reach(False, network="http://192.168.1.5:8632"), "http://192.168.1.5:8632")],
)
def test_an_invitation_has_the_address_that_others_can_use(serving, tmp_path, reach, origin):
    with serving(tmp_path / "a.db", reach=reach) as server:
        host = Player(server)
        table = host.open_table(kind="friends", name="Ann")
        invitation = host.get(f"tables/{table}/invitation")
    assert (invitation["link"], invitation["local"]) == (f"{origin or server.url}/table/{table}", not origin)
    code = segno.make(invitation["link"], error="m")
    assert [list(map(int, row)) for row in invitation["qr"]] == list(map(list, code.matrix))


def test_a_server_behind_a_proxy_that_keeps_tables_for_a_week(tmp_path, serving):
    with serving(tmp_path / "woodpile.db") as earlier:
        player = Player(earlier)
        old, recent = player.open_table(), player.open_table()
    with closing(sqlite3.connect(tmp_path / "woodpile.db")) as database, database:
        for table, days in [(old, 8), (recent, 6)]:
            database.execute(
                "UPDATE tables SET updated = updated - ? WHERE id = ?", (days * 24 * 3600, table)
            )
    with Server(tmp_path, None, "--public-url", PUBLIC, "--keep-days", "7") as server:
        assert server.process.stdout.readline().decode().endswith(f"{PUBLIC}/\n")
        assert "█" in server.process.stdout.readline().decode()
        http = Player(server).http
        proxied = {"Host": "games.example.org", "Origin": PUBLIC, "X-Forwarded-Proto": "https"}
        response = http.post("/api/tables", json={"game": "tien-gow"}, headers=proxied).raise_for_status()
        assert {"Secure", "HttpOnly", "SameSite=lax"} <= set(response.headers["set-cookie"].split("; "))
        assert http.get(f"/api/tables/{recent}/invitation").json()["link"] == f"{PUBLIC}/table/{recent}"
        assert http.get("/", headers=proxied | {"Origin": "https://example.org"}).status_code == 403
        assert http.get("/", headers={"Host": "example.org"}).status_code == 403
        eventually(lambda: http.get(f"/api/tables/{old}").status_code == 404)


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_the_health_route_asks_the_database(inner, tmp_path):
    http = Player(inner).http
    assert http.get("/api/health").json() == {"ok": True}
    with closing(sqlite3.connect(tmp_path / "inner.db")) as database:
        database.execute("ALTER TABLE tables RENAME TO gone")
    assert http.get("/api/health").status_code == 503


def test_a_connection_outlasts_the_five_idle_seconds_for_which_clients_keep_theirs(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        for idle in (0, 5.5):
            time.sleep(idle)
            connection.request("GET", "/api/health")
            assert connection.getresponse().read() == b'{"ok":true}'


def test_an_allowance_can_be_spent_at_once_and_comes_back_evenly():
    now = 0
    allowance = Allowance(6, "{n} a minute", lambda: now)
    for _ in range(6):
        allowance.take("ann")
    allowance.take("bo")
    for now, left in [(0, 0), (9, 0), (10, 1), (45, 3), (1000, 6)]:  # noqa: B007
        for _ in range(left):
            allowance.take("ann")
        with pytest.raises(LimitError, match="6 a minute"):
            allowance.take("ann")


def test_a_client_past_a_limit_is_refused_and_another_is_not(inner):
    limits, player, other = inner.state["limits"], Player(inner), {"X-Forwarded-For": "192.168.1.7"}
    table = player.open_table()
    for allowance, method, path, text in [
        (limits.tables, "POST", "tables", "300 tables a minute"),
        (limits.records, "GET", f"tables/{table}/record", "300 records a minute"),
        (limits.visits, "GET", f"tables/{table}", "6,000 requests a minute"),
    ]:
        allowance.charge("127.0.0.1", 10_000)
        response = player.http.request(method, f"/api/{path}", json={"game": "tien-gow"})
        assert response.status_code == 429 and text in response.json()["error"]
        assert player.http.request(
            method, f"/api/{path}", json={"game": "tien-gow"}, headers=other
        ).is_success


def test_the_limits_of_a_socket(inner):
    limits, player = inner.state["limits"], Player(inner)
    limits.connections = Places(1, "{n} at once")
    limits.messages = lambda: Allowance(3, "{n} messages", lambda: 0)
    table = player.open_table()
    with player.at(table) as line:
        with player.at(table) as second:
            assert second.table == {"type": "refused", "text": "1 at once"}
        for _ in range(3):
            line.ask("next")
        assert line.ask("move", move=line.first_move)["text"] == "3 messages"
        line.socket.send(" " * (16 * 1024 + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            line.receive()
    assert inner.store.load(table).version == 1


def test_bots_wait_for_their_allowance_and_outlive_their_workers(inner):
    limits, player = inner.state["limits"], Player(inner)
    others = set(multiprocessing.active_children())
    limits.bot_seconds.charge("127.0.0.1", 10_000)
    with player.at(player.open_table()) as line:
        line.do("move", move=line.first_move)
        while (message := line.receive())["type"] != "refused":
            pass
        assert "240 seconds a minute" in message["text"]
        limits.bot_seconds = Allowance(240, "")
        line.wait_for_turn()
        workers = set(multiprocessing.active_children()) - others
        assert workers
        for worker in workers:
            worker.kill()
        line.finish_deal()


def test_bots_play_on_until_it_is_a_persons_turn_though_nobody_is_there(server):
    with Party([server], start=False) as party:
        friend = Player(server, "friend")
        with friend.at(party.id) as line:
            line.do("sit", name="Bo", seat=3)
        party.do(0, "start")
        party.move()
    eventually(lambda: friend.get("my-games")["tables"][0]["your_turn"])
