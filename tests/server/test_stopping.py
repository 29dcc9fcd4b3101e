"""Stopping a server, and starting one twice."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest

from tests.server.client import Player, eventually
from tests.servers import Server
from woodpile.server.storage.store import Store


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_after_a_stop_the_database_file_alone_has_every_match(own_server, tmp_path, sent):
    player = Player(own_server)
    tables = [player.open_table() for _ in range(3)]
    # While something else has the database open, SQLite would not empty the -wal file by itself.
    with closing(Store(str(own_server.database))) as onlooker:
        assert onlooker.load(tables[0])
        own_server.process.send_signal(sent)
        assert own_server.process.wait(60) == 0
        shutil.copy(own_server.database, tmp_path / "copy.db")
    with closing(Store(str(tmp_path / "copy.db"))) as copy:
        assert all(copy.load(table) for table in tables)
    assert own_server.log.read_text() == ""


def test_ctrl_c_refuses_the_calculations_under_way_and_ends_their_workers(own_server):
    server = psutil.Process(own_server.process.pid)
    wanted = {"game": "tien-gow", "rules": [{}, {}], "deals": 100_000}
    with closing(HTTPConnection("127.0.0.1", own_server.port, timeout=60)) as connection:
        connection.request(
            "POST", "/api/lab/compare", json.dumps(wanted), {"Content-Type": "application/json"}
        )
        eventually(lambda: any(child.nice() > server.nice() for child in server.children()))
        children = server.children()
        for _ in range(2):
            server.send_signal(signal.SIGINT)
        response = connection.getresponse()
        assert response.status == 503 and "stopping" in json.load(response)["error"]
    assert own_server.process.wait(60) == 0 and own_server.log.read_text() == ""
    eventually(lambda: not any(map(_is_alive, children)))


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_second_start_opens_the_first_ones_table_and_ends(own_server, tmp_path):
    link = tmp_path / "link.db"
    link.symlink_to(own_server.database)
    for more in (["--database", own_server.database], ["--database", link, "--port", str(own_server.port)]):
        done = subprocess.run(
            [sys.executable, "-m", "woodpile", "serve", *more],
            env=os.environ | {"BROWSER": "echo opened %s"},
            capture_output=True,
            text=True,
            timeout=60,
        )
        said, opened = done.stdout.splitlines()
        assert (done.returncode, done.stderr, opened) == (0, "", f"opened {own_server.url}/")
        assert "already running" in said and own_server.url in said


def test_a_server_that_was_killed_does_not_keep_the_next_from_starting(tmp_path):
    with Server(tmp_path) as first:
        table = Player(first).open_table()
    with Server(tmp_path) as second:
        assert Player(second).get(f"tables/{table}")["kind"] == "bots"
