"""What is really sent has the types of `view_json`, and the browser's JSDoc says the same."""

import json
import random
from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ConfigDict, TypeAdapter, ValidationError
from typing_extensions import TypedDict

import woodpile
from tests.conformance.cases import deals, every_game, seeds
from tools import jsdoc
from woodpile.table import picture
from woodpile.table.view_json import GameJson, ViewJson

# A list lets the configuration be given from outside, and it then holds for every TypedDict within.
EXACTLY = ConfigDict(strict=True, extra="forbid")
VIEWS = TypeAdapter(list[ViewJson], config=EXACTLY)
GAMES = TypeAdapter(list[GameJson], config=EXACTLY)
#: So many positions of a deal are all checked. After them, one in ten is.
OPENING = 30


def check_views(deal):
    """Validates what every seat and a spectator are sent."""
    sent = [deal.view(seat).to_json() for seat in (None, *range(deal.game.seats))]
    return VIEWS.validate_json(f"[{','.join(sent)}]")


@every_game
@given(data=st.data(), seed=seeds)
def test_a_game_and_its_views_have_their_types_from_the_deal_to_the_result(name, data, seed):
    deal, rng = data.draw(deals(name)), random.Random(seed)
    GAMES.validate_json(json.dumps([picture.of_game(deal.game)]))
    while not deal.over:
        if len(deal.history) < OPENING or rng.random() < 0.1:
            check_views(deal)
        deal.play(rng.choice(deal.legal_moves()))
    assert all(view["result"] for view in check_views(deal))


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda view: view.update(colour="red"), "extra_forbidden"),
        (lambda view: view["zones"][0]["pieces"][0].update(colour="red"), "extra_forbidden"),
        (lambda view: view["events"][0].pop("from"), "missing"),
        (lambda view: view.update(dealer=None), "int_type"),
        (lambda view: view.update(dealer="0"), "int_type"),
        (lambda view: view["zones"][0].update(lit=0), "bool_type"),
        (lambda view: view["zones"][0].update(kind="heap"), "literal_error"),
    ],
)
def test_the_validation_is_strict_at_every_depth(spoil, complaint):
    view = json.loads(woodpile.load("tien-gow").deal(seed=1).view(0).to_json())
    spoil(view)
    with pytest.raises(ValidationError) as refused:
        VIEWS.validate_json(json.dumps([view]))
    assert [error["type"] for error in refused.value.errors()] == [complaint]


def test_the_browsers_types_are_up_to_date():
    assert jsdoc.TARGET.read_text("utf-8") == jsdoc.typedefs(), "run `make docs`"


class LeafJson(TypedDict, total=False):
    """A leaf."""

    dry: bool


class TreeJson(TypedDict):
    """A tree."""

    age: int | None
    """In years."""
    sort: Literal["oak", "elm"]
    owner: int | Literal["nobody"]
    leaves: dict[str, list[LeafJson | None]]


def test_jsdoc_keeps_keys_types_and_nulls():
    lines = [line[3:] for line in jsdoc.typedefs(list[TreeJson]).splitlines() if line.startswith(" * ")]
    assert lines == [
        "@typedef {object} Leaf A leaf.",
        "@property {boolean} [dry]",
        "@typedef {object} Tree A tree.",
        "@property {number | null} age In years.",
        '@property {"oak" | "elm"} sort',
        '@property {number | "nobody"} owner',
        "@property {Record<string, (Leaf | null)[]>} leaves",
    ]
