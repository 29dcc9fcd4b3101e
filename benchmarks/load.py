"""The server under load, on loopback and SQLite.

Tables of four play Tien Gow as fast as they are answered. The two sides of a comparison take turns, a deal at
every table to a round, and a ratio is the median of the rounds' ratios. Any refusal or dropped connection
ends the run with an error.
"""

from __future__ import annotations

import asyncio
import gc
import json
import multiprocessing
import random
import re
import secrets
import socket
import sqlite3
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import ExitStack, closing
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

import httpx
import uvicorn
from fastapi import FastAPI, WebSocket
from serving import allow_sockets
from websockets.asyncio.client import ClientConnection
from wire import cookie, new_token, socket_to

import woodpile
from woodpile.app.table_state import Seat, TableState
from woodpile.app.tokens import hashed
from woodpile.server import run
from woodpile.server.storage.store import Change, Store

GAME = woodpile.load("tien-gow")
TABLES = 200
CROWD_ROUNDS = 3
ROUNDS = 11
BARE_MOVES = 32
#: For the cost of a move: the tables that play in a round, the deal that is late, and the tables stored.
FEW_TABLES = 5
LATE_DEAL = 1000
STORED = 2000
#: A cost that is "no higher" may measure this much higher, which is the noise between rounds.
NOISE = 1.1

TOKENS = [new_token() for _ in range(GAME.seats)]
_VERSION = re.compile(rb'"version": (\d+)')
_LEGAL = re.compile(rb'\{"move":"([^"]+)"')

Party = list[ClientConnection]


class Rates(NamedTuple):
    """Moves a second: by the clock, and of the server's CPU time."""

    wall: float
    cpu: float


Contestant = Callable[[], Awaitable[Rates]]


# Servers, each in a process of its own

#: Serves for good, after calling its argument with the address.
Service = Callable[[Callable[[str], None]], None]


def woodpile_at(database: str) -> Service:
    """What `woodpile serve` runs."""
    return partial(run.serve, "127.0.0.1", 0, database)


def _host(service: Service, pipe: Connection) -> None:
    def answer() -> None:
        while pipe.recv():
            pipe.send(time.process_time())

    threading.Thread(target=answer, daemon=True).start()
    service(pipe.send)


class Served:
    def __init__(self, service: Service) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_host, args=(service, theirs))
        self._process.start()
        theirs.close()
        self.url: str = self._pipe.recv().rstrip("/")

    def cpu_seconds(self) -> float:
        self._pipe.send(True)
        seconds: float = self._pipe.recv()
        return seconds

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


Starter = Callable[[Service], Served]


def bare(path: Path, threaded: bool, ready: Callable[[str], None]) -> None:
    """Commits a row for each message, as durably as Woodpile, and sends four clients a few bytes."""
    database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE moves (id, text)")
    app, parties, lock = FastAPI(), dict[str, list[WebSocket]](), asyncio.Lock()

    @app.websocket("/api/tables/{table}/socket")
    async def table_socket(connection: WebSocket, table: str) -> None:
        await connection.accept()
        parties.setdefault(table, []).append(connection)
        async for text in connection.iter_text():
            commit = partial(database.execute, "INSERT INTO moves VALUES (?, ?)", (table, text))
            if threaded:
                async with lock:
                    await asyncio.to_thread(commit)
            else:
                commit()
            for each in parties[table]:
                await each.send_text(text)

    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    ready(f"http://127.0.0.1:{listener.getsockname()[1]}")
    gc.freeze()
    gc.set_threshold(20_000)
    uvicorn.Server(run.configuration(app)).run([listener])


async def bare_deal(party: Party) -> int:
    for number in range(BARE_MOVES):
        await party[number % len(party)].send(request("move", number, move="play 6-6"))
        for line in party:
            await line.recv(decode=False)
    return BARE_MOVES


# Woodpile's players. They read no more of a message than they must, since they share the machine.


def request(kind: str, version: int, **more: object) -> str:
    return json.dumps({"type": kind, "version": version, "id": secrets.token_hex(6), **more})


async def hear(line: ClientConnection) -> bytes:
    while (message := await line.recv(decode=False)).startswith(b'{"type": "presence"'):
        pass
    if message.startswith(b'{"type": "refused"'):
        raise RuntimeError(message.decode())
    return message


class Table:
    def __init__(self, party: Party, heard: list[bytes]) -> None:
        self.party = party
        self.heard = heard

    @staticmethod
    async def joined(url: str, table: str) -> Table:
        party = [await socket_to(url, table, token) for token in TOKENS]
        return Table(party, [await hear(line) for line in party])

    @staticmethod
    async def opened(url: str, http: httpx.AsyncClient) -> Table:
        wanted = {"game": GAME.name, "kind": "friends", "name": "Player 0", "deals": LATE_DEAL}
        response = await http.post(f"{url}/api/tables", json=wanted, headers=cookie(TOKENS[0]))
        table = await Table.joined(url, response.raise_for_status().json()["id"])
        for seat in range(1, GAME.seats):
            await table.ask(seat, "sit", name=f"Player {seat}")
        await table.ask(0, "start")
        return table

    async def ask(self, seat: int, kind: str, **more: object) -> None:
        version = _VERSION.search(self.heard[seat])
        assert version
        await self.party[seat].send(request(kind, int(version[1]), **more))
        self.heard = [await hear(line) for line in self.party]

    async def play_deal(self) -> int:
        """Returns how many moves were made. Asking for the deal is paid for, but counts as none."""
        if not self.heard[0].endswith(b'"result":null}}'):
            await self.ask(0, "next")
        moves = 0
        while self.heard[0].endswith(b'"result":null}}'):
            seat = next(n for n, message in enumerate(self.heard) if b'"legal":[{' in message)
            await self.ask(seat, "move", move=random.choice(_LEGAL.findall(self.heard[seat])).decode())
            moves += 1
        return moves


# Databases with a past


def store_match(store: Store, deals: int) -> str:
    """Stores a table of four that has played this many deals and been dealt one more, as a server would."""
    seats = tuple(Seat(f"Player {n}", player=hashed(token)) for n, token in enumerate(TOKENS))
    table = TableState.new("friends", GAME, seats[0], "random", LATE_DEAL, False)._replace(
        seats=seats, started=True
    )
    store.create(table)

    def change(after: TableState) -> Change:
        nonlocal table
        before, table = table, after._replace(version=table.version + 1)
        return Change(before, table, secrets.token_hex(16))

    for _ in range(deals):
        moves = []
        while (turn := table.deal.turn) is not None:
            moves.append(change(table.after_move(turn, random.choice(table.deal.legal_moves()))))
        if moves:
            store.save(moves)
        store.save([change(table.after_next_deal())])
    return table.id


def copies(path: Path, deals: int, count: int) -> list[str]:
    """Stores `count` tables that have each played `deals` deals: one for real, and the rest as its copies."""
    with closing(Store(str(path))) as store:
        source = store_match(store, deals)
    ids = [secrets.token_hex(8) for _ in range(count - 1)]
    with closing(sqlite3.connect(path)) as database, database:
        for name, key in [
            ("tables", "id"),
            ("seats", "table_id"),
            ("deals", "table_id"),
            ("moves", "table_id"),
        ]:
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({name})")]
            values = ", ".join("?" if column == key else f'"{column}"' for column in columns)
            statement = f"INSERT INTO {name} SELECT {values} FROM {name} WHERE {key} = ?"
            database.executemany(statement, [(new, source) for new in sorted(ids)])
    return [source, *ids]


# Measuring


async def measure(server: Served, deals: list[Awaitable[int]]) -> Rates:
    cpu, wall = server.cpu_seconds(), time.perf_counter()
    moves = sum(await asyncio.gather(*deals))
    return Rates(moves / (time.perf_counter() - wall), moves / (server.cpu_seconds() - cpu))


async def bare_crowd(server: Served) -> Contestant:
    async def party(table: int) -> Party:
        return [await socket_to(server.url, str(table), token) for token in TOKENS]

    parties = await asyncio.gather(*map(party, range(TABLES)))
    return lambda: measure(server, [bare_deal(each) for each in parties])


async def crowd(server: Served) -> Contestant:
    async with httpx.AsyncClient(
        trust_env=False, timeout=120, limits=httpx.Limits(max_connections=10)
    ) as http:
        tables = await asyncio.gather(*[Table.opened(server.url, http) for _ in range(TABLES)])
    return lambda: measure(server, [table.play_deal() for table in tables])


def one_deal_each(server: Served, ids: list[str]) -> Contestant:
    """Each round plays the present deal of a few more of these tables."""

    async def play() -> Rates:
        tables = await asyncio.gather(*[Table.joined(server.url, ids.pop()) for _ in range(FEW_TABLES)])
        return await measure(server, [table.play_deal() for table in tables])

    return play


async def contest(*contestants: Contestant, count: int = ROUNDS) -> list[list[Rates]]:
    """Each contestant's rounds, less a first one that warms it up."""
    rounds = [[await contestant() for contestant in contestants] for _ in range(count + 1)]
    return [list(column) for column in zip(*rounds[1:], strict=True)]


def report(title: str, ours: list[Rates], theirs: list[Rates], target: float, judged: str) -> bool:
    """The target is for the ratio of the rates by the clock `judged`."""
    print(f"\n{title}")
    all_met = True
    for clock in Rates._fields:
        a, b = ([getattr(rates, clock) for rates in side] for side in (ours, theirs))
        ratio = statistics.median(x / y for x, y in zip(a, b, strict=True))
        met = clock != judged or ratio >= target
        verdict = f"{target:>7.2f}×  {'met' if met else 'MISSED'}" if clock == judged else ""
        label = "moves a second" if clock == "wall" else "moves a CPU second"
        print(
            f"  {label:<22}{statistics.median(a):>9,.0f}{statistics.median(b):>9,.0f}{ratio:>8.2f}×{verdict}"
        )
        all_met &= met
    return all_met


# Each comparison makes its databases and starts its servers before anybody connects, since that blocks the
# players, and a server drops those who stay silent.


async def against_bare(folder: Path, start: Starter) -> bool:
    server = start(woodpile_at(str(folder / "crowd.db")))
    bares = [start(partial(bare, folder / f"bare-{threaded}.db", threaded)) for threaded in (False, True)]
    crowds = [await crowd(server), *[await bare_crowd(each) for each in bares]]
    ours, inline, threaded = await contest(*crowds, count=CROWD_ROUNDS)
    title = f"{TABLES} tables at once, against a bare server that commits"
    first = report(f"{title} in its event loop", ours, inline, 0.5, "wall")
    return report(f"{title} in a thread", ours, threaded, 0.5, "wall") and first


async def late_against_first(folder: Path, start: Starter) -> bool:
    needed = FEW_TABLES * (ROUNDS + 1)
    sides = [copies(folder / "long.db", deals, needed) for deals in (LATE_DEAL - 1, 0)]
    server = start(woodpile_at(str(folder / "long.db")))
    late, first = await contest(*[one_deal_each(server, ids) for ids in sides])
    return report(f"Deal {LATE_DEAL:,} of a match, against deal 1", late, first, 1 / NOISE, "cpu")


async def many_against_few(folder: Path, start: Starter) -> bool:
    sides = []
    for stored in (10 * STORED, STORED):
        path = folder / f"{stored}.db"
        ids = copies(path, 1, stored)
        sides.append(one_deal_each(start(woodpile_at(str(path))), ids))
    many, few = await contest(*sides)
    return report(f"{10 * STORED:,} stored tables, against {STORED:,}", many, few, 1 / NOISE, "cpu")


def run_comparison(comparison: Callable[[Path, Starter], Coroutine[None, None, bool]]) -> bool:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:

        def start(service: Service) -> Served:
            server = Served(service)
            stack.callback(server.kill)
            return server

        return asyncio.run(comparison(Path(folder), start))


def main() -> int:
    if not woodpile.COMPILED:
        print("The rules are not compiled, so there is nothing to measure.", file=sys.stderr)
        return 1
    allow_sockets(4096)
    met = [run_comparison(each) for each in (against_bare, late_against_first, many_against_few)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
