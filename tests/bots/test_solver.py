"""The solver, against plain exhaustive search and against endings that are worked out from the rules."""

import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import woodpile
from tests.coach.endings import two_tiles_left
from tests.conformance.cases import deals, seeds
from tests.support import finished, played, restarted
from woodpile.bots.solver import TooLargeError, reaching, solve

WITHOUT_TRICKS = ["ho-hpai", "ho-hpai-culin", "tok", "bat", "che-ma-gu"]
MOST_POSITIONS = 1500 if woodpile.COMPILED else 60


class TooManyError(Exception):
    pass


def exhaust(deal, seat, budget):
    """Each move's value by trying every line, in every order of downs, with no pruning."""
    values = {}
    for move in deal.legal_moves():
        if next(budget, None) is None:
            raise TooManyError
        after = deal.copy()
        after.play(move)
        pick = max if after.turn == seat else min
        values[move] = after.payoffs[seat] if after.over else pick(exhaust(after, seat, budget).values())
    return values


def endings(deal, seed):
    """The positions of a deal played at random, from the last backwards. They wait for their dice."""
    history = finished(deal, seed).history
    deal = played(restarted(deal), ";".join(map(str, history)))
    for _ in history:
        deal.undo()
        yield deal


@pytest.mark.parametrize("name", [name for name in woodpile.games() if name not in WITHOUT_TRICKS])
@given(data=st.data(), seed=seeds)
def test_agrees_with_exhaustive_search(name, data, seed):
    rng, budget = random.Random(seed), iter(range(MOST_POSITIONS))
    for deal in endings(data.draw(deals(name)), seed):
        seat = deal.turn if deal.turn >= 0 and rng.random() < 0.7 else rng.randrange(deal.game.seats)
        try:
            expected = exhaust(deal, seat, budget)
        except TooManyError:
            break
        solution = solve(deal, seat)
        assert solution.moves == expected
        goal = rng.choice(list(expected.values()))
        assert reaching(deal, seat, goal) == [move for move, value in expected.items() if value >= goal]
        assert solution.value == (max if deal.turn == seat else min)(expected.values())


def late(name, wanted, **options):
    """The first position of a random deal that is `wanted`."""
    for seed in range(500):
        for deal in endings(woodpile.load(name, **options).deal(seed=seed), seed):
            if deal._state.left > 3:
                break
            if wanted(deal):
                return deal
    raise AssertionError("no such position")


@pytest.mark.parametrize("downed", [0, 1])
def test_downs_that_are_chosen_together_lose_nothing_by_being_tried_in_one_order(downed):
    def choosing(deal):
        state = deal._state
        return state.size == 2 and state.downed == downed and len(set(solve(deal).moves.values())) > 1

    deal = late("tien-gow", choosing)
    assert solve(deal).moves == exhaust(deal, deal.turn, iter(range(10**6)))


def test_the_dice_fall_as_badly_as_they_can():
    deal = late("bagchen", lambda deal: deal.turn == woodpile.CHANCE and deal._state.left == 2)
    for seat in range(4):
        expected = exhaust(deal, seat, iter(range(10**6)))
        assert solve(deal, seat).value == min(expected.values())


def test_an_ending_worked_out_from_the_rules():
    solution = solve(two_tiles_left())
    # After Heaven, South keeps the Nine for Big Six and wins the deal, paying East's 7 tricks 7 − 4.
    # After Big Six, South beats it and leads a civil tile, which Heaven takes: 3 + 5 + 5 chips.
    # If South ducks instead, East has all eight, for 15.
    assert {str(move): value for move, value in solution.moves.items()} == {"play 6-6": 3, "play 4-2": 13}
    assert (solution.seat, solution.value, [str(move) for move in solution.best]) == (0, 13, ["play 4-2"])


def test_the_deal_is_left_alone_and_a_finished_one_is_worth_its_payoff():
    deal = two_tiles_left()
    before = deal.history
    solve(deal, 2)
    assert deal.history == before
    finished(deal)
    assert [solve(deal, seat).value for seat in range(4)] == deal.payoffs


def test_the_limit_is_exact():
    deal = two_tiles_left()
    nodes = solve(deal).nodes
    assert solve(deal, limit=nodes).value == 13
    with pytest.raises(TooLargeError, match=f"too large to solve in {nodes - 1} positions"):
        solve(deal, limit=nodes - 1)


def test_a_deal_that_can_go_on_and_on_is_refused():
    deal = woodpile.load("moving-mice", max_rounds=1000).deal(seed=3)
    with pytest.raises(TooLargeError, match="can go on too long"):
        solve(deal)


def test_ctrl_c_in_a_search_is_an_ordinary_interrupt():
    program = """
import signal, woodpile
from woodpile.bots import solve
deal = woodpile.load("tien-gow").deal(seed=7)
signal.signal(signal.SIGALRM, signal.default_int_handler)
for _ in range(10):
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.02)
        while True:
            try:
                solve(deal, limit=50_000)
            except woodpile.WoodpileError:
                pass
    except KeyboardInterrupt:
        print(end="!")
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout) == (0, "!" * 10), done.stderr


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: solve(woodpile.load("tok").deal(seed=1)), "games of tricks, and Tok has none"),
        (lambda: solve(two_tiles_left().view(0)), "needs a Deal"),
        (lambda: solve(two_tiles_left(), 4), "seat must be a whole number from 0 to 3"),
        (lambda: solve(two_tiles_left(), limit=0), "limit must be"),
        (lambda: solve(finished(two_tiles_left())), "say which seat"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(woodpile.WoodpileError, match=message):
        call()
