import csv
import io
import json
import os
import signal
import subprocess
import sys

import pytest

import woodpile
from woodpile import bots
from woodpile.cli.arguments import chosen_game
from woodpile.lab import running
from woodpile.lab.simulation import Simulation

QUICK = ["--bots", "random", "--deals", "200", "--seed", "1", "--workers", "1"]


def test_simulate_reports_what_the_function_does(run):
    report = woodpile.simulate("tok", 200, seed=1)
    data = json.loads(run("simulate", "tok", *QUICK, "--json")[1])
    assert (data["bots"], data["deals"], data["partial"]) == (["random"] * 4, 200, False)
    assert {row["name"]: row["mean"] for row in data["measures"]} == {
        n: e.mean for n, e in report.measures.items()
    }
    rows = list(csv.DictReader(io.StringIO(run("simulate", "tok", *QUICK, "--csv")[1])))
    assert [float(row["mean"]) for row in rows] == [row["mean"] for row in data["measures"]]
    text = run("simulate", "tok", *QUICK)[1]
    assert "Bots: random in every seat" in text and "The pot is taken" in text and "proves little" in text


def test_the_commands_default_to_the_default_bot(run):
    data = json.loads(run("simulate", "nau-tin-kau", "--deals", "1", "--json")[1])
    assert data["bots"] == [bots.DEFAULT] * 2
    assert data["measures"][0]["high"] is None


def test_a_chatty_bot_does_not_spoil_the_json(run, beside_bots):
    code, out, errors = run(
        "arena", "--bot", "bots_of_a_user:Chatty", "--against", "random", "--deals", 4, "--json"
    )
    assert (code, json.loads(out)["challenger"]) == (0, "bots_of_a_user:Chatty") and "thinking" in errors


@pytest.mark.parametrize(
    ("arguments", "labels"),
    [
        (["--set", "Banker = double, STREAK"], ["banker=double", "banker=streak"]),
        (["--set", "banker=streak"], ["banker=double", "banker=streak"]),
        (["--set", "banker=streak", "--set", "Banker=none"], ["banker=streak", "banker=none"]),
        (["--set", "banker=streak,none,mixed=off"], ["banker=streak", "banker=none"]),
        (["--preset", "simple", "--set", "mixed=off"], ["mixed=on", "mixed=off"]),
        (["--preset", "standard,simple", "--set", "mixed=no"], ["standard", "simple"]),
        (["--preset", "simple", "--preset", "Hong Kong"], ["simple", "hong-kong"]),
        (
            ["--set", "mixed=on，off", "--set", "one-red=no,yes"],
            [f"mixed={a} one_red={b}" for a in ("on", "off") for b in ("off", "on")],
        ),
    ],
)
def test_compare_reads_its_sets_of_rules(run, arguments, labels):
    assert [
        rules["label"] for rules in json.loads(run("compare", *arguments, *QUICK, "--json")[1])["rules"]
    ] == labels


def test_names_of_files_stay_text(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = ["=1+1;@x.toml", "[bold]$^$天.toml"]
    for name, sok in zip(names, ("true", "false"), strict=True):
        (tmp_path / name).write_text(f'game = "ho-hpai"\n[options]\nsok = {sok}\n')
    arguments = ["compare", "--rules", names[0], "--rules", names[1], *QUICK]
    rows = list(csv.DictReader(io.StringIO(run(*arguments, "--csv")[1])))
    assert {row["rules"] for row in rows} == {"'=1+1;'@x.toml", names[1]}
    assert min(float(row["difference_mean"] or 0) for row in rows) < 0
    code, out, errors = run(*arguments, "--plot", "plot.SVG")
    assert (code, errors) == (0, "") and f"Rules of {names[1]}: sok=off" in out
    assert names[1] in (tmp_path / "plot.SVG").read_text("utf-8")


@pytest.mark.parametrize(
    "arguments",
    [
        ["simulate", "kanhu", "--bots", "random", "--deals", 1],
        ["arena", "kanhu", "--bot", "random", "--against", "random", "--deals", 6],
        ["odds", "ho-hpai-culin", "--set", "players=3"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_plots(run, tmp_path, arguments):
    assert run(*arguments, "--plot", tmp_path / "plot.png")[0] == 0
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["simulate", "--deals", "0"], "--deals must be"),
        (["simulate", "--deals", "1,5"], "--deals must be"),
        (["simulate", "--deals", "9e9"], "--deals must be"),
        (["simulate", "--workers", "0"], "workers must be"),
        (["simulate", "--bots", "random,random"], "each of the 4 seats"),
        (["simulate", "--bots", "randon"], "Did you mean “random”"),
        (["simulate", "--json", "--csv"], "not both"),
        (["simulate", "--plot", "plot.txt"], ".png"),
        (["simulate", "--plot", "no/such/folder.png"], "cannot be written"),
        *[(["simulate", "--cluster", text], "address is like") for text in (" ", "nonsense://x", "8786")],
        (["simulate", "--preset", "simple", "--preset", "hong-kong"], "takes --preset more than once"),
        (["simulate", "--rules", "a.toml", "--rules", "b.toml"], "takes --rules more than once"),
        (["simulate", "--csv", "out.csv"], "> out.csv"),
        (["simulate", "--bots", "tok.npz"], "expert:weights=FILE"),
        (["compare", "--rules", "a.toml", "b.toml"], "needs --rules before it"),
        (["compare"], "Say what to compare"),
        (["compare", "ho-hpai", "--set", "sok=on"], "changes no rule"),
        (["compare", "--set", "banker"], "OPTION=VALUE"),
        (["compare", "--set", "banker="], "must be"),
        (["compare", "--set", "banker=double,steak"], "Did you mean “streak”"),
        (["compare", "tok", "--set", "ante=0,1,2,3,4,5,6,7,8"], "at most 8"),
        (["compare", "--preset", "standart,simple"], "Did you mean “standard”"),
        (["odds", "tok", "--seen", "6-6"], "needs --hand"),
    ],
)
def test_bad_input_is_named(run, arguments, words):
    code, out, errors = run(*arguments)
    assert (code, out) == (2, "") and words in errors


def test_the_standard_preset_resets_a_file(tmp_path):
    path = tmp_path / "rules.toml"
    path.write_text('game = "cha-kau-tsz"\n[options]\nhand = 7\nmust_beat = true\n')
    assert chosen_game(None, None, [], [path]).options["hand"] == 7
    assert chosen_game(None, ["standard"], [], [path]) == woodpile.load("cha-kau-tsz")
    # The size of a hand follows the number of players, as it does with no preset.
    assert chosen_game(None, ["standard"], ["players=2"], [path]) == woodpile.load("cha-kau-tsz", players=2)


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_reports_the_first_deals_though_a_bot_is_still_thinking(beside_bots, stalled, workers):
    arguments = ["simulate", "--bots", "bots_of_a_user:Stalls", "--match-length=1", "--seed=1", "--json"]
    with subprocess.Popen(
        [sys.executable, "-m", "woodpile", *arguments, f"--workers={workers}"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        workers = stalled(1)
        os.killpg(process.pid, signal.SIGINT)
        out, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (130, "These results are partial.\n")
    data = json.loads(out)
    assert data["partial"] and 0 < data["deals"] < 30
    first = woodpile.simulate("tien-gow", data["deals"], "bots_of_a_user:Seeded", 1, match_length=1)
    assert [row["mean"] for row in data["measures"]] == [each.mean for each in first.measures.values()]
    for pid in workers:
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


def test_the_deals_before_a_worker_died_are_still_reported(run, beside_bots):
    code, out, errors = run(
        "simulate", "--bots=bots_of_a_user:CrashesLater", "--match-length=1", "--workers=2"
    )
    assert code == 2 and "results are partial" in out and "worker process died" in errors


def test_a_huge_run_is_handed_out_a_little_at_a_time():
    steps = running.progress(Simulation.plan("kanhu", running.MOST_DEALS, "random", 1, None), 2)
    assert next(sums for sums in steps if sums)[0].blocks == 1
    steps.close()
