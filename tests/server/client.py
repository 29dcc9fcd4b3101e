"""A player who speaks the table's protocol directly."""

import json
import ssl
import time
from contextlib import ExitStack, contextmanager
from itertools import count

import httpx
from websockets.sync.client import connect

#: No test uses TLS, and loading the certificates would cost more than most tests.
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
_ids = count()
#: The cookie that a server would give.
COOKIE = "woodpile_player"


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Player:
    def __init__(self, server, token=None):
        self.server = server
        self.http = httpx.Client(base_url=server.url, trust_env=False, timeout=30, verify=_NO_CERTIFICATES)
        if token:
            self.http.cookies.set(COOKIE, token, "127.0.0.1")

    @property
    def token(self):
        return self.http.cookies[COOKIE]

    def get(self, path, **query):
        return self.http.get(f"/api/{path}", params=query).raise_for_status().json()

    def open_table(self, game="tien-gow", **wanted):
        return (
            self.http.post("/api/tables", json={"game": game, "bot": "random", **wanted})
            .raise_for_status()
            .json()["id"]
        )

    def dial(self, table_id, **more):
        cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())}
        address = f"ws://127.0.0.1:{self.server.port}/api/tables/{table_id}/socket"
        return connect(address, additional_headers=cookies, proxy=None, max_queue=None, **more)

    @contextmanager
    def at(self, table_id, **more):
        with self.dial(table_id, **more) as socket:
            yield Line(socket)


class Line:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []
        self.table = self.receive()

    def receive(self):
        self.heard.append(self.socket.recv(timeout=30))
        message = json.loads(self.heard[-1])
        if message["type"] in ("table", "waiting"):
            self.table = message
        elif message["type"] == "presence":
            self.table["away"] = message["away"]
        return message

    def until(self, holds):
        while not holds(self.table):
            self.receive()
        return self.table

    def reach(self, version):
        return self.until(lambda table: table["version"] >= version)

    def send(self, kind, **more):
        request = {"type": kind, "version": self.table["version"], "id": f"r{next(_ids)}", **more}
        self.socket.send(json.dumps(request))
        return request

    def answer(self, request):
        while (message := self.receive()).get("ack") != request["id"] and message["type"] != "checked":
            pass
        return message

    def ask(self, kind, **more):
        return self.answer(self.send(kind, **more))

    def do(self, kind, **more):
        """Asks for something that must be granted."""
        message = self.ask(kind, **more)
        assert message["type"] != "refused", message["text"]
        return message

    @property
    def first_move(self):
        return self.table["view"]["legal"][0]["move"]

    def wait_for_turn(self):
        return self.until(lambda table: table["view"]["legal"] or table["view"]["result"])["view"]

    def move(self):
        self.wait_for_turn()
        self.do("move", move=self.first_move)
        return self.wait_for_turn()

    def finish_deal(self):
        while not self.wait_for_turn()["result"]:
            self.move()


class Party(ExitStack):
    """People at a table with friends, each on the server given. The first is the host."""

    def __init__(self, servers, start=True, **wanted):
        super().__init__()
        self.players = [Player(server) for server in servers]
        self.id = self.players[0].open_table(kind="friends", name="Player 0", **wanted)
        self.lines = []
        for seat, player in enumerate(self.players):
            self.lines.append(self.join(player))
            if seat:
                self.lines[seat].do("sit", name=f"Player {seat}")
        if start:
            self.do(0, "start")

    def join(self, player):
        """Opens the table as a browser does."""
        player.get(f"tables/{self.id}")
        return self.enter_context(player.at(self.id))

    def do(self, who, kind, **more):
        """Returns when everybody has heard of it."""
        message = self.lines[who].do(kind, **more)
        for line in self.lines:
            line.reach(message["version"])
        return message

    def rest(self):
        """Waits for the bots. Returns the seat of the person to move, or `None` once the deal is over."""

        def still(table):
            turn = table["view"]["turn"]
            return turn is None or not table["players"][turn]["bot"]

        table = self.lines[0].until(still)
        for line in self.lines:
            line.reach(table["version"])
        return table["view"]["turn"]

    def move(self):
        seat = self.rest()
        self.do(seat, "move", move=self.lines[seat].first_move)

    def finish_deal(self):
        while self.rest() is not None:
            self.move()
