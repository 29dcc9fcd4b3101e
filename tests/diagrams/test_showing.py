import re
from base64 import b64decode
from collections import Counter
from itertools import islice
from xml.etree import ElementTree

import pytest

import woodpile
from tests.bare_game import BARE
from tests.support import finished, played, walk
from woodpile.diagrams import showing, tables
from woodpile.table.internals import rules_of

HANDS = [
    "1-1 4-4 3-1 2-2 5-1 4-2 4-1 2-1",
    "6-6 4-4 3-1 2-2 6-1 6-3 5-3 5-2",
    "5-5 5-5 3-3 6-5 6-4 5-1 5-4 3-2",
    "6-6 1-1 3-3 6-5 6-4 6-1 6-2 4-3",
]


@pytest.fixture
def deal():
    return played(woodpile.load("tien-gow").deal(hands=HANDS), "play 4-4; down 6-1; down 5-1")


def pieces(svg):
    return [each.get("data-piece") for each in ElementTree.fromstring(svg) if each.get("data-piece")]


def test_a_deal_shows_every_piece_and_a_view_only_what_its_seat_saw(deal):
    assert Counter(pieces(deal._repr_svg_())) == Counter(" ".join(HANDS).split())
    assert Counter(pieces(deal.view(1)._repr_svg_())) == Counter([*HANDS[1].split(), "4-4", *["back"] * 23])
    assert Counter(pieces(deal.view(None)._repr_svg_())) == {"4-4": 1, "back": 31}


def test_print_gives_a_table(deal):
    assert str(deal).splitlines() == [
        "Tien Gow, after 3 moves",
        "Player  Holds                            In the trick",
        "East    1-1 3-1 2-2 5-1 4-2 4-1 2-1      4-4           Banker ×2, 0 tricks",
        "South   6-6 4-4 3-1 2-2 6-3 5-3 5-2      (6-1)         0 tricks",
        "West    5-5 5-5 3-3 6-5 6-4 5-4 3-2      (5-1)         0 tricks",
        "North   6-6 1-1 3-3 6-5 6-4 6-1 6-2 4-3                0 tricks",
        "West put down a tile. North to move.",
    ]
    assert re.search(r"^West +(\? ){7} +\? +0 tricks$", str(deal.view(1)), re.MULTILINE)
    assert repr(deal) == "<Deal of tien-gow: 3 moves, turn=3>"
    with pytest.raises(woodpile.WoodpileError, match="not “<View of tien-gow"):
        deal.play(deal.view(1))


def assert_draws_within_a_page(game):
    deal = game.deal(seed=1)
    for _ in islice(walk(deal, 1), 0, 30, 13):
        assert game.title in str(deal) and game.title in str(deal.view(0))
        assert deal.over or "back" not in pieces(deal._repr_svg_())
    sheet = ElementTree.fromstring(finished(deal)._repr_svg_())
    assert float(sheet.get("width")[:-2]) <= 160.01
    assert float(sheet.get("height")[:-2]) < 240
    assert {*pieces(deal._repr_svg_())} <= {piece.code for piece in rules_of(game).pack.pieces}


@pytest.mark.parametrize("name", woodpile.games())
def test_every_game_draws(name):
    assert_draws_within_a_page(woodpile.load(name))


def test_pieces_in_one_picture_keep_their_own_shapes():
    """Coins and strings give their pips the same id, and were both drawn as whichever came first."""
    svg = woodpile.load("kanhu-60").deal(seed=1)._repr_svg_()
    ids = re.findall(' id="(.*?)"', svg)
    assert len(ids) == len(set(ids)) and set(re.findall('href="#(.*?)"', svg)) == set(ids) != set()


def test_a_game_from_outside_draws(register):
    register(BARE)
    assert_draws_within_a_page(woodpile.load(BARE.name))


def test_a_match_shows_its_scores_and_names_stay_text():
    match = woodpile.load("tien-gow").match(1, 3, names=["<script>", "A & B", "天\x1b", "D"])
    assert "0 of 3 deals" in str(match) and "<img" not in match._repr_html_()
    finished(match.next_deal())
    match.next_deal()
    totals = str(match).splitlines()[-1].replace("−", "-").split()
    assert totals[0] == "Total" and list(map(int, totals[1:])) == match.totals
    page = match._repr_html_()
    assert "<script>" not in page and "&lt;script&gt;" in page and "\x1b" not in page + str(match)
    picture = ElementTree.fromstring(b64decode(re.search('base64,(.*?)"', page)[1]))
    assert {"<script>", "A & B"} <= {each.text for each in picture}


def test_the_twin_test_catches_a_picture_that_leaks(register, monkeypatch):
    register(BARE)
    original, latest = woodpile.Game.deal, []

    def deal(*arguments, **named):
        latest.append(original(*arguments, **named))
        return latest[-1]

    monkeypatch.setattr(woodpile.Game, "deal", deal)
    monkeypatch.setattr(showing, "picture", lambda view: str(latest.pop().hands))
    with pytest.raises(AssertionError, match="their pictures differ"):
        woodpile.testing.check_game(BARE.name)


def test_markdown_shows_text_as_it_is():
    from markdown_it import MarkdownIt
    from markdown_it.common.utils import escapeHtml

    texts = ["a|b", "*x* _y_ one_red", "<b>[l](u) `c` &amp;", "- 1", "2. two", "# $x$ \\"]
    render = MarkdownIt().enable("table").render
    table = render(tables.as_markdown(["", "n"], [[text, "1"] for text in texts], [1], []))
    for text in texts:
        assert f"<td>{escapeHtml(text)}</td>" in table
        assert render(tables.markdown_text(text)) == f"<p>{escapeHtml(text)}</p>\n"
