"""Hints and reviews."""

import random

import numpy as np
import pytest

import woodpile
from benchmarks import blunders
from tests.coach.endings import LAST_TRICK, SIX_TRICKS, THROWN_AWAY, after, two_tiles_left
from tests.conformance.cases import every_game
from tests.conformance.twins import twin
from tests.shipping import FIRST_WEIGHTS, shipping
from tests.support import finished, played, restarted
from woodpile.coach.hints import Appraiser, Weighed, hints
from woodpile.coach.review import judge, review
from woodpile.table.turns import turns_of

FEW = 48


def some_way_in(name, seed, moves=9):
    deal, rng = woodpile.load(name).deal(seed=seed), random.Random(seed)
    while not deal.over and (len(deal.history) < moves or len(deal.legal_moves()) == 1):
        deal.play(rng.choice(deal.legal_moves()))
    return deal


@pytest.mark.parametrize("name", [name for name in woodpile.games() if name != "nau-tin-kau"])
def test_twins_get_the_same_hints(name):
    for seed in range(20):
        deal = some_way_in(name, seed, moves=2 if name == "che-ma-gu" else 9)
        if not deal.over and (other := twin(deal, deal.turn, random.Random(seed))):
            break
    found = hints(deal.view(deal.turn), playouts=FEW)
    assert found == hints(other.view(deal.turn), playouts=FEW)
    first = hints(deal.view(deal.turn), search=False)
    assert first == hints(other.view(deal.turn), search=False)
    assert found[0].loss == 0 and [hint.loss for hint in found] == sorted(hint.loss for hint in found)
    for hint in found + first:
        deal.copy().play(hint.move)


def test_a_game_without_a_network_has_a_hint_at_the_default_effort():
    assert [hint.move for hint in hints(woodpile.load("nau-tin-kau").deal(seed=1).view(0))] == ["draw"]


def test_hints_where_nothing_is_left_to_chance():
    win, lose = hints(after(LAST_TRICK).view(1), playouts=FEW)
    # South would collect 5 from West and from North, and pay East 3 for seven tricks; or else pay 5.
    assert (win.move, win.chips, win.margin) == ("play 6-3", 7, 0)
    assert (lose.move, lose.chips, lose.loss, lose.loss_margin) == ("down 6-3", -5, 12, 0)
    assert win.name == "Beat it: Nine" and win.reason == "Nobody can beat it, so it wins the last trick."


def test_a_hint_names_all_the_pieces_that_go_down_together():
    found = hints(after("play 1-1 1-1").view(1), playouts=FEW)
    assert [len(hint.pieces) for hint in found] == [2, 2, 2]
    assert len({tuple(sorted(hint.pieces)) for hint in found}) == 3
    deal = after("play 1-1 1-1")
    deal.play(found[0].move)
    assert deal.turn == 2


def test_a_whole_hand_that_must_go_down_is_one_forced_turn():
    moves = "play 4-2; down 3-1; down 5-4; down 4-3; play 3-1; down 6-3; down 6-5; down 6-1"
    moves += "; play 1-1 1-1; down 5-5 5-5; down 6-2 5-3; down 4-1 3-2"
    moves += "; play 4-4 4-4; down 3-3 2-2; down 5-2 6-5; down 2-1 6-1; play 6-6 6-6"
    (only,) = hints(after(moves).view(1), playouts=FEW)
    assert (sorted(only.pieces), only.chips, only.reason) == (["2-2", "3-3"], -5, "It is your only move.")
    for order in ("3-3 2-2", "2-2 3-3"):
        turn = judge(after(f"{moves}; down {order}"), len(after(moves).history), FEW)
        assert turn.forced and not turn.mistake


def test_a_review_finds_the_mistake_and_accounts_for_every_chip():
    found = review(after(THROWN_AWAY), 1, playouts=FEW)
    assert [turn.start for turn in found.turns] == [1, 5, 12, 19, 23, 27]
    last = found.turns[-1]
    assert (last.mistake, last.played.move, last.best.move, last.played.loss) == (
        True,
        "down 6-3",
        "play 6-3",
        12,
    )
    assert found.payoff == -5 and found.skill <= -12 and found.dealt == found.turns[0].best.chips
    assert found.dealt + found.skill + found.luck == pytest.approx(-5, abs=0.01)


def test_throwing_away_an_unbeatable_earth_is_a_mistake():
    hands = ["1-1 4-4 2-2 6-5 6-1 5-1 5-4 4-3", "5-5 2-2 5-1 6-3 5-3 4-2 4-1 2-1"]
    hands += ["6-6 1-1 3-1 3-1 5-5 3-3 6-5 6-4", "6-6 4-4 3-3 6-4 6-1 6-2 5-2 3-2"]
    moves = """play 5-4; down 5-1; down 6-4; down 6-4; play 4-4 4-3; down 5-5 2-2; down 3-3 6-5; down 6-1 3-3
        play 5-1; down 4-1; play 6-6; down 3-2; play 3-1 3-1; down 6-2 5-2; down 6-5 6-1; down 4-2 2-1
        play 5-5; play 6-6"""
    deal = played(woodpile.load("tien-gow").deal(hands=hands), moves)
    start = len(deal.history)
    turn = judge(played(deal, "down 1-1"), start)
    assert turn.mistake and turn.best.move == "down 2-2"


def test_a_guess_makes_no_playout_and_accuses_nobody(monkeypatch):
    monkeypatch.setattr("woodpile.bots.master._trials", None)
    found = review(after(THROWN_AWAY), 1, search=False)
    assert [turn.start for turn in found.turns] == [1, 5, 12, 19, 23, 27] and found.skill == 0
    for turn in found.turns:
        assert not (turn.mistake or turn.played.searched or turn.best.searched or turn.played.margin)
    assert [hint.move for hint in hints(after(LAST_TRICK).view(1), search=False)] == ["play 6-3", "down 6-3"]


@pytest.mark.parametrize("name", ["tien-gow", "six-tigers", "ho-hpai", "kanhu"])
def test_guesses_go_with_the_searched_figures(name):
    deals, expert, pairs = [woodpile.load(name).deal(seed) for seed in range(25)], woodpile.bot("expert"), []
    for deal in deals:
        while not deal.over and len(deal.history) < 3:
            deal.play(expert.choose(deal.view(deal.turn)))
        if not deal.over:
            view = deal.view(deal.turn)
            pairs.append([hints(view, playouts=600, search=search)[0].chips for search in (False, True)])
    guessed, searched = np.transpose(pairs)
    assert np.mean((guessed - searched) ** 2) < 0.5 * np.var(searched)


def test_weights_that_know_no_worths_search_even_for_a_guess(tmp_path):
    with shipping(tmp_path, FIRST_WEIGHTS):
        view = after().view(0)
        assert hints(view, playouts=FEW, search=False) == hints(view, playouts=FEW)


def test_a_turn_is_judged_on_what_was_known_and_not_on_how_it_came_out():
    deal = two_tiles_left()
    other = twin(deal, 0, random.Random(1))
    start, verdicts = len(deal.history), []
    for seed, each in enumerate([deal, other]):
        verdicts.append(judge(finished(played(each, "play 4-2"), seed), start, FEW))
    assert deal.hands != other.hands and verdicts[0] == verdicts[1]


def test_a_turn_that_the_solver_cannot_better_is_no_mistake_whatever_the_playouts_say(monkeypatch):
    monkeypatch.setattr(Appraiser, "weigh", lambda _, turn: Weighed(tuple(turn), 0, 0, 5, 0))
    start = len(after(LAST_TRICK).history)
    verdicts = [judge(after(f"{LAST_TRICK}; {move} 6-3"), start, FEW).mistake for move in ("play", "down")]
    assert verdicts == [False, True]


@pytest.mark.parametrize("moves", ["", "play 4-2", "play 1-1 1-1"])
def test_a_review_says_of_a_turn_just_what_the_hint_said(moves):
    deal = after(moves)
    found = hints(deal.view(deal.turn), playouts=FEW)
    for hint in found:
        verb, *pieces = hint.move.split()
        turn = judge(played(deal.copy(), " ".join([verb, *reversed(pieces)])), len(deal.history), FEW)
        assert (turn.played, turn.best) == (hint, found[0])


def test_a_turn_that_no_hint_weighs_leaves_the_best_one_as_it_was():
    deal = woodpile.load("luan-chuo").deal(seed=1)
    view = deal.view(0)
    weighed = [each.turn[0] for each in Appraiser.of(view, 0, FEW).ranked()]
    odd = next(move for move in view.legal_moves() if move not in weighed)
    turn = judge(played(deal, str(odd)), 0, FEW)
    assert (turn.played.move, turn.best) == (str(odd), hints(view, playouts=FEW)[0])


@pytest.mark.parametrize(
    ("first", "second", "mistake"),
    [((5, 1), (5, 1), True), ((5, 1), (0, 1), False), ((0.304, 0.301), (5, 1), False)],
    ids=["twice behind", "not on fresh samples", "the same as shown"],
)
def test_a_mistake_is_behind_as_shown_and_again_on_fresh_samples(monkeypatch, first, second, mistake):
    looks = iter([first, second])
    monkeypatch.setattr(Appraiser, "weigh", lambda _, turn: Weighed(tuple(turn), 0, 0, *next(looks)))
    assert judge(after(THROWN_AWAY), len(after(LAST_TRICK).history), FEW).mistake == mistake


def test_a_loss_within_the_margin_is_no_mistake():
    turns = [turn for seat in range(4) for turn in review(after(THROWN_AWAY), seat, playouts=FEW).turns]
    doubtful = [turn for turn in turns if 0.5 < turn.played.loss <= turn.played.loss_margin]
    assert doubtful and not any(turn.mistake for turn in doubtful)


@every_game
def test_a_turn_of_every_game_can_be_judged(name):
    deal = finished(woodpile.load(name).deal(seed=2), 2)
    turns = turns_of(deal)
    assert [n for _, moves in turns for n in moves] == list(range(len(deal.history)))
    seat, moves = [turn for turn in turns if turn[0] >= 0][:30][-1]
    turn = judge(deal, moves.start, FEW)
    again = played(restarted(deal), ";".join(map(str, deal.history[: moves.start])))
    assert again.turn == seat
    again.play(turn.played.move)
    assert sorted(map(str, again.history)) == sorted(map(str, deal.history[: moves.stop]))


def test_the_benchmark_tries_every_layout():
    layouts = blunders.Layouts(after(LAST_TRICK + "; down 6-3; down 6-4"))
    # North sees every hand empty but its own, so there is one layout.
    assert len(list(layouts.shares())) == 1
    deal = after(LAST_TRICK)
    layouts = blunders.Layouts(deal)
    # South has not seen West's and North's 16 tiles, of 12 kinds, 4 of them twice. Each holds one.
    worlds = [layouts.deal(share) for share in layouts.shares()]
    assert len(worlds) == 12 * 11 + 4
    assert {world.view(1).to_json() for world in worlds} == {deal.view(1).to_json()}
    assert [str(move) for move in blunders.proven_blunders(deal, random.Random(1))] == ["down 6-3"]
    assert [str(move) for move in blunders.proven_best(deal, random.Random(1))] == ["play 6-3"]


def test_proven_blunders_are_flagged_and_proven_moves_are_not():
    """A short run of `benchmarks/blunders.py`."""
    tally = sum(
        (blunders.measure(name, 4, seed=2, playouts=600) for name in blunders.GAMES[:2]), blunders.Tally()
    )
    assert tally.caught >= 0.9 * tally.blunders
    assert tally.proven >= 8 and tally.accused < 0.02 * tally.proven


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: hints(after()), "made from a View"),
        (lambda: hints(after().view(1)), "only when it is your turn"),
        (lambda: hints(after().view(0), playouts=0), "playouts must be"),
        (lambda: review(after(SIX_TRICKS), 0), "Only a deal that is over"),
        (lambda: review(after(THROWN_AWAY), 4), "seat must be"),
        (lambda: judge(after(THROWN_AWAY), 6), "No player’s turn begins after 6 moves"),
        (lambda: judge(after("play 1-1 1-1; down 5-5"), 1), "is not finished"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(woodpile.WoodpileError, match=message):
        call()
