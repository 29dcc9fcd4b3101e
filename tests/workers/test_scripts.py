"""Real scripts, none with a main guard, whose games and bots must reach the workers."""

import os
import subprocess
import sys

import pytest

from tests.bare_game import ROOT

DEER_HUNT = (ROOT / "examples" / "deer-hunt" / "deer_hunt" / "__init__.py").read_text(encoding="utf-8")
PRELUDE = """
import woodpile
from woodpile.lab import arena, compare
print("started")

class Mine:
    def choose(self, view):
        return view.legal_moves()[place(view)]

def place(view):
    return PLACE

PLACE = 0
"""
#: A notebook's kernel has threads, so even on Linux its workers are new interpreters, as on other systems.
THREAD = """
import threading
threading.Thread(target=threading.Event().wait, daemon=True).start()
"""
#: `where` has the arguments that send the work elsewhere.
LAB = """
woodpile.register(DEER_HUNT)
games = [woodpile.load("deer-hunt", escape=escape) for escape in (False, True)]
assert compare(games, 32, seed=1, **where) == compare(games, 32, seed=1)
first = arena(games[0], "__main__:Mine", "random", 16, seed=1, **where)
assert first == arena(games[0], "__main__:Mine", "random", 16, seed=1)

# The cells are run again, with other rules under the old name and another bot.
class Mine:
    def choose(self, view):
        assert view.game == woodpile.load("deer-hunt")
        return view.legal_moves()[-1]

class ShortRules(DeerRules):
    def __init__(self, options):
        wp.Rules.__init__(self, TABLE, sizes=[2] * SEATS)
        self.escape = False

woodpile.register(DEER_HUNT.variant(rules=ShortRules))
short = woodpile.simulate("deer-hunt", 16, "__main__:Mine", seed=1, **where)
assert short == woodpile.simulate("deer-hunt", 16, "__main__:Mine", seed=1)
assert short.moves == 16 * 4 * 2
assert woodpile.simulate(games[0], 16, seed=1, **where).moves == 16 * 4 * 8
"""


def run(folder, source, *, as_file=True):
    """Runs a script, or with no file the same text as a notebook would, and returns what it printed."""
    script = folder / "script.py"
    script.write_text(source.replace("folder=Path(__file__).parent,", ""), encoding="utf-8")
    with script.open() as typed:
        done = subprocess.run(
            [sys.executable, script if as_file else "-"],
            stdin=typed,
            cwd=folder,
            env=os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])},
            capture_output=True,
            text=True,
            timeout=200,
        )
    assert done.returncode == 0, done.stderr
    return done.stdout, done.stderr


@pytest.mark.parametrize(
    ("as_file", "more"), [(True, ""), (True, THREAD), (False, THREAD)], ids=["script", "spawning", "notebook"]
)
def test_a_game_and_a_bot_reach_the_labs_workers(tmp_path, as_file, more):
    source = DEER_HUNT + PRELUDE + more + "where = {'workers': 2}" + LAB
    assert run(tmp_path, source, as_file=as_file) == ("started\n", "")


def test_they_reach_a_clusters_workers(tmp_path):
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        where = {"cluster": cluster.scheduler_address}
        assert run(tmp_path, DEER_HUNT + PRELUDE + f"where = {where}" + LAB)[0] == "started\n"


def test_a_cluster_of_threads_leaves_the_scripts_own_games_alone(tmp_path):
    source = """
from distributed import LocalCluster
local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "protocol": "tcp"}
with LocalCluster(n_workers=1, processes=False, **local) as cluster:
    woodpile.register(DEER_HUNT)
    woodpile.simulate("deer-hunt", 8, "__main__:Mine", cluster=cluster.scheduler_address)
assert wp.definition("deer-hunt") is DEER_HUNT and Mine.choose.__globals__ is globals()
"""
    run(tmp_path, DEER_HUNT + PRELUDE + source)


def test_games_reach_the_servers_workers_even_after_they_have_started(tmp_path):
    source = """
import asyncio, threading
from contextlib import closing
from functools import partial
from woodpile.server.live.workers import Workers, choose
from woodpile.server.live.fair_queue import Asker

def title(name):
    return woodpile.load(name).title

def locked_rules(options, lock=threading.Lock()):
    return DeerRules(options)

async def serve(workers):
    run = partial(workers.light.run, Asker(""))
    assert "deer-hunt" not in await run(woodpile.games)
    woodpile.register(DEER_HUNT)
    view = woodpile.load("deer-hunt").deal(seed=1).view(0)
    move = await run(partial(choose, "random", view, 5))
    assert move == choose("random", view, 5)
    woodpile.register(DEER_HUNT.variant(title="Locked", rules=locked_rules))
    woodpile.register(DEER_HUNT.variant(name="deer-hunt", title="Second thoughts"))
    print(await run(partial(title, "deer-hunt")))

with closing(Workers()) as workers:
    asyncio.run(serve(workers))
"""
    printed, errors = run(tmp_path, DEER_HUNT + PRELUDE + source)
    assert printed == "started\nSecond thoughts\n"
    (warning,) = errors.splitlines()
    assert warning.startswith("locked: Your game or bot cannot be sent") and "_thread.lock" in warning


def test_a_script_may_extend_compiled_rules_and_keep_vectors_and_cached_functions(tmp_path):
    source = """
from functools import cache
from woodpile import authoring as wp
from woodpile.rulebook.money.kanhu.plays import SPECIALS

kanhu, tien_gow = wp.definition("kanhu"), wp.definition("tien-gow")
NUMBERS = wp.bits.zeros(3)
NUMBERS[1] = 7

@cache
def total(n):
    return NUMBERS[n] + total(n - 1) if n else 0

class Checked(tien_gow.rules):
    def new_state(self, told):
        assert total(2) == 7 and any(play.ladder is SPECIALS for play in kanhu.rules(OPTIONS).table.plays)
        return super().new_state(told)

OPTIONS = woodpile.load("kanhu").options
woodpile.register(tien_gow.variant(title="Checked", rules=Checked))
found = woodpile.simulate("checked", 32, seed=1, workers=2)
assert found.measures == woodpile.simulate("tien-gow", 32, seed=1).measures
"""
    assert run(tmp_path, PRELUDE + THREAD + source) == ("started\n", "")


def test_what_cannot_be_sent_or_loaded_is_named(tmp_path):
    source = """
import sys, threading, types
sys.modules["fleeting"] = fleeting = types.ModuleType("fleeting")
exec("class Thing: pass", vars(fleeting))
for PLACE in (threading.Lock(), fleeting.Thing()):
    try:
        arena("kanhu", "__main__:Mine", "random", 12, workers=2)
    except woodpile.WoodpileError as error:
        print(error)
"""
    _, unsent, unloaded = run(tmp_path, PRELUDE + THREAD + source)[0].splitlines()
    assert "cannot be sent to other processes" in unsent and "_thread.lock" in unsent
    assert "could not load" in unloaded and "fleeting" in unloaded


def test_files_in_the_current_folder_do_not_pass_for_pythons_own(tmp_path):
    (work := tmp_path / "work").mkdir()
    for name in ("random", "signal", "queue"):
        (work / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    source = "import os; os.chdir('work'); print(woodpile.simulate('kanhu', 50, workers=2).deals)"
    assert run(tmp_path, PRELUDE + THREAD + source) == ("started\n50\n", "")
