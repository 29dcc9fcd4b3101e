"""The time limit itself, on a test that hangs in a run of its own."""

import subprocess
import sys
from pathlib import Path

import psutil

HANGS = """
import signal, subprocess, sys

SLEEPS = "import os, time; print(os.getpid(), flush=True); time.sleep(600)"
STARTS = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {SLEEPS!r}])"

def test_waits_for_a_grandchild():
    with subprocess.Popen([sys.executable, "-c", STARTS], stdout=subprocess.PIPE, text=True) as child:
        open("pid", "w").write(child.stdout.readline())
        signal.alarm(1)
        child.wait()

def test_a_child_hears_ctrl_c():
    hears = "import signal; assert signal.getsignal(signal.SIGINT) is signal.default_int_handler"
    subprocess.run([sys.executable, "-c", hears], check=True)
"""


def test_a_test_that_hangs_fails_and_leaves_no_process_even_where_ctrl_c_is_ignored(tmp_path):
    (tmp_path / "test_hangs.py").write_text(HANGS)
    run = [sys.executable, "-m", "pytest", "-o", f"pythonpath={Path(__file__).parent}", "-p", "time_limit"]
    in_background = ["sh", "-c", 'trap "" INT; exec "$@"', "sh", *run, "--timeout=100"]
    printed = subprocess.run(in_background, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "Timeout" in printed and "1 failed, 1 passed" in printed
    pid = int((tmp_path / "pid").read_text())
    assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
