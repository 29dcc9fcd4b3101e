import math
import statistics

import pytest

import woodpile
from tests.support import finished

GAME = woodpile.load("tien-gow", banker="rising")


@pytest.mark.parametrize(("bots", "deals"), [("random", 1003), ("rollout", 5)])
def test_a_seed_gives_one_report_on_any_number_of_workers(bots, deals):
    one, two = (woodpile.simulate(GAME, deals, bots, seed=1, workers=n, match_length=2) for n in (1, 2))
    assert one == two != woodpile.simulate(GAME, deals, bots, seed=2, match_length=2)
    assert (one.deals, one.matches, one.bots) == (deals, (deals + 1) // 2, [bots] * 4)
    assert sum(one.mean_payoffs) == pytest.approx(0) == sum(one.mean_payoffs_from_dealer)


def test_the_compiled_loop_agrees_with_play_through_the_public_objects():
    deals = []
    for seed in range(400):
        match = GAME.match(seed=seed)
        while not match.over:
            deals.append(finished(match.next_deal(), len(deals)))
    report = woodpile.simulate(GAME, deals=100_000, seed=1)
    for ours, theirs in [
        (report.mean_payoffs_from_dealer[0], [deal.payoffs[deal.dealer] for deal in deals]),
        (report.moves / report.deals, [len(deal.history) for deal in deals]),
    ]:
        assert abs(ours - statistics.mean(theirs)) < 4 * statistics.stdev(theirs) / math.sqrt(len(theirs))


def test_carries_count_only_within_a_match():
    def edge(game, length):
        return woodpile.simulate(game, 100_000, seed=1, match_length=length).intervals_from_dealer[0]

    plain = woodpile.load("tien-gow")
    assert edge(GAME, 8)[0] > edge(plain, 8)[1]
    # With no carry, `streak` is the same as `double`.
    assert edge(woodpile.load("tien-gow", banker="streak"), 1) == edge(plain, 1)


def test_one_match_has_no_interval():
    assert woodpile.simulate(GAME, deals=8).intervals[0] == (-math.inf, math.inf)


@pytest.mark.parametrize(
    "arguments",
    [
        {"deals": 0},
        {"deals": 1.5},
        {"bots": ["random"]},
        {"bots": "x"},
        {"workers": 0},
        {"match_length": -1},
        {"seed": "x"},
    ],
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(woodpile.WoodpileError):
        woodpile.simulate(GAME, **arguments)
