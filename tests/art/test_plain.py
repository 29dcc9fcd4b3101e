import re
from string import ascii_letters, digits
from xml.etree import ElementTree

import pytest

from woodpile.art import BACK, STYLES, style_of
from woodpile.engine.pack import Pack, Piece
from woodpile.errors import DefinitionError

PLAIN = STYLES["plain"]
CODES = [*ascii_letters, *digits, "10h", "6-6", "Joker", "WWWWWWWW", "a-b-c-de"]


def text(sketch):
    return ["".join(run for run, _, _ in line) for line in sketch]


def test_a_pack_that_names_no_art_is_plain():
    assert style_of(Pack([Piece("A", "Ace")])) is PLAIN


def test_every_code_has_a_picture_of_its_own_that_needs_no_font():
    pictures = [PLAIN.svg(code) for code in [*CODES, BACK]]
    assert len(set(pictures)) == len(pictures)
    for picture in pictures:
        root = ElementTree.fromstring(picture)
        _, _, width, height = map(int, root.get("viewBox").split())
        assert height / width == PLAIN.ratio and not root.findall(".//{*}text")


@pytest.mark.parametrize("code", CODES)
def test_the_terminal_shows_the_whole_code_on_a_card_of_one_size(code):
    lines = text(PLAIN.sketch(code))
    assert [len(line) for line in lines] == [5, 5, 5] and "".join(lines).replace(" ", "") == code
    assert text(PLAIN.badge(code)) == [f"[{code}]"]


@pytest.mark.parametrize("code", ["", "-", "a--b", "123456789", "<b>", "é", "A\n"])
def test_what_is_no_code_has_no_picture(code):
    assert not PLAIN.can_draw(code)


@pytest.mark.parametrize(
    ("art", "complaint"),
    [
        ("tarot", "There is no art called “tarot”. The styles are plain, tiles"),
        ("tiles", "The art “tiles” has no picture of “7-7”."),
        ("money", "The art “money” has no picture of “6-6”."),
    ],
)
def test_art_that_cannot_draw_a_pack_is_refused(art, complaint):
    with pytest.raises(DefinitionError, match=re.escape(complaint)):
        style_of(Pack([Piece("6-6", "Heaven"), Piece("7-7", "Beyond")], art=art))
