from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from woodpile.art import BACK, STYLES
from woodpile.rulebook.common.cards import BAT_CARDS, HAKKA, HAKKA_REDS, MADIAO, SIX_RED, three_suits
from woodpile.rulebook.common.tiles import TILES, pips, red_pips

PACKS = {"hakka": HAKKA, "money": three_suits(1), "paper": TILES, "dice": TILES}
PACKS |= {"madiao": MADIAO, "bat": BAT_CARDS, "six-red": SIX_RED}
CODES = {style: [piece.code for piece in pack.pieces] for style, pack in PACKS.items()}
SHAPES = {"svg", "defs", "g", "use", "path", "rect", "circle", "linearGradient", "radialGradient", "stop"}


def elements(style, code, tag="*"):
    return ElementTree.fromstring(STYLES[style].svg(code)).findall(f".//{{*}}{tag}")


def text(sketch):
    return ["".join(run for run, _, _ in line) for line in sketch]


@pytest.mark.parametrize("style", PACKS)
def test_pictures_are_small_distinct_and_made_of_shapes_alone(style):
    pictures = {code: STYLES[style].svg(code) for code in [*CODES[style], BACK]}
    assert len(set(pictures.values())) == len(pictures)
    for code, picture in pictures.items():
        assert len(picture) < 6000
        _, _, width, height = map(int, ElementTree.fromstring(picture).get("viewBox").split())
        assert height / width == STYLES[style].ratio
        for element in elements(style, code):
            assert element.tag.split("}")[1] in SHAPES
            assert element.get("href", "#").startswith("#")
            assert element.get("style") is None


@pytest.mark.parametrize(
    ("style", "reds"),
    [
        ("hakka", HAKKA_REDS),
        ("madiao", ["MM", "TM", "HM", "2t", "9m", "1m", "9s", "1s", "ZC", "9c"]),
        ("money", ["9m", "WF", "RF", "OT"]),
    ],
)
def test_only_the_reds_bear_a_seal(style, reds):
    for code in CODES[style]:
        seals = [group for group in elements(style, code, "g") if group.get("class") == "seal"]
        assert len(seals) == (code in reds)
        assert ("■" in "".join(text(STYLES[style].sketch(code)))) == (code in reds)


@pytest.mark.parametrize("style", ["money", "madiao"])
def test_coins_and_strings_are_as_many_as_the_rank(style):
    for rank in range(1, 10):
        assert [len(elements(style, f"{rank}{suit}", "use")) for suit in "cs"] == [rank, rank]


def test_the_three_known_reds_of_the_six_red_pack_are_printed_in_red():
    assert [code for code in CODES["six-red"] if "#c32a1c" in STYLES["six-red"].svg(code)] == [
        "9s",
        "9m",
        "1t",
    ]


def test_paper_dominoes_have_the_pips_of_the_tiles():
    for code in CODES["paper"]:
        fills = [pip.get("fill") for pip in elements("paper", code, "circle")]
        assert (len(fills), fills.count("#c32a1c")) == (sum(pips(code)), red_pips(code))


def test_only_the_ones_and_fours_of_dice_are_red():
    for code in CODES["dice"]:
        fills = [pip.get("fill") for pip in elements("dice", code, "circle")]
        assert (len(fills), fills.count("url(#red)")) == (sum(pips(code)), red_pips(code) * (code != "6-6"))
        assert "".join(text(STYLES["dice"].sketch(code))).count("●") == len(fills)


@pytest.mark.parametrize("style", PACKS)
def test_the_terminal_tells_every_piece_apart(style):
    sketches = [tuple(text(STYLES[style].sketch(code))) for code in CODES[style]]
    assert len(set(sketches)) == len(sketches)
    for code, lines in zip(CODES[style], sketches, strict=True):
        assert len(lines) <= 4
        assert {cell_len(line) for line in lines} == {7 if style == "dice" else 5}
        (badge,) = text(STYLES[style].badge(code))
        assert code in badge
