"""The conformance suite checks what is sent against `view_json` strictly, and the JSDoc says the same."""

import json
from typing import Literal

import pytest
from pydantic import ValidationError
from typing_extensions import TypedDict

import woodpile
from tools import jsdoc
from woodpile.testing.fronts import VIEWS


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
