"""Every command, on an installed game that has only a pack, rules and a title."""

import json

import pytest

from tests.bare_game import NAME, NAMES, TITLE, installed
from tests.support import command


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside")
    env = installed(folder, "tests.bare_game:BARE", "deer_hunt:DEER_HUNT") | {"COLUMNS": "120"}
    return lambda *arguments, **more: command(*arguments, env=env, cwd=folder, **more)


def test_a_deal_is_played_with_a_hint_replayed_and_reviewed(run):
    typed = "ranking\nlast\nhint\n" + "".join(f"play {code}\n" for code in NAMES) * 3
    played = run("play", NAME, "--seed", 1, "--deals", 1, "--record", "a.toml", typed=typed)
    assert played.returncode == 0 and "play as rollout" in played.stderr
    for text in [TITLE, *NAMES.values(), "[Joker]", "Only the playouts", "The match is over."]:
        assert text in played.stdout
    assert run("replay", "a.toml").stdout.count("won the trick") == 3
    assert len(json.loads(run("review", "a.toml", "--json").stdout)["deals"][0]["turns"]) == 3


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ("games", [TITLE, "Deer Hunt"]),
        (f"rules {NAME}", [TITLE, *NAMES.values(), "Left in the stock: 6"]),
        ("rules deer-hunt", ["escape", "attested: navpil"]),
        (f"print {NAME}", [f"Wrote {NAME}.pdf"]),
        (f"odds {NAME}", ["Standard rules", "455 in all"]),
        (f"simulate {NAME} --bots random --deals 8 --workers 1", ["Dealer + 2"]),
        (f"arena {NAME} --deals 3 --workers 1", ["That is slow.", "against random"]),
        ("compare deer-hunt --set escape=off,on --bots random --deals 8 --workers 1", ["escape=on"]),
    ],
)
def test_what_needs_nothing_more_works(run, arguments, shown):
    done = run(*arguments.split())
    assert done.returncode == 0 and all(text in done.stdout + done.stderr for text in shown), done


@pytest.mark.parametrize(
    ("verb", "refusal"),
    [
        ("puzzles", "has no puzzles"),
        ("mine", "The solver is for"),
        ("score", "no scorer"),
        ("compare", "no options"),
    ],
)
def test_the_rest_is_refused_in_a_sentence(run, verb, refusal):
    done = run(verb, NAME)
    assert done.returncode == 2 and refusal in done.stderr and len(done.stderr.splitlines()) == 1
