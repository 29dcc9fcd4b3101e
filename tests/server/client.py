"""A player who speaks the table's protocol directly."""

import json
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect


class Player:
    def __init__(self, server):
        self.server = server
        self.http = httpx.Client(base_url=server.url, trust_env=False, timeout=30)

    def open_table(self, game="tien-gow", **wanted):
        return (
            self.http.post("/api/tables", json={"game": game, "bot": "random", **wanted})
            .raise_for_status()
            .json()["id"]
        )

    @contextmanager
    def at(self, table_id, **more):
        cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())}
        address = f"ws://127.0.0.1:{self.server.port}/api/tables/{table_id}/socket"
        with connect(address, additional_headers=cookies, proxy=None, **more) as socket:
            yield Line(socket)


class Line:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []
        self.table = self.receive()

    def receive(self):
        self.heard.append(self.socket.recv(timeout=30))
        message = json.loads(self.heard[-1])
        if message["type"] == "table":
            self.table = message
        return message

    def ask(self, kind, **more):
        self.socket.send(json.dumps({"type": kind, "version": self.table["version"], **more}))
        return self.receive()

    def wait_for_turn(self):
        while not (self.table["view"]["legal"] or self.table["view"]["result"]):
            self.receive()
        return self.table["view"]

    def move(self):
        self.ask("move", move=self.wait_for_turn()["legal"][0]["move"])
        return self.wait_for_turn()

    def finish_deal(self):
        while not self.wait_for_turn()["result"]:
            self.move()
