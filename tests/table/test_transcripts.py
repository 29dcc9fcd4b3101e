"""Records as people transcribe them."""

import pytest

import woodpile
from tests.support import read
from woodpile.table.records import format_record

HANDS = [
    "6-6 6-6 1-1 1-1 6-3 5-4 6-2 5-3",
    "4-4 4-4 3-1 3-1 5-2 4-3 4-1 3-2",
    "5-5 5-5 3-3 3-3 2-2 2-2 4-2 2-1",
    "6-5 6-5 6-4 6-4 6-1 6-1 5-1 5-1",
]
MOVES = [
    "play 6-6 6-6 6-3 5-4",
    "down 3-1 3-1 4-1 3-2",
    "down 3-3 3-3 2-2 2-2",
    "down 6-1 6-1 5-1 5-1",
    "play 1-1 1-1 6-2 5-3",
    "down 4-4 4-4 5-2 4-3",
    "down 5-5 5-5 4-2 2-1",
    "down 6-5 6-5 6-4 6-4",
]
WINDS = ["East", "South", "West", "North"] * 2
NAMES = ["Ann Lee", "Man", "阿明", "Ann"]
NAMED = [f"{wind}: {move}" for wind, move in zip(WINDS, MOVES, strict=True)]


def record(lines=MOVES, hands=HANDS, dealer=0, more=""):
    """The first of the `lines` is line 7 of the file."""
    head = f"game = '天九'\nnames = {NAMES}\n[[deals]]\ndealer = {dealer!r}\nhands = {hands}\n"
    return head + 'moves = """\n' + "\n".join(lines) + f'\n"""\n{more}'


def each(form, names=WINDS):
    return [form.format(n=n + 1, who=names[n % 4], move=move) for n, move in enumerate(MOVES)]


@pytest.mark.parametrize(
    "text",
    [
        record(each("{who}: {move}")),
        record(each("{who}: {move}", NAMES)),
        record(each("{who} {move}", [name.lower() for name in NAMES])),
        record(each("{who} {move}", ["east", "SOUTH", "W", "seat 3"])),
        record(each("{who}：{move}", "東南西北")),
        record(each("{who} - {move}")),
        record(each("({who}) {move}")),
        record(each("[{who}]: {move}", NAMES)),
        record(each("{n}. {who}, {move}")),
        record(each("1.{n} {move}")),
        record(each("{n}a. {who}: {move}")),
        record(each("{n}. {move}")),
        record(each("{n}.{move}")),
        record(each("{n} {move}")),
        record(each("{n}: {move}")),
        record(each("({n}) {who}: {move}")),
        record(each("{n} {who} {move}")),
        record(each("- {move}")),
        record(["; ".join(MOVES[:4]), "; ".join(MOVES[4:]) + ";"]),
        record(["Trick 1: " + "; ".join(NAMED[:4]), "2) " + ", ".join(NAMED[4:])]),
        record([", ".join(move.replace(" ", ", ").replace(",", "", 1) for move in MOVES)]),
        record(["1. 6:6 6:6 6:3 5:4", *MOVES[1:]]),
        record(["play 6-6; 6-6; 6-3; 5-4", *MOVES[1:]]),
        record(["East led Heaven Quartet.", "South put down Double Goose and Both Fives.", *MOVES[2:]]),
        record(dealer="East"),
        record(dealer="ann lee"),
        record(hands=HANDS[:3]),
        record(hands=[f"{WINDS[seat]}: {HANDS[seat]}" for seat in (3, 0, 2)]),
        record(hands=["Double Heaven, Double Earth, Both Nines, Both Eights", *HANDS[1:]]),
    ],
    ids=range(29),
)
def test_a_transcript_is_the_same_match(tmp_path, text):
    match = read(tmp_path, text)
    assert match.over and format_record(match) == format_record(read(tmp_path, record()))


def test_a_dealer_s_name_gives_the_seat(tmp_path):
    assert [read(tmp_path, record([], dealer=name)).deals[0].dealer for name in NAMES] == [0, 1, 2, 3]


def replaced(place, line, lines=MOVES):
    return record([*lines[:place], line, *lines[place + 1 :]])


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (replaced(1, "down 3-1 3-1 4-1"), 8, "“down 3-1 3-1 4-1” leaves the turn of “Man” one piece short"),
        (replaced(3, "down 6-1 6-1"), 10, "leaves the turn of “Ann” 2 pieces short"),
        (replaced(1, "South: down 3-1", NAMED), 8, "leaves the turn of “Man” 3 pieces short"),
        (record([f"{MOVES[0]}; down 3-1 3-1 4-1; {MOVES[2]}"]), 7, "“down 3-1 3-1 4-1” leaves the turn"),
        (replaced(1, "down 3-1\ndown 3-3"), 9, "no Long Three .* hand. It was the turn of “Man”"),
        (replaced(1, "West: down 3-1 3-1 4-1 3-2"), 8, "a move of “阿明”. It was the turn of “Man”"),
        (replaced(1, "west down 3-1 3-1 4-1 3-2"), 8, "a move of “阿明”. It was the turn of “Man”"),
        (replaced(1, "2. South: down 3-1 3-1 4-1 7-2"), 8, "“7-2” is not a piece"),
        (record([f"{MOVES[0]}; down 6-6; {MOVES[2]}"]), 7, "“down 6-6” cannot be played.*turn of “Man”"),
        (record(MOVES[:7], more="payoffs = [0, 0, 0, 0]"), 15, "before its end. It was the turn of “Ann”"),
        (replaced(1, "put down Goose.  [4-4]"), 8, "in brackets are not those that the move names"),
        (record(dealer="Bo"), 4, "“Bo” is not the name of one seat"),
        (record(hands=HANDS[:2]), 5, "a hand for each of the 4 seats, not 2"),
        (record(hands=[HANDS[0], HANDS[0], HANDS[2]]), 5, "cannot be worked out: there are too many of 6-6"),
        (record(hands=[HANDS[0][4:], *HANDS[1:3]]), 5, "seat 0 has 7 pieces"),
        (record(hands=[HANDS[0], "East: " + HANDS[1], HANDS[2]]), 5, "two hands for “Ann Lee”"),
    ],
    ids=range(16),
)
def test_a_fault_has_its_own_line_and_says_whose_turn_it_was(tmp_path, text, line, message):
    with pytest.raises(woodpile.RecordError, match=message) as caught:
        read(tmp_path, text)
    assert caught.value.line == line


@pytest.mark.parametrize("name", woodpile.games())
def test_the_last_hand_is_worked_out_in_every_game(tmp_path, name):
    deal = woodpile.load(name).deal(3, dealer=1)
    text = f"game = {name}\n[[deals]]\ndealer = 1\nhands = {deal.hands[:-1]}\n"
    assert read(tmp_path, f"{text}stock = '{deal.stock}'").deals[0].hands == deal.hands
    if deal.stock:
        with pytest.raises(woodpile.RecordError, match="The stock has 0 pieces"):
            read(tmp_path, text)
