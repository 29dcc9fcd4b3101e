"""Versions of the weights, networks under rules that came after them, and games with no weights."""

import json
import shutil
from hashlib import sha256

import numpy as np
import pytest

import woodpile
from tests.bare_game import BARE, NAME, TITLE, installed
from tests.released import facts
from tests.released.stored import stored
from tests.shipping import (
    FIRST_WEIGHTS,
    KNOCKING,
    OTHER_WEIGHTS,
    ObserverWithExtras,
    later_tien_gow,
    network_that_plays,
    shipping,
)
from tests.support import command, played, python
from woodpile import authoring as wp
from woodpile.app import lab as lab_page
from woodpile.bots import caveats, network, versions
from woodpile.coach.hints import hints
from woodpile.lab import arena, compare
from woodpile.lab.reports.differences import of_comparison
from woodpile.lab.reports.results import of_report, of_standing
from woodpile.lab.training.run import ROUND, Plan, Run
from woodpile.rl import layout
from woodpile.rulebook.shipped import PACKAGES

CASE = stored("games/tien-gow.json")["cases"][0]
NOTICE = f"{TITLE} has no trained weights, so novice, expert and master play as rollout."
RUNS = [
    "1-1 3-3 2-2 6-3 5-4 6-2 5-3 4-2",
    "6-6 4-4 5-5 5-2 4-3 4-1 3-2 2-1",
    "6-6 1-1 4-4 5-5 3-3 2-2 3-1 3-1",
    "6-5 6-5 6-4 6-4 6-1 6-1 5-1 5-1",
]


def scores(bot, view):
    return dict(zip(map(str, view.legal_moves()), bot.scores(view), strict=True))


def test_the_newest_weights_are_the_default_and_version_1_stays(tmp_path):
    with shipping(tmp_path, FIRST_WEIGHTS, OTHER_WEIGHTS):
        assert facts.network_facts("tien-gow", CASE, woodpile.bot, version=1) == CASE["bots"]
        newest = facts.network_facts("tien-gow", CASE, woodpile.bot)
        assert newest == stored("weights/facts.json")["tien-gow"][0] != CASE["bots"]


def test_master_searches_with_the_version_that_it_is_given(tmp_path):
    view = woodpile.load("tien-gow").deal(3).view(0)

    def worths(settings):
        return woodpile.bot(f"master:playouts=50,{settings}", 1).appraise(view)

    with shipping(tmp_path, FIRST_WEIGHTS, OTHER_WEIGHTS):
        assert worths("version=1") == worths(f"weights={FIRST_WEIGHTS}") != worths("version=2")


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        ("expert:version=7", "have the version 1 or 2, not 7"),
        ("novice:version=0", "version must be"),
        ("master:version=new", "version must be"),
        (f"expert:version=1,weights={FIRST_WEIGHTS}", "not both"),
        ("rollout:version=1", "no setting"),
    ],
    ids=range(5),
)
def test_a_wrong_version_is_refused(tmp_path, name, refusal):
    with (
        shipping(tmp_path, FIRST_WEIGHTS, OTHER_WEIGHTS),
        pytest.raises(woodpile.WoodpileError, match=refusal),
    ):
        woodpile.bot(name).choose(woodpile.load("tien-gow").deal(3).view(0))


def test_a_version_may_be_a_date(tmp_path):
    game = woodpile.load("tien-gow")
    with shipping(tmp_path, FIRST_WEIGHTS):
        shutil.copy(OTHER_WEIGHTS, tmp_path / "weights" / "20270131.npz")
        assert versions.newest_version(game) == 20270131
        assert woodpile.bot("expert:version=20270131").policy(game).network.stamp.moves < 10**6


def test_a_network_likes_a_new_combination_a_little_more_than_its_best_part():
    expert = woodpile.bot("expert", version=1)
    before, without_run = (
        scores(expert, woodpile.load("tien-gow").deal(hands=RUNS, dealer=seat).view(seat)) for seat in (0, 3)
    )
    with later_tien_gow():
        deal = woodpile.load("tien-gow", runs=True).deal(hands=RUNS)
        after = scores(expert, deal.view(0))
        assert after.pop("play 1-1 3-3 2-2") == pytest.approx(
            max(after["play 1-1"], after["play 3-3"], after["play 2-2"]) + 0.5
        )
        assert after.keys() == before.keys()
        # Where the hand has no run, nothing tells the network that the rules have changed.
        assert scores(expert, deal.game.deal(hands=RUNS, dealer=3).view(3)) == without_run
        # It takes the trick with the one play that can, rather than put three tiles down.
        assert str(expert.choose(played(deal, "play 1-1 3-3 2-2").view(1))) == "play 6-6 4-4 5-5"


def test_a_network_does_not_make_a_call_that_it_has_never_seen(register, tmp_path):
    path = network_that_plays(register(BARE), "play Q", "hand", tmp_path / "first.npz")
    register(KNOCKING)
    found = scores(woodpile.bot("expert", weights=path), woodpile.load(NAME, knock=True).deal(1).view(0))
    assert found.pop("knock") < min(found.values())


@pytest.mark.parametrize("name", ["novice", "expert", "master:playouts=48"])
def test_the_bots_and_hints_play_a_deal_of_later_rules(name):
    with later_tien_gow(observer=ObserverWithExtras):
        deal = woodpile.load("tien-gow", runs=True, must_beat=True).deal(hands=RUNS)
        bot = woodpile.bot(name, 1)
        played(deal, "play 1-1 3-3 2-2")
        assert [each.move for each in hints(deal.view(1), playouts=16)] == ["play 6-6 4-4 5-5"]
        while not deal.over:
            deal.play(bot.choose(deal.view(deal.turn)))
        assert sum(deal.payoffs) == 0


@pytest.mark.parametrize(
    ("field", "options", "gain"),
    [
        ("option stake", {"stake": 7}, 3),
        ("option stake", {"stake": 7, "must_beat": True, "runs": True}, 3),
        ("option stake", {"must_beat": True}, 0),
        ("tiles held", {}, 8),
        ("tiles held", {"runs": True, "stake": 3}, 8),
    ],
)
def test_a_network_is_fed_the_fields_that_it_knows_wherever_they_lie(tmp_path, field, options, gain):
    with later_tien_gow(observer=ObserverWithExtras):
        path = network_that_plays(woodpile.load("tien-gow", stake=2), "play 4-2", field, tmp_path / "a.npz")
        view = woodpile.load("tien-gow", **options).deal(hands=RUNS).view(0)
        found = scores(woodpile.bot("expert", weights=path), view)
        assert found["play 4-2"] - found["play 6-3"] == gain
        assert woodpile.bot("master", 1, weights=path, playouts=8).choose(view) in view.legal_moves()


def test_weights_are_refused_once_a_game_changes_what_it_was_published_with():
    options = [*wp.definition("tien-gow").options.values(), wp.Switch("unmarked", False, "Unmarked")]
    with (
        later_tien_gow(options=options, rules=wp.definition("tien-gow").rules),
        pytest.raises(woodpile.WoodpileError, match="another layout"),
    ):
        woodpile.bot("expert").choose(woodpile.load("tien-gow").deal(1).view(0))


def test_training_under_later_rules_gives_weights_for_those_and_for_the_first(tmp_path):
    path = tmp_path / "runs.npz"
    with later_tien_gow(observer=ObserverWithExtras):
        standard, game = woodpile.load("tien-gow"), woodpile.load("tien-gow", runs=True)
        list(Run(Plan(game, True, ROUND, 8, 1, against=True), path).train())
        assert network.read(path).shape == (layout(standard).size + 1 + 8, 84)
        expert = woodpile.bot("expert", weights=path)
        assert expert.caveat(game) == "" and "not trained on runs=off." in expert.caveat(standard)
        for each in (game, standard):
            assert np.ptp(expert.scores(each.deal(hands=RUNS).view(0))) > 0


def test_every_report_says_which_rules_a_bot_was_not_trained_on():
    with later_tien_gow():
        standard, game = (woodpile.load("tien-gow", mixed=False, runs=runs) for runs in (False, True))
        said = ["expert: Its network was not trained on runs=on."]
        report = woodpile.simulate(game, 2, ["expert", "random", "random", "random"], 1)
        standing = arena(game, "random", "expert", 4, 1)
        comparison = compare([standard, game], 2, "expert", 1)
        assert report.caveats == standing.caveats == comparison.caveats == said
        for document in (of_report(report, 2), of_standing(standing, 4), of_comparison(comparison, 2, "AB")):
            assert document.data["caveats"] == said and document.notes.count(said[0]) == 1
        wanted = lab_page.ComparisonRequest(game="tien-gow", rules=[{}, {"runs": True}], deals=2)
        assert said[0] in lab_page.compare(wanted)["cautions"]
        assert caveats(["expert", "master"], [standard]) == caveats(["rollout", "mine:Bot"], [game]) == []


def test_weights_for_fixed_rules_are_untrained_on_any_others(tmp_path):
    ours = woodpile.load("tien-gow", banker="rising")
    path = tmp_path / "ours.npz"
    network_that_plays(ours, "play 4-2", "hand", path, Plan(ours, True, 1, 8, 1, against=True).command())
    expert = woodpile.bot("expert", weights=path)
    assert expert.caveat(ours) == ""
    assert expert.caveat(woodpile.load("tien-gow", one_red=True)).endswith("banker=double and one_red=on.")


@pytest.mark.parametrize("name", ["novice", "expert", "master", "expert:version=2"])
def test_without_weights_a_bot_plays_as_rollout_and_says_so_once(register, caplog, monkeypatch, name):
    monkeypatch.setattr(versions, "_told", set())
    game = register(BARE)
    bot, rollout = woodpile.bot(name, 5), woodpile.bot("rollout", 5)
    deal = game.deal(2)
    while not deal.over:
        move = bot.choose(deal.view(deal.turn))
        assert move == rollout.choose(deal.view(deal.turn))
        deal.play(move)
    assert caplog.messages == [NOTICE]


def test_a_simulation_says_so_although_its_workers_play(tmp_path):
    code = f"""if __name__ == "__main__":
        import logging, sys, woodpile
        logging.basicConfig(stream=sys.stdout)
        print(woodpile.simulate("{NAME}", 2, "master:playouts=5", 1, workers=2, match_length=1).caveats)"""
    warning, printed = python(code, env=installed(tmp_path, "tests.bare_game:BARE")).decode().splitlines()
    assert NOTICE in warning and printed == repr([f"master:playouts=5: {NOTICE}"])


@pytest.mark.parametrize("form", ["--json", "--csv"])
def test_the_terminal_says_so_beside_json_and_csv(tmp_path, form):
    arguments = ["simulate", NAME, "--deals", 1, "--workers", 1, form]
    done = command(*arguments, env=installed(tmp_path, "tests.bare_game:BARE"))
    assert done.returncode == 0 and done.stderr.startswith(NOTICE)
    if form == "--json":
        assert json.loads(done.stdout)["caveats"] == [f"expert: {NOTICE}"] and done.stderr.count(NOTICE) == 1
    else:
        assert f"expert: {NOTICE}" in done.stderr and NOTICE not in done.stdout


def test_a_game_with_no_choices_needs_no_weights_and_says_nothing():
    assert caveats(["expert"], [woodpile.load("nau-tin-kau")]) == []


def test_version_1_is_the_first_releases_files_and_no_later_game_has_one():
    files = [wp.definition(name).file("weights/1.npz") for name in sorted(PACKAGES)]
    digest = sha256(b"".join(file.read_bytes() for file in files if file)).hexdigest()
    # This is the digest of the fifteen files of commit c08f214, in the order of their games' names.
    assert digest == "fdd0c849870945cc5ea5d6a8db8aa1349ba435000387947cba1287fbe8ced009"
