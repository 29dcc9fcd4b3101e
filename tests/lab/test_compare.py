import pytest

import woodpile
from woodpile.lab import compare, tally
from woodpile.lab.comparison import Comparison, Difference, Trial, shared_measures
from woodpile.lab.measures import new_runner
from woodpile.lab.reports.differences import of_comparison, values
from woodpile.lab.reports.labels import labels_of
from woodpile.lab.sums import Estimate, Sums

DOUBLE, STREAK = (woodpile.load("tien-gow", banker=banker) for banker in ("double", "streak"))


def real(comparison, other=0):
    return {name for name, difference in comparison.differences[other].items() if difference.real}


def notes(comparison):
    return " ".join(of_comparison(comparison, comparison.deals, labels_of(comparison.games)).notes)


def test_streak_is_told_from_double():
    found = compare([DOUBLE, STREAK], 2000, seed=1)
    # The two differ only in what is paid.
    chips = {"dealer.chips", "dealer+1.chips", "dealer+2.chips", "dealer+3.chips"}
    assert real(found) == chips | {"stakes", "banker_run"}
    assert found.differences[0]["dealer.wins"].estimate == (0, 0, 0)
    before, after = (each["dealer.chips"].mean for each in found.measures)
    assert 0 < found.differences[0]["dealer.chips"].estimate.mean == pytest.approx(after - before)
    assert "From banker=double to banker=streak, 6 differences are real" in notes(found)
    assert "Holm’s correction" in notes(found)


@pytest.mark.parametrize(
    ("bots", "deals"), [("random", 2000), (["rollout", "random", "random", "random"], 4)]
)
def test_equal_rules_do_not_differ(bots, deals):
    found = compare([STREAK, STREAK], deals, bots, seed=1, match_length=2)
    assert {difference.estimate for difference in found.differences[0].values()} == {(0, 0, 0)}
    assert not real(found) and "no difference was found" in notes(found)


def test_a_row_has_the_places_of_its_difference():
    before, after = {"dealer.chips": Estimate(2.254, 2, 2.5)}, {"dealer.chips": Estimate(9.31, 8, 10.6)}
    difference = {"dealer.chips": Difference(Estimate(7.056, 5.7, 8.4), 0)}
    found = Comparison([DOUBLE, STREAK], [], 1, 8, 800, [before, after], [difference])
    assert values(found, 1, shared_measures(found.games)[0]) == ["+2.3", "+9.3"]


def test_luck_alone_is_seldom_called_real():
    """Equal rules on different deals: some interval misses 0 in most runs, but the verdict must not."""
    runs, fooled, uncorrected = 100, 0, 0
    for seed in range(runs):
        runners = [new_runner(DOUBLE, 2 * seed + side, True) for side in (0, 1)]
        tallies = [tally.Tally(len(runners[0].row)) for _ in range(3)]
        for block in range(100):
            for runner, each in zip(runners, tallies, strict=False):
                runner.run(block, 4, None)
                each.add(runner.row, 4)
            tallies[2].add_difference(runners[1].row, runners[0].row, 4)
        found = Trial.plan([DOUBLE, DOUBLE], 400, "random", 0, 4).result(list(map(Sums.of, tallies)))
        fooled += bool(real(found))
        uncorrected += any(d.estimate.low > 0 or d.estimate.high < 0 for d in found.differences[0].values())
    assert fooled <= 10 and uncorrected > 40


def test_play_is_paired_again_after_a_deal_that_went_differently():
    games = [woodpile.load("tien-gow", one_red=one_red) for one_red in (False, True)]
    found = compare(games, 4000, seed=1)
    alone = found.measures[0]["early_death"]
    paired = found.differences[0]["early_death"].estimate
    assert paired.high - paired.low < (alone.high - alone.low) / 2


def test_tables_of_different_sizes_on_any_number_of_workers():
    games = [woodpile.load("ho-hpai", players=n) for n in (4, 3, 4)]
    found = compare(games, 803, seed=1)
    assert found == compare(games, 803, seed=1, workers=2)
    assert "dealer+2.wins" in found.measures[0] and "dealer+3.wins" not in found.measures[0]
    assert "moves" in real(found) and not real(found, 1)
    assert "cannot be quite the same" in notes(found)


@pytest.mark.parametrize(
    "games", [[DOUBLE], [DOUBLE] * 9, [DOUBLE, woodpile.load("tok")], "tok", ["tok", "tok"]]
)
def test_what_cannot_be_compared_is_refused(games):
    with pytest.raises(woodpile.WoodpileError):
        compare(games)
