"""Real servers on loopback, each with a database of its own."""

import re
import subprocess
import sys

import pytest


class Server:
    def __init__(self, folder, env=None, *arguments, python=sys.executable):
        """`arguments` are added to those of `woodpile serve`, and override them."""
        self.arguments = arguments
        self.database = folder / "woodpile.db"
        self.log = folder / "server.log"
        self.env = env
        self.python = python
        self.port = 0
        self.start()

    def start(self):
        arguments = [
            "serve",
            "--no-browser",
            "--port",
            str(self.port),
            "--database",
            f"sqlite:///{self.database}",
            *self.arguments,
        ]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [self.python, "-m", "woodpile", *arguments],
                stdout=subprocess.PIPE,
                stderr=log,
                env=self.env,
            )
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline().decode())
        assert found, self.log.read_text()
        self.url, self.port = found[0], int(found[1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """A server that a test may stop."""
    with Server(tmp_path) as running:
        yield running
