"""A rule page's prose follows the options in force."""

import re
from contextlib import suppress
from random import Random

import pytest

import woodpile
from tests.conformance.cases import every_game
from woodpile.engine.list_options import ListOption
from woodpile.manual import in_force, rule_page_html
from woodpile.manual.page import page_source
from woodpile.rulebook import definition
from woodpile.table.notes import Notes
from woodpile.testing.cases import random_cases

#: What an option needs beside it, to be allowed or to matter.
NEEDS = {"resting": {"players": 4}, "special_pay": {"specials": True}, "special_plays": {"specials": True}}


def prose(game, text=None):
    text = text or definition(game.name).file("page.md").read_text("utf-8")
    return "\n".join(in_force.with_values(game, run) for run in in_force.kept(game, text))


def page(name, **options):
    """The page above its table of options."""
    return page_source(woodpile.load(name, **options)).partition("## House rules")[0]


@every_game
def test_every_option_changes_the_prose(name):
    """The pages describe all numbers of players at once."""
    rng = Random(1)
    for key, option in definition(name).options.items():
        values = [option.draw(rng) for _ in range(30)] if isinstance(option, ListOption) else option.values()
        usual, games = woodpile.load(name, **NEEDS.get(key, {})), set()
        for value in values[:30] if key != "players" else []:
            with suppress(woodpile.OptionError):
                games.add(woodpile.load(name, **NEEDS.get(key, {}), **{key: value}))
        assert games - {usual} or key == "players", key
        assert [game for game in games - {usual} if prose(game) == prose(usual)] == []


@every_game
def test_a_page_is_well_formed_under_any_options(name):
    for case in random_cases(name, 4, 0):
        html = rule_page_html(case.game, "/art")
        assert not re.search(r"\{\{|\[attested|\[reconstructed|\[your own|\| ---|<p>\||\|</p>", html), case


def test_triplets_that_are_off_are_not_described():
    assert "Five Sons" in page("tok") and "| Speed |" not in page("tok")
    changed = page("tok", sok=False, speed=True).partition("## A deal")[0]
    assert "| Speed |" in changed and not re.search(r"Five Sons|Coincidence|\*\*sok", changed)


def test_madiao_gives_the_payments_in_force_and_says_first_how_thin_its_evidence_is():
    assert page("madiao").split("\n\n")[1].startswith("**The evidence for these rules is thin.**")
    assert "3–3–2–0" in page("madiao") and "3–3–2–0" not in page("madiao", tricks="flat")
    assert "you have exactly two tricks" in page("madiao", hundred="exactly-two")
    simple = page("madiao", preset="simple").partition("## The cards")[2].partition("## A deal")[0]
    assert not re.search("Winning hands|redeal|under card", simple)


def test_own_values_are_shown_and_never_attested():
    text = page("tok", straight_values="1 2 3 44 5 6", pair_values="speed + split = 7")
    assert "| Is worth | 1 | 2 | 3 | 44 | 5 | 6 |" in text and "- Split + Speed: 7" in text
    assert "values of their own. [your own]" in text and "values of their own. [attested" not in text
    assert "does not follow your house rules" in text and "house rules" not in page("tok")
    assert "[your own]" not in page("xian-pai", stakes="3 5") and "[your own]" in page(
        "xian-pai", stakes="3 6"
    )


def test_notes_stay_text():
    notes = Notes("<i>a</i> *b*", "[c](http://d) `6-6`", "", "# e\n{{options}}\n[attested: nobody]")
    box = rule_page_html(woodpile.load("tok"), "/art", notes).partition("</blockquote>")[0]
    assert set(re.findall(r"<(\w+)", box)) == {"h1", "blockquote", "p", "strong"}
    assert "{{options}}" in box and "[attested: nobody]" in box


NESTED = """{{if sok and not split}}
a
{{if changed ante,count}}
b {{value ante}} {{value straight_values 2}}
{{end}}
{{elif count=hand}}
c
{{else}}
d
{{end}}"""


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({"count": "triplet"}, "a"),
        ({"count": "hand"}, "a\nb 1 7"),
        ({"split": True, "count": "hand"}, "c"),
        ({"sok": False, "ante": 3}, "d"),
    ],
)
def test_conditions(options, text):
    assert prose(woodpile.load("tok", **options), NESTED) == text


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("{{if split and sock}}\n{{end}}", "no option “sock”"),
        ("{{if count=all}}\n{{end}}", "must be triplet or hand"),
        ("{{if sok}}", "no “end”"),
        ("{{else}}", "no “if”"),
        ("a {{value straight_values 7}}", "no number 7"),
    ],
)
def test_an_author_s_slip_is_named(text, problem):
    with pytest.raises(woodpile.WoodpileError, match=problem):
        prose(woodpile.load("tok"), text)
