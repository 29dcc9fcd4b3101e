import os
import sys
from contextlib import redirect_stdout

import pytest
from threadpoolctl import threadpool_limits

import woodpile
from woodpile.engine.rng import derive
from woodpile.lab import arena

pytestmark = pytest.mark.usefixtures("beside_bots")


@pytest.mark.parametrize("name", woodpile.games())
def test_a_bot_against_itself_scores_exactly_nothing(name):
    seats = woodpile.load(name).seats
    found = arena(name, "random", "random", 2 * seats + 1, seed=1)
    assert (found.chips, found.sets, found.deals) == ((0, 0, 0), 3, 3 * seats)


def test_so_does_a_users_bot_that_takes_a_seed():
    found = arena("tien-gow", "bots_of_a_user:Seeded", "bots_of_a_user.py:Seeded", 40, seed=1)
    assert found.chips == (0, 0, 0) != found.measures["dealer.chips"]
    assert found.measures["challenger.wins"].mean == 1 / 4


def test_a_set_is_one_shuffle_with_the_challenger_in_every_seat():
    found = arena("tien-gow", "bots_of_a_user:First", "random", 4, seed=5)
    chips = []
    for place in range(4):
        deal = woodpile.load("tien-gow").deal(seed=5)
        bots = [woodpile.bot("random", derive(5, f"bot 0 {seat}")) for seat in range(4)]
        while not deal.over:
            view = deal.view(deal.turn)
            deal.play(view.legal_moves()[0] if deal.turn == place else bots[deal.turn].choose(view))
        chips.append(deal.payoffs[place])
    assert [found.measures[f"dealer{place}.chips"].mean for place in ("", "+1", "+2", "+3")] == chips
    assert found.chips.mean == sum(chips) / 4


def test_the_stronger_bot_wins_on_any_number_of_workers():
    game = woodpile.load("tien-gow", "simple")
    found = arena(game, "bots_of_a_user:First", "random", 400, seed=1)
    assert found == arena(game, "bots_of_a_user:First", "random", 400, seed=1, workers=2)
    # The first legal move always beats if it can.
    assert found.chips.low > 0


def test_other_specs_reach_the_bots_whole(monkeypatch):
    asked, real = set(), woodpile.bots.bot
    monkeypatch.setattr(woodpile.bots, "bot", lambda spec, seed: asked.add(spec) or real("random", seed))
    arena("kanhu", "master:playouts=500,x=1", "expert:weights=C:/a.py", 3)
    assert asked == {"master:playouts=500,x=1", "expert:weights=C:/a.py"}


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Raises", r"failed with ZeroDivisionError: division by zero \(bots_of_a_user.py:\d+\)"),
        ("Misuses", r"IndexError.*\(bots_of_a_user.py:\d+\)$"),
        ("instance", "no class “instance”.$"),
        ("Exits", "failed with SystemExit"),
        ("Cheats", "chose “play 6-6 1-1”, which is not legal: "),
        ("Forgets", "chose “None”"),
        ("Needy", "TypeError.*'weights'$"),
        ("Idle", "no method choose"),
        ("Frist", "no class “Frist”. Did you mean “First”"),
        ("Crashes", "worker process died"),
    ],
)
def test_a_faulty_bot_gives_a_clear_error(name, words):
    with pytest.raises(woodpile.WoodpileError, match=words):
        arena("tien-gow", f"bots_of_a_user:{name}", "random", 8, seed=1, workers=2)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (None, "no module"),
        ("import not_installed", "ModuleNotFoundError.*not_installed"),
        ("def (", r"SyntaxError.*\(faulty.py, line 1\)$"),
    ],
)
def test_so_does_a_faulty_module(tmp_path, source, words):
    if source:
        (tmp_path / "faulty.py").write_text(source)
    with pytest.raises(woodpile.WoodpileError, match=words):
        arena("tien-gow", f"{tmp_path}/faulty.py:Bot", "random")


def test_two_versions_of_a_bot_stay_apart(tmp_path):
    source = (
        "from taste import PLACE\nclass Bot:\n    def choose(self, view): return view.legal_moves()[PLACE]"
    )
    for version, place in (("old", 0), ("new", -1)):
        (tmp_path / version).mkdir()
        (tmp_path / version / "mine.py").write_text(source)
        (tmp_path / version / "taste.py").write_text(f"PLACE = {place}")
    old, new = (f"{tmp_path}/{version}/mine.py:Bot" for version in ("old", "new"))
    found = arena("tien-gow", old, new, 16, seed=1).chips
    assert found == arena("tien-gow", "bots_of_a_user:First", new, 16, seed=1).chips != (0, 0, 0)


@pytest.mark.parametrize("name", ["json.py", "mine.v2.py"])
def test_a_bots_file_may_have_any_name(tmp_path, name):
    (tmp_path / name).write_text("class Bot:\n    def choose(self, view): return view.legal_moves()[0]")
    assert arena("kanhu", f"{tmp_path / name}:Bot", "bots_of_a_user:First", 6).chips == (0, 0, 0)
    assert hasattr(sys.modules["json"], "loads")


@pytest.mark.parametrize("spec", ["mine.py", "mine.Greedy", 3, None], ids=type)
def test_a_misnamed_bot_is_told_the_form(spec):
    with pytest.raises(woodpile.WoodpileError, match="module:Class"):
        arena("kanhu", spec)


def test_workers_have_one_thread_and_print_where_the_parent_does(monkeypatch, capfd):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    with threadpool_limits(2), redirect_stdout(sys.stderr):
        arena("kanhu", "bots_of_a_user:Threadless", "bots_of_a_user:Chatty", 6, workers=2)
    out, errors = capfd.readouterr()
    assert not out and "thinking" in errors
    assert "OPENBLAS_NUM_THREADS" not in os.environ
