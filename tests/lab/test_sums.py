import math
import random
from itertools import accumulate

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from woodpile.lab.sums import Sums, holm
from woodpile.lab.tally import Tally


def sums_of(totals, deals):
    tally = Tally(1)
    for total in totals:
        tally.add(vec[i64]([total]), deals)
    return Sums.of(tally)


def test_intervals_are_students_over_matches():
    # The matches' means are 1, 2, 2, 3 and 7: mean 3, variance 5.5; t for 4 degrees is 2.776.
    margin = 2.776 * math.sqrt(5.5 / 5)
    assert sums_of([2, 4, 4, 6, 14], 2).mean(0) == pytest.approx((3, 3 - margin, 3 + margin), abs=0.005)


def test_an_interval_has_the_same_digits_however_python_sums_floats(monkeypatch):
    def margins():
        return [sums_of(range(blocks), 1).mean(0).high for blocks in range(2, 60)]

    def one_by_one(terms):
        return list(accumulate(terms))[-1]

    # Python 3.11 adds one by one, and later versions make up for the rounding, much as `fsum` does.
    monkeypatch.setattr("woodpile.lab.sums.sum", one_by_one, raising=False)
    old = margins()
    monkeypatch.setattr("woodpile.lab.sums.sum", math.fsum)
    assert margins() == old


def test_sums_stay_exact_past_a_machine_word():
    totals = [3, -(2**40), 2**15, 2**15 - 1, 2**45 + 1]
    exact = (sum(totals), sum(total**2 for total in totals), 7 * sum(totals))
    assert sums_of(totals, 7).columns == exact == (sums_of(totals[:2], 7) + sums_of(totals[2:], 7)).columns


def test_a_share_has_wilsons_interval():
    # Wilson's interval for 100 in 1,000 is from 8.29% to 12.02%.
    assert sums_of([1] * 100 + [0] * 900, 1).share(0) == pytest.approx((0.1, 0.0829, 0.1202), abs=0.0001)


def test_deals_that_go_together_count_as_one():
    together = sums_of([8] * 100 + [0] * 900, 8).share(0)
    assert together == pytest.approx(sums_of([1] * 100 + [0] * 900, 1).share(0))


def test_what_was_never_seen_may_still_happen():
    assert sums_of([0] * 1000, 1).share(0) == pytest.approx((0, 0, 3.85 / 1003.85), rel=0.001)


def test_the_test_of_differences_is_mcnemars_where_they_are_of_one():
    # (30 − 10)² ÷ 40 = 10, and χ² of one degree passes 10 with the chance 0.001565.
    assert sums_of([1] * 30 + [-1] * 10 + [0] * 60, 1).p_value(0) == pytest.approx(0.001565, rel=0.001)
    assert sums_of([5, 5, 5], 1).p_value(0) > 0.05


def test_holms_correction():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])


def test_skewed_chips_are_covered_about_95_times_in_100():
    rng = random.Random(1)
    found = [sums_of(rng.choices([15, -5], [1, 3], k=200), 1).mean(0) for _ in range(400)]
    assert 0.91 < sum(low < 0 < high for _mean, low, high in found) / 400 < 0.99
