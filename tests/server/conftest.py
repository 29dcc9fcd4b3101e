import os
import shutil
import subprocess
import tempfile
import threading
from contextlib import closing, contextmanager
from glob import glob
from itertools import count
from pathlib import Path

import psycopg
import pytest
import uvicorn

from woodpile.server import run
from woodpile.server.application import create_app
from woodpile.server.storage.store import Store


class Inner:
    """A server in a thread of the test's own process, which starts at once and can be looked into."""

    def __init__(self, store, **how):
        self.store = store
        self.listener = run._listen("127.0.0.1", 0)
        self.port = self.listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.uvicorn = uvicorn.Server(run.configuration(create_app(store, **how)))
        self.thread = threading.Thread(target=self.uvicorn.run, args=[[self.listener]])
        self.thread.start()
        while not self.uvicorn.started and self.thread.is_alive():
            self.thread.join(0.01)

    @property
    def state(self):
        return self.uvicorn.lifespan.state

    def close(self):
        self.uvicorn.should_exit = True
        self.thread.join()


@contextmanager
def _inner(database, **how):
    with closing(Store(str(database))) as store, closing(Inner(store, **how)) as server:
        yield server


@pytest.fixture(scope="session")
def serving():
    """Gives `with serving(database) as server`."""
    return _inner


@pytest.fixture
def inner(tmp_path):
    with _inner(tmp_path / "inner.db") as server:
        yield server


class Cluster:
    """A PostgreSQL that answers only on a socket in its own folder."""

    def __init__(self, folder):
        self.folder = folder
        self._names = count()

    def new_database(self):
        name = f"test{next(self._names)}"
        self.execute(f"CREATE DATABASE {name}")
        return f"postgresql://postgres@/{name}?host={self.folder}"

    def execute(self, statement):
        with psycopg.connect(host=self.folder, user="postgres", autocommit=True) as connection:
            connection.execute(statement)


@pytest.fixture(scope="session")
def postgres():
    initdb = shutil.which("initdb") or max(glob("/usr/lib/postgresql/*/bin/initdb"), default=None)  # noqa: PTH207
    if initdb is None:
        pytest.skip("PostgreSQL is not installed")
    control = Path(initdb).with_name("pg_ctl")
    # PostgreSQL refuses to run as root, and its user could not enter pytest's folders.
    user = "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def call(*command):
            subprocess.run([*command, "-D", f"{folder}/data"], user=user, cwd=folder, check=True)

        call(initdb, "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        call(control, "start", "-l", f"{folder}/log", "-o", f"-k {folder} -c listen_addresses=''")
        try:
            yield Cluster(folder)
        finally:
            call(control, "stop", "-m", "immediate")


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'woodpile.db'}"
    return request.getfixturevalue("postgres").new_database()
