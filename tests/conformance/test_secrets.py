"""No seat learns what it has not seen, and samples agree with all that it has."""

import gc
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import woodpile
from tests.conformance.cases import deals, every_game, seeds
from tests.conformance.twins import fingerprint, twin
from tests.support import finished, restarted, walk
from woodpile.engine.sight import Sight
from woodpile.engine.state import State
from woodpile.table.internals import sight_of, story_of


def positions(deal, seed, count):
    """Copies of the unfinished deal at a few random points."""
    copies = [deal.copy() for _ in walk(deal, seed) if not deal.over]
    return random.Random(seed).sample(copies, min(count, len(copies)))


def assert_twins_look_alike(deal, seed, view_of=woodpile.Deal.view):
    """Returns how many pairs of twins were compared."""
    rng = random.Random(seed)
    compared = 0
    for position in positions(deal, seed, 3):
        for seat in (position.turn, rng.randrange(deal.game.seats), None):
            if other := twin(position, seat, rng):
                assert fingerprint(view_of(position, seat)) == fingerprint(view_of(other, seat))
                compared += 1
    return compared


@every_game
@given(data=st.data(), seed=seeds)
def test_twins_look_alike(name, data, seed):
    assert_twins_look_alike(data.draw(deals(name)), seed)


@every_game
def test_twins_are_found(name):
    short = {"max_turns": 30} if "max_turns" in woodpile.load(name).options else {}
    assert assert_twins_look_alike(woodpile.load(name, **short).deal(seed=1), 1) >= 3


@pytest.mark.parametrize("leaked", [{"deal", "down"}, {"down"}], ids=["hands", "downs"])
def test_a_view_that_leaks_fails_the_twin_test(leaked):
    def leaky_view(deal, seat):
        fields = list(sight_of(deal.view(seat)).__reduce__()[1])
        true_story = story_of(deal)
        fields[4] = [
            true if true.kind in leaked else fair for true, fair in zip(true_story, fields[4], strict=True)
        ]
        return woodpile.View(deal.game, Sight(*fields))

    with pytest.raises(AssertionError):
        assert_twins_look_alike(woodpile.load("tien-gow").deal(seed=1), 1, leaky_view)


@every_game
def test_a_view_holds_no_reference_to_the_deal(name):
    for deal in positions(woodpile.load(name).deal(seed=2), 2, 2):
        waiting, visited = [deal.view(0)], set()
        while waiting:
            thing = waiting.pop()
            assert not isinstance(thing, (woodpile.Deal, State))
            if id(thing) not in visited and not callable(thing):
                visited.add(id(thing))
                waiting += gc.get_referents(thing)
        assert len(visited) > 20


@every_game
@given(data=st.data(), seed=seeds)
def test_samples_replay_legally_and_fit_the_view(name, data, seed):
    deal = data.draw(deals(name))
    rng = random.Random(seed)
    for _ in walk(deal, seed):
        if not (woodpile.COMPILED or deal.over or rng.random() < 0.15):
            continue
        seat = rng.choice([None, deal.turn, *range(deal.game.seats)])
        view = deal.view(seat)
        sample = view.sample(seed)
        again = restarted(sample)
        for move in sample.history:
            again.play(str(move))
        assert again.view(seat).to_json() == sample.view(seat).to_json() == view.to_json()
        assert finished(sample, seed).over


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
