"""A real Dask scheduler on loopback, with two worker processes."""

import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import replace

import pytest
from distributed import LocalCluster

import woodpile
from woodpile.lab import arena, compare
from woodpile.lab import workers as pools


@contextmanager
def worker(address, folder):
    options = [
        "--no-nanny",
        "--no-dashboard",
        "--nthreads=1",
        "--host=127.0.0.1",
        f"--local-directory={folder}",
    ]
    command = [
        sys.executable,
        "-m",
        "distributed.cli.dask_worker",
        address,
        "--dashboard-address=127.0.0.1:0",
    ]
    with subprocess.Popen([*command, *options], stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_cluster_gives_the_same_report_though_a_worker_is_killed(beside_bots, stalled, tmp_path):
    asked = {"game": "tien-gow", "deals": 300, "seed": 1}
    with ExitStack() as stack:
        scheduler = LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0")
        address = stack.enter_context(scheduler).scheduler_address
        workers = [stack.enter_context(worker(address, tmp_path)) for _ in range(2)]
        threads = stack.enter_context(ThreadPoolExecutor(1))
        stack.callback((tmp_path / "go").touch)
        scheduler.wait_for_workers(2, timeout=100)
        running = threads.submit(woodpile.simulate, bots="bots_of_a_user:Stalls", cluster=address, **asked)
        # The worker is in the middle of a slice, and stays there until it is killed.
        victim = stalled(1)[0]
        assert victim in [each.pid for each in workers] and not running.done()
        os.kill(victim, signal.SIGKILL)
        (tmp_path / "go").touch()
        alone = woodpile.simulate(bots="bots_of_a_user:Seeded", **asked)
        assert replace(running.result(100), bots=alone.bots) == alone

        games = [woodpile.load("tok", sok=sok) for sok in (True, False)]
        assert compare(games, 100, seed=1, cluster=address) == compare(games, 100, seed=1)
        with pytest.raises(woodpile.WoodpileError, match=r"^The bot .* ZeroDivisionError"):
            arena("kanhu", "bots_of_a_user:Raises", "random", cluster=address)


def test_a_scheduler_that_is_not_there_is_a_clear_error(monkeypatch):
    monkeypatch.setattr(pools, "_PATIENCE", 0.3)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        with pytest.raises(woodpile.WoodpileError, match=r"The cluster at .* failed"):
            woodpile.simulate("kanhu", cluster=f"tcp://127.0.0.1:{reserved.getsockname()[1]}")


def test_without_dask_the_error_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(woodpile.WoodpileError, match=r'pip install "\.\[cluster\]"'):
        woodpile.simulate("kanhu", cluster="unused")
