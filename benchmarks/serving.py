"""Servers for the benchmarks, started as a user would start them, and a player who meets their bots."""

from __future__ import annotations

import asyncio
import json
import random
import re
import resource
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx
import psutil
from checkouts import HERE, environment_of
from websockets.asyncio.client import ClientConnection
from wire import cookie, new_token, socket_to

_VERSION = re.compile(rb'"version": (\d+)')
_LEGAL = re.compile(rb'\{"move":"([^"]+)"')


class Server:
    def __init__(self, url: str, process: psutil.Process) -> None:
        self.url = url
        self.process = process
        self.http = httpx.AsyncClient(
            base_url=url, trust_env=False, timeout=300, limits=httpx.Limits(max_connections=None)
        )

    def cpu_seconds(self) -> float:
        """Of the server and its workers."""
        seconds = 0.0
        for process in [self.process, *self.process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                seconds += sum(process.cpu_times()[:4])
        return seconds


def allow_sockets(count: int) -> None:
    """Raises the limit on open files, for this process and the servers that it starts."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, count)), hard))


@contextmanager
def serving(checkout: Path = HERE) -> Iterator[Server]:
    """`woodpile serve` of a checkout that has been built, on a new SQLite file."""
    environment = environment_of(checkout)
    with tempfile.TemporaryDirectory() as folder:
        options = ["--no-browser", "--port", "0", "--database", f"{folder}/woodpile.db"]
        command = [sys.executable, "-m", "woodpile", "serve", *options]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
            try:
                address = process.stdout and re.search(r"http://[\d.:]+", process.stdout.readline())
                assert address
                yield Server(address[0], psutil.Process(process.pid))
            finally:
                process.terminate()


class Person:
    """Somebody with a cookie, at the address of this `number`. Each reads no more of a message than it must,
    since they share the machine with the server.
    """

    _line: ClientConnection
    table: str

    def __init__(self, server: Server, number: int) -> None:
        self._server = server
        self._token = new_token()
        self._address = {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
        self._heard = b""
        #: The moves of the deals so far, the bots' included, and how many of them are the present deal's.
        self.moves = self._in_deal = 0

    async def post(self, path: str, body: object = None) -> httpx.Response:
        return await self._server.http.post(
            f"/api/{path}", json=body or {}, headers=cookie(self._token) | self._address
        )

    async def get(self, path: str) -> Any:
        response = await self._server.http.get(f"/api/{path}", headers=cookie(self._token) | self._address)
        return response.raise_for_status().json()

    async def sit_down(self, bot: str) -> Person:
        """Opens a table of Tien Gow against this bot, and waits for the first turn."""
        response = await self.post("tables", {"game": "tien-gow", "bot": bot, "deals": 1000})
        self.table = response.raise_for_status().json()["id"]
        self._line = await socket_to(self._server.url, self.table, self._token, self._address)
        await self._wait_for_turn()
        return self

    async def leave(self) -> None:
        await self._line.close()

    @property
    def deal_is_over(self) -> bool:
        return not self._heard.endswith(b'"result":null}}')

    async def _wait_for_turn(self) -> None:
        while True:
            message = await self._line.recv(decode=False)
            if message.startswith(b'{"type": "refused"'):
                raise RuntimeError(message.decode())
            if message.startswith(b'{"type": "table"'):
                self._heard = message
                if self.deal_is_over or b'"legal":[{' in message:
                    break
        history = self._heard.partition(b'"history":[')[2].partition(b"]")[0]
        made = history.count(b'"') // 2
        self.moves, self._in_deal = self.moves + made - self._in_deal, 0 if self.deal_is_over else made

    async def act(self) -> float:
        """Makes a random move, or asks for the next deal. Returns the seconds until the next turn."""
        version = _VERSION.search(self._heard)
        assert version
        request = {"type": "next", "version": int(version[1]), "id": secrets.token_hex(6)}
        if not self.deal_is_over:
            request |= {"type": "move", "move": random.choice(_LEGAL.findall(self._heard)).decode()}
        start = time.perf_counter()
        await self._line.send(json.dumps(request))
        await self._wait_for_turn()
        return time.perf_counter() - start


async def seated(server: Server, numbers: range, bot: str) -> list[Person]:
    """People who sit down a few at a time, each at an address and a table of their own."""
    people: list[Person] = []
    for start in range(0, len(numbers), 10):
        people += await asyncio.gather(
            *[Person(server, n).sit_down(bot) for n in numbers[start : start + 10]]
        )
    return people
