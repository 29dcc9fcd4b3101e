import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from tests.support import python
from woodpile.native import in_worker
from woodpile.workers import pool
from woodpile.workers.pool import THREAD_LIMITS, ProcessPool

#: It prints its worker's id as soon as there is one, long before that has imported anything.
PARENT = """
import multiprocessing, signal, sys, time
from woodpile.workers.pool import ProcessPool
signal.signal(signal.SIGINT, lambda *_: None)
pool = ProcessPool(1, int, may_fork=sys.argv[1] == "fork")
job = pool.submit(abs, -7)
print(multiprocessing.active_children()[0].pid, flush=True)
print(job.result(), flush=True)
if sys.stdin.readline():
    pool.submit(time.sleep, 1000)
    print("busy", flush=True)
    time.sleep(1000)
pool.close()
"""


@pytest.fixture(params=["spawn", "fork"])
def parent(request):
    command = [sys.executable, "-c", PARENT, request.param]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as process:
        yield process
        process.kill()


def test_a_worker_ignores_ctrl_c_from_its_first_moment(parent):
    worker = psutil.Process(int(parent.stdout.readline()))
    while worker.num_threads() == 1 and worker.cpu_times().user < 0.03:
        pass  # Until then, a new interpreter is not yet importing anything.
    os.killpg(parent.pid, signal.SIGINT)
    assert parent.stdout.readline() == "7\n"
    os.killpg(parent.pid, signal.SIGINT)
    assert parent.communicate(timeout=60) == ("", "")
    assert parent.returncode == 0


def test_a_worker_ends_when_its_parent_is_killed(parent):
    print("work", file=parent.stdin, flush=True)
    assert [parent.stdout.readline() for _ in range(3)][1:] == ["7\n", "busy\n"]
    parent.kill()
    # The pipes stay open for as long as the worker lives.
    assert parent.communicate(timeout=60)[0] == ""


@pytest.mark.parametrize("first", ["", "import numpy"])
def test_a_worker_that_may_be_forked_has_one_thread_for_numpy(first):
    code = f"""if True:
        {first}
        from woodpile.workers.pool import ProcessPool
        def threads():
            import numpy, threadpoolctl
            return [each["num_threads"] for each in threadpoolctl.threadpool_info()]
        print(ProcessPool(1, int, may_fork=True).submit(threads).result())
    """
    env = {name: value for name, value in os.environ.items() if name not in THREAD_LIMITS}
    assert python(code, env=env) == b"[1]\n"


def test_a_worker_knows_that_it_is_one():
    workers = ProcessPool(1, int)
    try:
        assert workers.submit(in_worker).result(60) and not in_worker()
    finally:
        workers.kill()


@pytest.mark.parametrize(("platform", "size"), [("win32", 61), ("darwin", 256)])
def test_windows_gets_no_more_workers_than_it_allows(monkeypatch, platform, size):
    monkeypatch.setattr(pool, "sys", SimpleNamespace(platform=platform, stdout=1, stderr=2))
    workers = ProcessPool(256, int)
    assert workers.size == workers._executor._max_workers == size
    workers.close()
