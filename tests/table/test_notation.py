import pytest

import woodpile
from tests.support import played

HANDS = [
    "6-6 6-6 3-3 6-3 5-4 6-2 4-2 2-1",
    "1-1 1-1 4-4 4-4 3-1 3-1 5-1 5-3",
    "5-5 5-5 3-3 2-2 2-2 6-5 6-5 5-2",
    "6-4 6-4 6-1 6-1 5-1 4-3 4-1 3-2",
]


@pytest.fixture
def deal():
    return woodpile.load("tien-gow").deal(hands=HANDS)


@pytest.mark.parametrize(
    ("meant", "forms"),
    [
        ("2-1", ["1-2", "2:1", "[2:1]", "21", "12", "2–1", "2 - 1", "2−1", "２－１", "٢-١", "2|1"]),
        ("2-1", ["Little Three", "little-three", "LITTLETHREE", "🁲"]),
        ("6-6", ["Heaven", "HEAVEN", "天", "66", "\u200b6-6\u00a0"]),
        ("3-3", ["長三", "长三", "long  three"]),
        ("6-2", ["eight"]),
        (
            "4-2 2-1",
            ["2-1 4-2", "4-2, 2-1", "4-2,2-1", "[4:2][2:1]", "supreme", "至尊", "42 21", "4-2\u30002-1"],
        ),
        ("6-3 5-4", ["nines", "nine nine", "九九"]),
        ("6-6 6-6 6-3 5-4", ["天天九九", "5-4 heaven 36 heaven", "heaven, heaven and nines"]),
    ],
)
def test_pieces_are_read_as_people_type_them(deal, meant, forms):
    for text in [f"{verb}{form}" for form in forms for verb in ("play ", " PLAY\t", "Ｐｌａｙ ", "")]:
        deal.play(text)
        assert [str(move) for move in deal.history] == [f"play {meant}"], text
        deal.undo()


@pytest.mark.parametrize("text", ["charity {} sky", "Charity sky {}", "charity {} for Sky"])
def test_a_last_word_may_stand_anywhere(text):
    deal = woodpile.load("bagchen", openings=False).deal(seed=1)
    tile = deal.view(0).hand[0]
    deal.play(text.format(tile))
    assert str(deal.history[-1]) == f"charity {tile} sky"


def test_several_downs_are_several_moves(deal):
    played(deal, "play 6-6 6-6; down 5-3 5-1")
    assert [str(move) for move in deal.history[1:]] == ["down 5-3", "down 5-1"]


@pytest.mark.parametrize("text", ["down 5-3 2-2", "down 5-3 5-3", "down 5-3 5-1 3-3"])
def test_several_downs_are_all_made_or_none(deal, text):
    deal.play("play 6-6 6-6")
    with pytest.raises(woodpile.IllegalMoveError):
        deal.play(text)
    assert len(deal.history) == 1 and deal.turn == 1


def test_a_name_for_two_held_tiles_is_ambiguous(deal):
    with pytest.raises(woodpile.AmbiguousMoveError, match="“play 6-3” or “play 5-4”"):
        deal.play("play nine")


def test_a_missing_verb_is_not_guessed_when_it_matters(deal):
    deal.play("play 3-3")
    with pytest.raises(woodpile.AmbiguousMoveError, match="“play 1-1” or “down 1-1”"):
        deal.play("earth")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("play heavan", "Did you mean “Heaven”"),
        ("Double Long Tree", "Did you mean “Double Long Three”"),
        ("play both nins", "Did you mean “Both Nines”"),
        ("paly 6-6", "Did you mean “play”"),
        ("discard 6-6", "puts pieces down"),
        ("play 4 2", "Write a piece like 3-1"),
        ("play 7-1", "“7-1” is not a piece"),
        ("play 666", "“666” is not a piece"),
        ("play 6-6-6", "is not a piece"),
        ("play", "Say which pieces"),
        ("play 6-6 down 2-1", "one move at a time"),
        ("  ", "empty"),
        ("play \x1b[2J", r"\\x1b"),
        ("play " + "6-6 " * 10**6, "at most 2,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_says_why(deal, text, message):
    with pytest.raises(woodpile.NotationError, match=message):
        deal.play(text)
