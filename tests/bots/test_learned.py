"""The levels that ask a network."""

import pytest

import woodpile
from tests.bots.positions import TIEN_GOW, WITH_CHOICES, shipped
from tests.conformance.cases import every_game, short
from woodpile.lab import arena
from woodpile.rulebook import definition


@every_game
def test_every_level_plays_a_deal(name):
    deal = short(name).deal(seed=1)
    bots = [woodpile.bot(level, seed=1) for level in ("master:playouts=1", "novice", "expert")]
    while not deal.over:
        bot = bots[deal.turn % 3 if len(deal.history) < 16 else 2]
        deal.play(bot.choose(deal.view(deal.turn)))
    assert len(deal.payoffs) == deal.game.seats


def test_the_weights_are_under_twelve_megabytes():
    files = [file for name in WITH_CHOICES for file in (definition(name).folder / "weights").iterdir()]
    assert sum(file.stat().st_size for file in files) < 12_000_000


@pytest.mark.parametrize("name", WITH_CHOICES)
def test_the_newest_weights_know_what_moves_are_worth_and_say_what_made_them(name):
    game = woodpile.load(name)
    assert woodpile.bot("master").can_guess(game)
    assert shipped(game).stamp.command.startswith(f"woodpile train {name} ")


def test_tien_gows_expert_beats_its_first_version():
    assert arena("tien-gow", "expert", against="expert:version=1", deals=8000, seed=1).chips.low > 0


def test_the_levels_are_in_order():
    assert arena("tien-gow", "expert", against="novice", deals=1200, seed=1).chips.low > 0
    assert arena("tien-gow", "novice", against="random", deals=600, seed=1).chips.low > 0


@pytest.mark.parametrize("name", ["ho-hpai", "tok", "ho-hpai-culin"])
def test_a_novice_never_throws_away_a_good_win(name):
    novice, wins = woodpile.bot("novice", seed=1), 0
    for seed in range(150):
        deal = woodpile.load(name).deal(seed=seed)
        while not deal.over:
            view = deal.view(deal.turn)
            move = novice.choose(view)
            if "win" in map(str, view.legal_moves()) and str(woodpile.bot("expert").choose(view)) == "win":
                assert str(move) == "win"
                wins += 1
            deal.play(move)
    assert wins > 10


def test_settings_follow_the_name_or_are_arguments(tmp_path):
    path = tmp_path / "odd, name.npz"
    shipped(TIEN_GOW).save(path)
    view = TIEN_GOW.deal(seed=1).view(0)
    typed = woodpile.bot(f"Master: playouts = 64, weights={path}", seed=1)
    assert typed.appraise(view) == woodpile.bot("master", seed=1, playouts=64).appraise(view)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("expert:playouts=5", "no setting"),
        ("random:weights=x", "no setting"),
        ("master:playouts=many", "playouts"),
        ("master:playouts=0", "playouts"),
        ("master:playouts=1000001", "playouts"),
        ("expert:weights=nowhere.npz", "Cannot read"),
        ("expert:weights=~nobody-at-all/w.npz", "Cannot read"),
        ("mastr:playouts=5", "master"),
    ],
)
def test_bad_settings_are_named(name, cause):
    with pytest.raises(woodpile.WoodpileError, match=cause):
        woodpile.bot(name)


@pytest.mark.parametrize("typed", ["2500", "2,500", "2_500", "2 500", "2.5e3", "25E+2"])
def test_playouts_are_read_as_people_type_them(typed):
    assert woodpile.bot(f"master:playouts={typed}").playouts(None) == 2500
