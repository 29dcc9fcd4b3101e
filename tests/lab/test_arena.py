import pytest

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
        ("Exits", "failed with SystemExit"),
        ("Cheats", "chose “play 6-6 1-1”, which is not legal: "),
        ("Forgets", "chose “None”"),
        ("Needy", "TypeError.*weights"),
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
        ("def (", "SyntaxError"),
    ],
)
def test_so_does_a_faulty_module(tmp_path, source, words):
    if source:
        (tmp_path / "faulty.py").write_text(source)
    with pytest.raises(woodpile.WoodpileError, match=words):
        arena("tien-gow", f"{tmp_path}/faulty.py:Bot", "random")
