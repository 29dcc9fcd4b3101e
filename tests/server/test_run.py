"""Starting a server and keeping it going."""

import sqlite3
import time
from contextlib import closing
from http.client import HTTPConnection

from tests.server.client import Player, eventually
from tests.servers import Server
from tests.support import command

PUBLIC = "https://games.example.org"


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


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('999')"
        )
    before = path.read_bytes()
    done = command("serve", "--port", 0, "--no-browser", "--database", path)
    assert done.returncode == 2 and "newer Woodpile" in done.stderr and path.read_bytes() == before


def test_a_port_in_use_is_a_clear_error(server, tmp_path):
    done = command("serve", "--port", server.port, "--no-browser", "--database", tmp_path / "other.db")
    assert done.returncode == 2 and "is in use" in done.stderr
