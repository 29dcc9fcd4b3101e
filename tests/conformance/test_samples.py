"""Samples where play has shown much, and their variety."""

import random

import pytest

import woodpile
from tests.conformance.cases import every_game
from woodpile.testing.cases import restarted


def unhurried(deal, seed, moves):
    """The deal after so many random moves, none of which ends it by choice."""
    rng = random.Random(seed)
    while len(deal.history) < moves and not deal.over:
        legal = deal.legal_moves()
        deal.play(
            rng.choice([m for m in legal if m.verb not in ("win", "claim", "declare", "redeal")] or legal)
        )
    return deal


@pytest.mark.parametrize(
    ("name", "options", "moves"),
    [
        ("kanhu-120", {"must_beat": True, "players": 6}, 60),
        ("six-tigers", {"players": 4}, 20),
        ("luan-chuo", {"talon": True}, 50),
        ("xian-pai", {"must_beat": True}, 14),
        ("bagchen", {}, 66),
        ("moving-mice", {}, 120),
        ("tok", {}, 70),
        ("ho-hpai-culin", {"eye": True, "players": 3}, 39),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_samples_fit_where_play_has_shown_much(name, options, moves):
    for seed in range(25 if woodpile.COMPILED else 1):
        deal = unhurried(woodpile.load(name, **options).deal(seed=seed), seed, moves)
        view = deal.view(seed % deal.game.seats)
        sample = view.sample(seed)
        again = restarted(sample)
        for move in sample.history:
            again.play(str(move))
        assert again.view(view.seat).to_json() == view.to_json()


@every_game
def test_samples_vary_and_repeat_by_seed(name):
    view = woodpile.load(name).deal(seed=3).view(0)
    starts = [(*view.sample(seed).hands, view.sample(seed).stock) for seed in range(20)]
    # The smallest packs can be shared out in only some hundreds of ways, so a few may come twice.
    assert len(set(starts)) >= 17
    assert (*view.sample(4).hands, view.sample(4).stock) == starts[4]
