"""Woodpile installed as its users install it, and played outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from tests.servers import Server

pytestmark = [pytest.mark.packaging, pytest.mark.timeout(1200)]
ROOT = Path(__file__).parent.parent
PLAY = (
    "import woodpile as w;"
    "print(w.COMPILED, *[w.simulate(g, deals=3).deals for g in w.games()], w.__file__);"
    "[w.bot('expert').choose(d.view(d.turn)) for g in w.games() for d in [w.load(g).deal(seed=1)]]"
)
USE_THE_EXAMPLE = """
import woodpile
from pettingzoo.test import api_test

assert woodpile.COMPILED and woodpile.games()[-1] == "deer-hunt"
woodpile.testing.check_game("deer-hunt")
api_test(woodpile.rl.pettingzoo_env(woodpile.load("deer-hunt", escape=True)), num_cycles=100)
"""


def run(*arguments, **more):
    done = subprocess.run(list(map(str, arguments)), capture_output=True, text=True, **more)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture
def clone(tmp_path):
    """A repository with the files of the working tree, and none that were built."""
    folder = tmp_path / "clone"
    for name in run(
        "git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT
    ).stdout.splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run(
        "git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "test", cwd=folder
    )
    return folder


def install(scripts, requirement, env=None):
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        scripts / "python",
        "install",
        "--no-compile",
        requirement,
        env=env,
    )


def install_and_play(tmp_path, requirement, env=None):
    """Returns what a short program prints."""
    scripts = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", scripts.parent)
    install(scripts, requirement, env)
    assert next(scripts.parent.rglob("woodpile/py.typed"), None)
    assert "Early death" in run(scripts / "woodpile", "rules", "tien-gow", cwd=tmp_path).stdout
    assert "Deal 1 of 8" in run(scripts / "woodpile", "play", input="quit\n", cwd=tmp_path).stdout
    serve = [scripts / "woodpile", "serve", "--no-browser", "--port", "0", "--database", "test.db"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as server:
        try:
            address = re.search(r"http\S+", server.stdout.readline())[0]
            for path in (
                "",
                "static/pages/my-games/my-games.js",
                "static/table/board.css",
                "static/icon.svg",
                "rules/tien-gow",
                "learn",
                "puzzles",
            ):
                assert urllib.request.urlopen(address + path).status == 200
        finally:
            server.terminate()
    done = run(scripts / "python", "-c", PLAY, cwd=tmp_path)
    assert str(scripts.parent) in done.stdout
    return done


def use_the_example(tmp_path, clone, wheel, visit):
    """Deer Hunt, installed beside Woodpile, works wherever a shipped game does."""
    scripts, example = tmp_path / "venv" / "bin", clone / "examples" / "deer-hunt"

    def woodpile(*arguments):
        return run(scripts / "woodpile", *arguments, cwd=tmp_path)

    install(scripts, f"{wheel}[rl,train]")
    install(scripts, example)
    run(scripts / "python", "-c", USE_THE_EXAMPLE, cwd=tmp_path)

    simulate = ["simulate", "deer-hunt", "--deals=64", "--seed=1", "--bots=random", "--json"]
    reports = [json.loads(woodpile(*simulate, f"--workers={n}").stdout) for n in (1, 2)]
    assert reports[0] == reports[1] and reports[0]["deals"] == 64

    with Server(tmp_path, python=scripts / "python") as server:
        visitor = visit(server)
        visitor.sit("deer-hunt")
        visitor.finish_deal()
        assert "caught" in visitor.page.locator(".result").inner_text()
        # An open table would go on calling the server after it has stopped.
        visitor.page.close()

    arena = ["arena", "deer-hunt", "--bot=expert", "--against=random", "--seed=1", "--json"]
    assert "play as rollout" in woodpile(*arena, "--deals=8").stdout
    (example / "deer_hunt" / "weights").mkdir()
    woodpile("train", "deer-hunt", "--moves=70,000", "--width=32", "-o", example / "deer_hunt/weights/2.npz")
    install(scripts, example)
    printed = woodpile(*arena, "--deals=2000").stdout
    assert "rollout" not in printed and json.loads(printed)["chips"]["low"] > 0


def test_a_wheel_built_from_the_source_archive_plays_compiled_and_takes_the_example(tmp_path, clone, visit):
    unoptimised = os.environ | {"WOODPILE_OPT_LEVEL": "0"}
    run(
        sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", clone, env=unoptimised
    )
    wheel = next((tmp_path / "dist").glob("*.whl"))
    done = install_and_play(tmp_path, wheel)
    assert done.stdout.startswith("True 3") and done.stderr == ""
    use_the_example(tmp_path, clone, wheel, visit)


def test_from_git_with_no_compiler_it_plays_and_says_so_once(tmp_path, clone):
    done = install_and_play(tmp_path, f"git+{clone.as_uri()}", os.environ | {"CC": "no-such-compiler"})
    assert done.stdout.startswith("False 3")
    assert done.stderr.count("without a working C compiler") == 1
