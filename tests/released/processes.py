"""The `woodpile` command and its server, run as a user runs them, and a client of that server.

The other tests' helpers are not used, so that this folder also runs under the release itself.
"""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from uuid import uuid4

import httpx
from websockets.sync.client import connect

COOKIE = "woodpile_player"
SECONDS = 120
_WOODPILE = [sys.executable, "-m", "woodpile"]
_ENGLISH = os.environ | {"WOODPILE_LANG": "en", "PYTHONUTF8": "1"}


def command(*arguments, typed="", folder=None):
    """What a command prints. It must succeed."""
    done = subprocess.run(
        [*_WOODPILE, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
        env=_ENGLISH,
        timeout=SECONDS,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@contextmanager
def serving(database):
    """Runs a server on loopback, and gives its address."""
    log = database.with_suffix(".log")
    arguments = [*_WOODPILE, "serve", "--no-browser", "--port", "0", "--database", str(database)]
    with (
        log.open("w") as errors,
        subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=errors, env=_ENGLISH) as server,
    ):
        try:
            found = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline().decode())
            assert found, log.read_text()
            yield found[0]
        finally:
            server.kill()
    assert "Traceback" not in log.read_text(), log.read_text()


class Person:
    """Somebody's browser. Without a `cookie`, the server gives it one."""

    def __init__(self, address, cookie=None):
        self.address, self.cookie = address, cookie

    def _headers(self):
        return {"Cookie": f"{COOKIE}={self.cookie}"} if self.cookie else {}

    def request(self, method, path, **body):
        # The address is plain HTTP. Not verifying only saves loading the certificates for each request.
        with httpx.Client(trust_env=False, verify=False, timeout=SECONDS) as client:
            answer = client.request(method, self.address + path, headers=self._headers(), **body)
        self.cookie = answer.cookies.get(COOKIE, self.cookie)
        return answer

    def get(self, path):
        return self.request("GET", path).raise_for_status().json()

    def post(self, path, **fields):
        return self.request("POST", path, json=fields).raise_for_status().json()

    @contextmanager
    def at(self, table_id):
        self.get(f"/api/tables/{table_id}")
        address = f"{self.address.replace('http', 'ws')}/api/tables/{table_id}/socket"
        with connect(address, additional_headers=self._headers(), proxy=None, max_queue=None) as socket:
            yield Connection(socket)


class Connection:
    """A table's socket. `table` is the latest table that it was sent."""

    def __init__(self, socket):
        self.socket = socket
        self.receive()

    def receive(self):
        message = json.loads(self.socket.recv(timeout=SECONDS))
        if message["type"] in ("table", "waiting"):
            self.table = message
        return message

    def ask(self, kind, **fields):
        """Sends a request, and returns the message that answers it."""
        request = {"type": kind, "version": self.table["version"], "id": uuid4().hex, **fields}
        self.socket.send(json.dumps(request))
        unacknowledged = {"check": "checked", "sync": "presence"}.get(kind)
        while (message := self.receive()).get("ack") != request["id"] and message["type"] != unacknowledged:
            pass
        return message

    def do(self, kind, **fields):
        message = self.ask(kind, **fields)
        assert message["type"] != "refused", message
        return message

    def catch_up_with(self, other):
        while self.table["version"] < other.table["version"]:
            self.receive()

    def wait_for_bots(self):
        """Returns the seat of the person who is then to move, or `None` if the deal is over."""
        while (turn := self.table["view"]["turn"]) is not None and self.table["players"][turn]["bot"]:
            self.receive()
        return turn

    def move(self):
        """Makes the legal move that is first in the alphabet, so the same position gets the same move."""
        return self.do("move", move=min(legal["move"] for legal in self.table["view"]["legal"]))


def finish_deal(*connections):
    """Plays to the end of the deal. There is a connection for each person, from seat 0 on."""
    latest = max(connections, key=lambda connection: connection.table["version"])
    while (turn := latest.wait_for_bots()) is not None:
        connections[turn].catch_up_with(latest)
        latest = connections[turn]
        latest.move()
    for connection in connections:
        connection.catch_up_with(latest)


def finish_match(connection):
    finish_deal(connection)
    while not connection.table["over"]:
        connection.do("next")
        finish_deal(connection)
