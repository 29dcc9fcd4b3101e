"""Users' own bots, in `woodpile.bot` and in the lab."""

import pickle
import random
import threading
from functools import partial

import numpy as np
import pytest

import woodpile
from tests.lab.bots_of_a_user import First, Nth, OneSeat
from woodpile.bots.playing import checked, legal_choice
from woodpile.lab import arena, compare, simulate

NTH = "tests.lab.bots_of_a_user:Nth"
VIEW = woodpile.load("tien-gow").deal(seed=7).view(0)
SETTLED = """
class Bot:
    def __init__(self, seed, depth=1, greedy=False, label="", path: str = None, limit=None):
        self.given = dict(seed=seed, depth=depth, greedy=greedy, label=label, path=path, limit=limit)
    def choose(self, view): ...
"""


@pytest.fixture
def settled(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "settled.py").write_text(SETTLED)
    return f"{tmp_path / 'settled.py'}:Bot"


def test_a_bot_is_a_name_a_class_or_an_instance():
    last = Nth(-1)
    assert woodpile.bot(last) is last
    made = [woodpile.bot(f"{NTH}:place=-1"), woodpile.bot(NTH, place=-1), woodpile.bot(Nth, place=-1)]
    assert [bot.choose(VIEW) for bot in made] == [VIEW.legal_moves()[-1]] * 3
    with pytest.raises(woodpile.WoodpileError, match="give its class"):
        woodpile.bot(last, place=1)


@pytest.mark.parametrize(
    ("typed", "given"),
    [
        ("depth=3, greedy = on", {"depth": 3, "greedy": True}),
        ("Depth=0.5,limit=None", {"depth": 0.5, "limit": None}),
        ("label=007,path=1e3", {"label": "007", "path": "1e3"}),
        ("path=C:\\a,b.pt,limit=False", {"path": "C:\\a,b.pt", "limit": False}),
        ("limit=Wide", {"limit": "Wide", "seed": 5}),
    ],
)
def test_typed_settings_get_their_types(settled, typed, given):
    found = woodpile.bot(f"{settled}:{typed}", seed=2**32 + 5).given
    assert {key: (found[key], type(found[key])) for key in given} == {
        k: (v, type(v)) for k, v in given.items()
    }


@pytest.mark.parametrize(
    ("typed", "words"), [("dept=3", "no setting “dept”. Did you mean “depth”"), ("depth", "needs a value")]
)
def test_a_wrong_setting_is_named(settled, typed, words):
    with pytest.raises(woodpile.WoodpileError, match=words):
        woodpile.bot(f"{settled}:{typed}")


def test_every_form_plays_alike_in_the_lab_on_any_workers():
    class Local(Nth):
        name = "mine"

    expected = arena("kanhu", f"{NTH}:place=-1", First, 12, seed=1)
    assert expected.chips != (0, 0, 0) == arena("kanhu", NTH, First, 12, seed=1).chips
    assert arena("kanhu", partial(Nth, -1), First(), 12, seed=1).measures == expected.measures
    found = arena("kanhu", Local(-1), First, 12, seed=1, workers=2)
    assert (found.challenger, found.against, found.measures) == ("<mine>", "<First>", expected.measures)
    assert pickle.loads(pickle.dumps(found)) == found


def test_an_instance_is_copied_for_each_seat_and_left_as_it_was():
    bot, game = OneSeat(1), woodpile.load("kanhu")
    assert simulate(game, 4, [bot, bot, "random"], seed=1).bots == ["<OneSeat>", "<OneSeat>", "random"]
    assert compare([game, game], 4, bot, seed=1).differences[0]["moves"].estimate.mean == 0
    assert bot.seat is None and bot.rng.getstate() == random.Random(1).getstate()


@pytest.mark.parametrize("kind", [random.Random, np.random.default_rng, np.random.RandomState])
def test_each_copy_draws_its_own_numbers_by_its_seed(kind):
    bot = First()
    bot.parts = {"rng": kind(1)}
    draws = [woodpile.bot(checked(bot), seed).parts["rng"].random() for seed in (1, 2, 1)]
    assert draws[0] == draws[2] != draws[1]


def test_so_does_a_copy_of_one_of_woodpiles_bots():
    name = checked(woodpile.bot("random", 1))
    assert len({woodpile.bot(name, seed).choose(VIEW) for seed in range(20)}) > 3


def test_an_instance_of_expert_has_its_caveats():
    game = woodpile.load("folk-tien-gow", civil_beats=True)
    (caveat,) = arena(game, woodpile.bot("expert"), "random", 4).caveats
    assert caveat.startswith("<Expert>: ") and "civil_beats" in caveat


def test_namesakes_are_told_apart_in_a_report():
    first, last = Nth(0), Nth(-1)
    report = simulate("kanhu", 2, [first, last, first], seed=1)
    assert report.bots == ["<Nth>", "<Nth 2>", "<Nth>"]
    assert "&lt;Nth 2&gt;" in report._repr_html_()


def test_an_instance_that_cannot_be_copied_is_refused():
    bot = First()
    bot.lock = threading.Lock()
    with pytest.raises(woodpile.WoodpileError, match=r"cannot be copied.*lock.*Give its class"):
        arena("kanhu", bot)


def test_a_move_may_be_any_text_that_a_deal_reads():
    class Loose:
        def choose(self, view):
            return f"PLAY  {view.hand[0]}"

    assert str(legal_choice(VIEW, Loose(), "loose")) == f"play {VIEW.hand[0]}"
