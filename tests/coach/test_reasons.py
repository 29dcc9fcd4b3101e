"""What hints say must be true of the real deal, though they never see it."""

import random
import re
from collections import Counter
from copy import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

import woodpile
from tests.coach.endings import HANDS, LAST_TRICK, SIX_TRICKS, after
from tests.conformance.cases import deals, every_game, seeds
from tests.support import played
from woodpile.coach.reasons import Reasons
from woodpile.coach.threats import Threats
from woodpile.table.internals import sight_of

MOST_MOVES = 40 if woodpile.COMPILED else 10


def reason(deal, *texts):
    moves = {str(move): move for move in deal.legal_moves()}
    return Reasons(deal.view(deal.turn)).reason([moves[text] for text in texts])


@every_game
@given(data=st.data(), seed=seeds)
def test_every_move_has_a_reason_and_every_real_beat_was_foreseen(name, data, seed):
    deal, rng = data.draw(deals(name)), random.Random(seed)
    #: What may beat the best play, and what each seat has been told that nothing beats.
    foreseen, winners = None, [set() for _ in range(deal.game.seats)]
    while not deal.over and len(deal.history) < MOST_MOVES:
        view, move = deal.view(deal.turn), rng.choice(deal.legal_moves())
        reasons = Reasons(view)
        assert reasons.name([move]) and reasons.reason([move]).endswith(".")
        size = sight_of(view).public.get("size")
        plays = {each.kinds for each in view.legal_moves() if each.verb == "play"}
        if size and foreseen is not None:
            assert plays <= set(foreseen)
        if plays or move.verb == "down":
            threats = Threats(view)
            foreseen = threats.to(move) or [] if move.verb == "play" else foreseen if size else None
            if move.verb == "play" and not size and move.kinds in winners[view.seat]:
                assert foreseen == []
            # In Moving Mice, tiles come back.
            if name != "moving-mice":
                hand = deal._state.hands.pieces(view.seat)
                winners[view.seat] |= {
                    (kind,) for kind in hand if len(hand) > 1 and not threats.to_lead((kind,))
                }
        elif not size:
            foreseen = None
        deal.play(move)


@pytest.mark.parametrize(
    ("moves", "turn", "expected"),
    [
        # East holds both Heavens, both Earths and both Men, so they and a Goose are the top civil tiles.
        ("", ["play 6-6 6-6"], "Nobody can beat it. You keep Double Earth, Double Man and Goose, which"),
        ("", ["play 3-1"], "Nobody can beat it. You keep Double Heaven, Double Earth and Double Man, which"),
        ("", ["play 1-1"], "Nobody can beat it. It breaks up Double Earth."),
        # Two Nines, two Eights and two Sevens.
        ("", ["play 4-2"], "Only Nine, Eight or Seven could beat it."),
        ("play 4-2", ["play 6-3"], "Nobody can beat it."),
        ("play 4-2", ["down 6-3"], "It gives up Nine, which nobody can beat when led."),
        # South has not seen the Heavens, the Earths, the Men and one Goose.
        (
            "play 4-2",
            ["down 5-5"],
            "saves Nine. If you led Plum, at most 7 pieces could beat it. It breaks up Double Plum.",
        ),
        # Of two, it tells of the higher: the Heavens, the Men and one Goose are above Long Three.
        ("play 1-1 1-1", ["down 2-2", "down 3-3"], "If you led Long Three, at most 5 pieces could beat it."),
        ("play 4-2; down 3-1; down 6-5", ["play 4-3"], "You play last, so it wins the trick."),
        (SIX_TRICKS, ["play 4-2"], "You keep Heaven, which nobody can beat when led."),
        (LAST_TRICK, ["play 6-3"], "Nobody can beat it, so it wins the last trick."),
        (LAST_TRICK + "; down 6-3", ["down 6-4"], "It is your only move."),
    ],
)
def test_reasons_worked_out_from_the_ranking(moves, turn, expected):
    assert expected in reason(after(moves), *turn)


def test_a_mixed_play_does_not_read_as_two_plays():
    """East has both Nines, so nothing beats Earth with an Eight. Earth alone would fall to a Heaven."""
    hands = ["1-1 6-3 5-4 6-2 6-5 6-4 6-1 5-1", "6-6 6-6 1-1 4-4 4-4 3-1 3-1 5-3"]
    hands += ["5-5 5-5 3-3 3-3 2-2 2-2 6-5 6-4", "6-1 5-1 5-2 4-3 4-1 3-2 4-2 2-1"]
    said = reason(woodpile.load("tien-gow").deal(hands=hands), "play 5-1")
    assert "“Earth and Eight”" in said and said.endswith("which nobody can beat when led.")


def test_a_set_of_four_does_not_read_as_a_set_of_three():
    """The dealer has a card of each higher rank, so nobody has four of one. Three 7s would beat three 6s."""
    hands = ["1c 2c 6c 8c 6s 5m 6m 8m 6t 7t 8t 9t", "4c 5c 7c 9c 1s 4s 7s 2m 7m 1t 2t 3t"]
    hands += ["3c 2s 3s 5s 8s 9s 1m 3m 4m 9m 4t 5t"]
    said = reason(woodpile.load("six-tigers").deal(hands=hands), "play 7t 8t 9t")
    assert "You keep a set of Sixes (4 pieces)" in said


def test_a_reason_follows_the_house_rules():
    """Under early death, nobody who is without a trick may beat the last tile."""
    plain = after(LAST_TRICK.removesuffix("; play 4-2"))
    strict = woodpile.load("tien-gow").deal(hands=plain.hands)
    played(strict, ";".join(map(str, plain.history)))
    big_six = plain.legal_moves()[0]
    assert len(Threats(plain.view(0)).to(big_six)) == 6
    assert Threats(strict.view(0)).to(big_six) == []


def test_a_tile_that_early_death_will_bar_is_not_praised():
    """South has no trick, and holds Bench and a Nine that nothing beats. East holds Heaven and Big Six."""
    strict = played(woodpile.load("tien-gow").deal(hands=HANDS), SIX_TRICKS)
    assert reason(played(copy(strict), "play 4-2"), "down 2-2") == (
        "Unless you win this trick, early death bars you from the last one."
    )
    assert reason(played(strict, "play 6-6"), "down 2-2") == (
        "Early death will bar you from the last trick, so what you keep does not matter."
    )
    assert "You keep Nine" in reason(after(SIX_TRICKS + "; play 6-6"), "down 2-2")


@pytest.mark.parametrize("name", ["ho-hpai", "tok"])
def test_the_tiles_that_would_complete_a_hand_are_those_that_let_it_win(name):
    game, told = woodpile.load(name), 0
    for seed in range(12):
        deal = game.deal(seed=seed)
        hand = deal.hands[0].split()
        unseen = Counter(" ".join([*deal.hands[1:], deal.stock]).split())
        for move in [move for move in deal.legal_moves() if move.verb == "discard"]:
            winning = Counter()
            for tile, copies in unseen.items():
                six = Counter(hand) - Counter(move.pieces) + Counter([tile])
                rest = list((Counter(hand) + unseen - six).elements())
                others = [" ".join(rest[5 * n : 5 * n + 5]) for n in range(game.seats - 1)]
                stock = " ".join(rest[5 * len(others) :])
                swapped = game.deal(hands=[" ".join(six.elements()), *others], stock=stock)
                winning[tile] = copies * ("win" in map(str, swapped.legal_moves()))
            said = reason(deal, str(move))
            assert set(re.findall(r"\d-\d", said)) == set(+winning)
            if winning.total():
                told += 1
                assert said.startswith(f"{winning.total()} unseen" if winning.total() > 1 else "One unseen")
    assert told > 3
