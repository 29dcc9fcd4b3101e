from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import woodpile
from tests.conformance.cases import deals, every_game, seeds
from tests.support import walk
from woodpile.encoding.layout import layout
from woodpile.table.internals import dealt_of, definition_of, new_observer, rules_of

HANDS = [
    "6-6 6-6 1-1 4-4 6-3 4-2 2-1 5-1",
    "1-1 4-4 3-1 3-1 5-4 6-2 5-3 5-1",
    "5-5 5-5 3-3 3-3 2-2 2-2 5-2 4-3",
    "6-5 6-5 6-4 6-4 6-1 6-1 4-1 3-2",
]


def field(view, name, parts=1):
    shape = layout(view.game)
    return shape.observe(view)[shape.fields[name]].reshape(parts, -1)


def pieces(view, bits):
    """The pieces that a bag or a set of kinds names, read as the manual says."""
    pack = rules_of(view.game).pack.pieces
    layers = [
        [p.code for p in pack[: max(k for k, q in enumerate(pack) if q.copies >= n) + 1]]
        for n in range(1, max(p.copies for p in pack) + 1)
    ]
    codes = [code for layer in layers for code in layer]
    return Counter(codes[index] for index in np.flatnonzero(bits))


def bag(text):
    return Counter(text.split())


def test_a_position_of_tien_gow():
    deal = woodpile.load("tien-gow").deal(hands=HANDS)
    for move in ["play 5-1", "play 4-4", "down 2-2", "down 3-2", "play 6-2 5-3", "down 2-2 4-3"]:
        deal.play(move)
    view = deal.view(0)
    assert [pieces(view, part) for part in field(view, "played", 4)] == [
        bag("5-1"),
        bag("4-4 6-2 5-3"),
        {},
        {},
    ]
    assert pieces(view, field(view, "best")) == bag("6-2 5-3")
    assert field(view, "turn").tolist() == [[0, 0, 0, 1]]
    assert field(view, "tricks", 4).sum(axis=1).tolist() == [0, 1, 0, 0]
    assert field(view, "unseen").sum() == 32 - 8 - 3
    # The other Heaven and Man are accounted for, and the other Earth and Nine only equal these.
    assert pieces(view, field(view, "safe")) == bag("6-6 1-1 4-4 6-3") - bag("4-4")
    assert pieces(view, field(view, "combined")) == bag("6-6 6-3 4-2 2-1")
    assert pieces(deal.view(2), field(deal.view(2), "downs")) == bag("2-2 2-2 4-3")
    assert field(deal.view(2), "holder").tolist() == [[0, 0, 0, 1]]


def test_outs_in_ho_hpai():
    game = woodpile.load("ho-hpai", players=3)
    hand = "1-1 2-1 3-1 4-1 5-1 6-6"
    rest = list((Counter({p.code: p.copies for p in rules_of(game).pack.pieces}) - bag(hand)).elements())
    view = game.deal(hands=[hand, " ".join(rest[:5]), " ".join(rest[5:10])], stock=" ".join(rest[10:])).view(
        0
    )
    # Without Heaven, either 6-1 makes the straight of ones, which is worth 3.
    assert [pieces(view, level)["6-6"] for level in field(view, "rich outs", 3)] == [1, 1, 0]


@every_game
@given(data=st.data(), seed=seeds)
def test_the_shape_is_fixed_and_the_hand_is_shown(name, data, seed):
    deal = data.draw(deals(name))
    observer = new_observer(deal.game)
    observer.begin(dealt_of(deal), deal.dealer, deal.carry)
    assert observer.fields() == {
        name: part.stop - part.start for name, part in layout(deal.game).fields.items()
    }
    for number, _ in enumerate(walk(deal, seed)):
        if number % 9 == 0 and number < 100 and not deal.over:
            view = deal.view(number % deal.game.seats)
            assert pieces(view, field(view, "hand")) == Counter(view.hand)


@every_game
def test_every_option_is_shown(name):
    game = woodpile.load(name)
    for key, option in definition_of(game).options.items():
        frames = [definition_of(game).frame(game.options | {key: value}) for value in option.values()]
        assert len({(frame.options, *frame.more_options, *frame.later) for frame in frames}) == len(frames)
        assert all(frame.options < 2**frame.width <= 2**60 for frame in frames)


@every_game
def test_the_manual_names_every_field(name):
    manual = (Path(__file__).parents[2] / "docs" / "research.md").read_text(encoding="utf-8")
    assert [field for field in layout(woodpile.load(name)).fields if f"`{field}`" not in manual] == []


def test_a_spectator_has_none():
    game = woodpile.load("kanhu")
    with pytest.raises(woodpile.WoodpileError, match="spectator"):
        layout(game).observe(game.deal().view(None))


def test_a_layout_refuses_what_is_no_view_of_its_game():
    shape, deal = layout(woodpile.load("tien-gow")), woodpile.load("kanhu").deal(seed=1)
    for wrong in (deal, deal.view(0)):
        for method in (shape.observe, shape.mask):
            with pytest.raises(woodpile.WoodpileError, match="of a deal of tien-gow"):
                method(wrong)
