"""The fault run: live matches on a server that is killed again and again, over lines that drop and repeat.

The players follow the protocol as the browser does. Afterwards every match must be over, and its record must
hold each acknowledged move once and in its place, no other move by a person, and all that anybody was shown.
"""

from __future__ import annotations

import argparse
import asyncio
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException
from wire import cookie, new_token, socket_to

import woodpile

#: Games and how many people play. Bots have the other seats.
MATCHES = [
    ("tien-gow", 4),
    ("tien-gow", 2),
    ("bagchen", 3),
    ("nau-tin-kau", 2),
    ("kanhu", 2),
    ("six-tigers", 3),
]
#: The chance that a message is dropped, and again that it is repeated, in either direction.
FAULTS = 0.05
PATIENCE = 0.15
#: How long a server may live after it has first acknowledged something.
LIFE = 0.5
#: With no acknowledgement for this long, the matches are stuck.
STUCK = 60

Message = dict[str, Any]


class Server:
    def __init__(self, database: str, port: str = "0") -> None:
        command = [
            sys.executable,
            "-m",
            "woodpile",
            "serve",
            "--no-browser",
            "--port",
            port,
            "--database",
            database,
        ]
        # Python warns of the locks that a killed process leaves to be tidied up.
        quiet = os.environ | {"PYTHONWARNINGS": "ignore:resource_tracker"}
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=quiet)
        assert self._process.stdout
        with self._process.stdout as output:
            found = re.search(r"http://[\d.]+:(\d+)", output.readline())
        if found is None:
            raise RuntimeError("The server did not start.")
        self.url, self.port = found[0], found[1]

    def kill(self) -> None:
        """With SIGKILL."""
        self._process.kill()
        self._process.wait()


@dataclass
class Run:
    url: str
    rng: random.Random
    deals: int
    tally: Counter[str] = field(default_factory=Counter)
    progress: asyncio.Event = field(default_factory=asyncio.Event)
    #: Spares the machine the players' knocking while the server starts.
    up: asyncio.Event = field(default_factory=asyncio.Event)
    killing: bool = True

    def copies(self) -> int:
        """How many times a message arrives."""
        copies = self.rng.choices([0, 1, 2], [FAULTS, 1 - 2 * FAULTS, FAULTS])[0]
        if copies != 1:
            self.tally["messages repeated" if copies else "messages dropped"] += 1
        return copies


class Player:
    def __init__(self, run: Run, table: str, seat: int, people: int, token: str) -> None:
        self.run, self.id, self.seat, self.people, self.token = run, table, seat, people, token
        self.table: Message = {"version": 0}
        self.pending: Message | None = None
        self.ids = count()
        #: The acknowledged moves, as the deal's number, the place in its history, and the move.
        self.made: list[tuple[int, int, str]] = []
        #: Every move that has been shown, likewise.
        self.shown: set[tuple[int, int, str]] = set()

    def wish(self) -> Message | None:
        table = self.table
        if table["place"] is None:
            return {"type": "sit", "name": f"Player {self.seat}", "seat": self.seat}
        if table["type"] == "waiting":
            full = sum(player["person"] for player in table["players"]) == self.people
            return {"type": "start"} if full and self.seat == 0 else None
        view = table["view"]
        if view["legal"]:
            move = self.run.rng.choice(view["legal"])["move"]
            return {"type": "move", "move": move, "at": (table["number"], len(view["history"]), move)}
        return {"type": "next"} if view["result"] else None

    def hear(self, message: Message) -> None:
        if self.pending and message.get("ack") == self.pending["id"]:
            if message["type"] != "refused":
                self.run.progress.set()
                self.made += [self.pending["at"]] if "at" in self.pending else []
            elif self.pending["type"] != "next":  # all ask for that at once, and one is first
                raise RuntimeError(f"{self.pending} was refused: {message['text']}")
            self.pending = None
        if message["type"] in ("table", "waiting") and message["version"] >= self.table["version"]:
            self.table = message
            history = message["view"]["history"] if "view" in message else []
            self.shown |= {(message["number"], n, move) for n, move in enumerate(history) if "?" not in move}

    async def send(self, line: ClientConnection, request: Message) -> None:
        for _ in range(self.run.copies()):
            await line.send(json.dumps({key: value for key, value in request.items() if key != "at"}))

    async def attend(self, line: ClientConnection) -> None:
        while self.pending or not self.table.get("over"):
            if self.pending is None and self.table["version"] and (wish := self.wish()):
                self.pending = wish | {"version": self.table["version"], "id": str(next(self.ids))}
                await self.send(line, self.pending)
            try:
                text = await asyncio.wait_for(line.recv(), PATIENCE)
            except TimeoutError:
                self.run.tally["requests sent again"] += self.pending is not None
                await self.send(line, self.pending or {"type": "sync", "version": self.table["version"]})
                continue
            for _ in range(self.run.copies()):
                self.hear(json.loads(text))

    async def play(self) -> None:
        while True:
            with suppress(OSError, WebSocketException):
                await self.run.up.wait()
                async with socket_to(self.run.url, self.id, self.token) as line:
                    return await self.attend(line)
            await asyncio.sleep(PATIENCE)


async def play_matches(run: Run, http: httpx.AsyncClient, game: str, people: int) -> list[list[Player]]:
    """One match after another, for as long as the server is being killed."""
    matches: list[list[Player]] = []
    wanted = {"game": game, "kind": "friends", "name": "Player 0", "deals": run.deals, "bot": "random"}
    while run.killing:
        tokens = [new_token() for _ in range(people)]
        await run.up.wait()
        try:
            response = await http.post(f"{run.url}/api/tables", json=wanted, headers=cookie(tokens[0]))
        except httpx.TransportError:
            await asyncio.sleep(PATIENCE)
            continue
        table = response.raise_for_status().json()["id"]
        matches.append([Player(run, table, seat, people, token) for seat, token in enumerate(tokens)])
        await asyncio.gather(*[player.play() for player in matches[-1]])
    return matches


def audit(match: woodpile.Match, players: list[Player], tally: Counter[str]) -> None:
    stored: dict[int | None, set[tuple[int, int, str]]] = {}
    for number, whole in enumerate(match.deals, 1):
        deal = match.game.deal(hands=whole.hands, stock=whole.stock, dealer=whole.dealer, carry=whole.carry)
        for place, move in enumerate(whole.history):
            stored.setdefault(deal.turn, set()).add((number, place, str(move)))
            deal.play(move)
    everything = set().union(*stored.values())
    tally["matches"] += 1
    tally["MATCHES UNFINISHED"] += not match.over
    for player in players:
        own = stored.get(player.seat, set())
        tally["moves acknowledged"] += len(player.made)
        tally["MOVES LOST"] += (Counter(player.made) - Counter(own)).total()
        tally["MOVES DOUBLED OR UNASKED"] += len(own - set(player.made))
        tally["MOVES SHOWN BUT NOT KEPT"] += len(player.shown - everything)


async def fault_run(kills: int, seed: int, deals: int, database: str, folder: Path) -> Counter[str]:
    server = Server(database)
    run, moments = Run(server.url, random.Random(seed), deals), random.Random(seed)

    async def keep_killing() -> None:
        nonlocal server
        while True:
            run.up.set()
            run.progress.clear()
            await asyncio.wait_for(run.progress.wait(), STUCK)
            run.killing = run.tally["kills"] < kills
            if run.killing:
                await asyncio.sleep(moments.uniform(0, LIFE))
                server.kill()
                run.up.clear()
                run.tally["kills"] += 1
                server = await asyncio.to_thread(Server, database, server.port)

    try:
        async with httpx.AsyncClient(trust_env=False, timeout=STUCK) as http:
            async with asyncio.TaskGroup() as group:
                killer = group.create_task(keep_killing())
                tasks = [group.create_task(play_matches(run, http, *match)) for match in MATCHES]
                await asyncio.wait(tasks)
                killer.cancel()
            for players in [players for task in tasks for players in task.result()]:
                record = await http.get(f"{run.url}/api/tables/{players[0].id}/record")
                (folder / "record.toml").write_bytes(record.raise_for_status().content)
                audit(woodpile.read_record(folder / "record.toml"), players, run.tally)
    finally:
        server.kill()
    return run.tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument(
        "--seed", type=int, default=1, help="for the moments, the faults and the players' moves"
    )
    parser.add_argument("--deals", type=int, default=2, help="in a match")
    parser.add_argument("--database", help="a URL; by default, a new SQLite file")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        database = asked.database or str(Path(folder) / "faults.db")
        tally = asyncio.run(fault_run(asked.kills, asked.seed, asked.deals, database, Path(folder)))
    for name, number in sorted(tally.items(), key=lambda item: (item[0].isupper(), item[0])):
        print(f"{name.lower():<28}{number:>8}")
    return int(any(number for name, number in tally.items() if name.isupper()))


if __name__ == "__main__":
    sys.exit(main())
