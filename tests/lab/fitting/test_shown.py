"""What the pieces that a winner lays down prove, and the dreamer's card that nobody sees."""

import json
import random

import pytest

import woodpile
from benchmarks import fitting
from tests.lab.fitting.test_evidence import fallen, fit, in_a_folder, record  # noqa: F401
from tests.support import command, read
from woodpile.engine.story import EVERYONE
from woodpile.lab.fitting.inquiry import Inquiry
from woodpile.lab.fitting.report import in_words
from woodpile.table.internals import rules_of, story_of
from woodpile.table.records.partial import parse_partial
from woodpile.testing.camera import filmed

#: Five Sons and a Coincidence, which are sok, and make a plain win.
SOK = "5-5 5-5 5-2 6-6 6-4 6-2"
#: South draws, and wins. What follows the moves starts at line 7.
DRAWN = "discard 1-1; draw; win"
FOUR = 'names = ["East", "South", "West", "North"]'


def ho_hpai(shown, moves=DRAWN):
    return record("ho-hpai", moves, FOUR, f'shown = "{shown}"\npayoffs = [-1, 3, -1, -1]')


def tigers(moves, shown, payoffs):
    top = FOUR if len(payoffs) == 4 else ""
    return record("six-tigers", moves, top, f'shown = "{shown}"\npayoffs = {payoffs}')


def undecided(answer):
    return [name for name, finding in answer["options"].items() if finding["undecided"]]


def test_a_winning_hand_rules_out_at_the_win_and_at_its_payment():
    answer = fit(ho_hpai(SOK), speed=[False], five_points=[False])
    line, reason = fallen(answer, "sok")[False]
    assert line == 5 and reason.endswith("is off in these house rules.")
    assert fallen(answer, "plain_win")[2][0] == 8
    assert answer["options"]["plain_win"]["possible"] == [1] and not undecided(answer)


def test_a_tile_that_could_not_be_read_may_be_any():
    answer = fit(ho_hpai("5-5 5-5 5-2 6-6 6-4 ?"), speed=[False], five_points=[False])
    assert answer["options"]["sok"]["possible"] == [True]
    assert set(fallen(answer, "plain_win")) == {2} and not undecided(answer)


def test_a_claim_counts_just_the_cards_that_were_shown():
    """Seven tricks pay 2 by any tariff, which leaves nothing for the reds among them."""
    answer = fit(tigers("claim", "9c 8c 7c 6c 5c 4c 3c", [4, -2, -2]))
    assert answer["options"]["red_bonus"]["possible"] == [False] and not undecided(answer)
    assert fallen(answer, "red_bonus")[True][0] == 8


@pytest.mark.parametrize(
    ("payoffs", "tariffs"), [([6, -4, 2, -4], ["tsoi", "pang"]), ([8, -4, 0, -4], ["doubling"])]
)
def test_the_dreamer_may_have_any_card(payoffs, tariffs):
    """Eight tricks pay 3, or 4 when doubling. The dreamer gets 1 from each loser, unless its card is a 1."""
    answer = fit(tigers("claim", "9c 8c 7c 6c 5c 4c 3c 2c", payoffs), red_bonus=[False])
    assert answer["options"]["tariff"]["possible"] == tariffs and not undecided(answer)


def test_five_tigers_are_judged_whoever_had_them():
    """As six tricks they pay 1, and as eight at least 3."""
    answer = fit(tigers("", "1c 1s 1m 1t LI", [-1, 2, 0, -1]))
    assert answer["options"]["five_tigers"]["possible"] == [6]
    assert answer["options"]["red_bonus"]["possible"] == [False] and not undecided(answer)


def test_a_claimed_card_shows_that_its_player_could_have_beaten():
    moves = "play 2s; down ?; play 8s\nplay 2m; down ?; play 8m\nclaim"
    answer = fit(record("six-tigers", moves, deal='shown = "9s 9c 8c 7c 6c"'))
    line, reason = fallen(answer, "must_beat")[True]
    assert line == 7 and "shows what its player held at line 5" in reason
    assert answer["options"]["must_beat"]["possible"] == [False]


@pytest.mark.parametrize(
    ("payoffs", "possible"),
    [([2, -1, -1], [False]), ([2, -2, 2, -2], [False]), ([2, -1, 0, -1], [True, False])],
)
def test_a_card_that_was_neither_claimed_nor_played_can_only_be_the_dreamers(payoffs, possible):
    """Under a duty to beat, no loser has the 7 of Tens, and the winner would have claimed it.

    A dreamer who has it is not paid, as no 7 is among the winning cards.
    """
    moves = "play 6t; down ?; down ?\nplay 5t; down ?; down ?\nclaim"
    answer = fit(tigers(moves, "1c 9c 8t 9t", payoffs), red_bonus=[False], tariff=["tsoi"], five_tigers=[8])
    assert answer["options"]["must_beat"]["possible"] == possible and not undecided(answer)


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        (ho_hpai("5-5 5-5 5-2"), 7, "3 pieces are written as shown, but the hand has 6."),
        (ho_hpai("5-2 5-2 5-5 6-6 6-4 6-2"), 7, "The pack has only 1 of"),
        (ho_hpai(SOK, "discard 1-1; take; win"), 7, "The hand must also have had 1-1, which is not shown."),
        (ho_hpai(SOK, "discard 1-1; draw"), 7, "The deal gives shown, but its moves stop before its end."),
        (tigers("claim", "9c 8c 7c 6c 5c 4c 2s", [4, -2, -2]), 7, "the rules lay down “4c 5c 6c 7c 8c 9c”"),
        (tigers("claim", "? " * 13, [4, -2, -2]), 7, "13 pieces are written as shown, but the hand has 12."),
        (tigers("pass; pass; pass", "9c", [0, 0, 0]), 7, "this ending lays none down"),
    ],
)
def test_pieces_that_cannot_have_been_shown_are_a_misfit(text, line, reason):
    misfit = fit(text)["misfit"]
    assert misfit["line"] == line and reason in misfit["reason"]


def test_shown_is_refused_where_it_means_nothing(tmp_path):
    with pytest.raises(woodpile.RecordError, match=r"line 7.*zebra"):
        fit(ho_hpai("zebra"))
    with pytest.raises(woodpile.RecordError, match=r"line 7.*tien-gow cannot give shown"):
        fit(record("tien-gow", "play 6-6", deal='shown = "6-6"'))
    with pytest.raises(woodpile.RecordError, match=r"line 7.*gives shown is partial"):
        read(tmp_path, ho_hpai(SOK))


def test_replay_tells_what_was_shown(tmp_path):
    (tmp_path / "win.toml").write_text(ho_hpai(SOK), "utf-8")
    assert json.loads(command("replay", "win.toml", "--json").stdout)["deals"][0]["shown"] == SOK
    assert "Shown at the end" in command("replay", "win.toml").stdout


def test_the_camera_films_of_a_claim_just_what_everyone_saw():
    game = woodpile.load("six-tigers", players=4)
    deals = fitting.played(game, 30, random.Random(1), "random")
    claims = [deal for deal in deals if deal.history and str(deal.history[-1]) == "claim"]
    assert claims
    for deal in claims:
        event = [event for event in story_of(deal) if event.move is not None][-1]
        assert event.audience == EVERYONE
        assert f'shown = "{rules_of(game).pack.spell(event.kinds)}"' in filmed([deal])


@pytest.mark.parametrize("name", ["six-tigers", "ho-hpai", "tok"])
def test_a_film_decides_every_value(name):
    counts = fitting.verdicts(name, 1, 2, "random")
    assert set(counts) == {"true possible", "other possible", "other ruled out"}


@pytest.mark.parametrize("tiles", ["", 'tiles = "6-6 6-6 1-1 1-1 4-4 4-4 3-1 3-1 5-5 5-5 3-3 3-3"'])
def test_a_pack_that_tiles_have_replaced_is_not_called_open(tiles):
    options = (
        f"[options]\nbidding = false\nbid_stake = 2\npass_fee = 0\nplayers = 3\nresting = false\n{tiles}"
    )
    seen = parse_partial(record("folk-tien-gow", "play 6-6", options).encode(), "own.toml")
    still_open = in_words(Inquiry([seen], {}).run()).verdict[-1]
    assert still_open.startswith("Still open") and ("pack" in still_open) == (not tiles)
