"""What interpreted code hands to the compiled rules must not pile up."""

import gc
import tracemalloc
from pathlib import Path

import pytest

import woodpile
from woodpile.encoding.batch import Batch
from woodpile.engine.lending import lent
from woodpile.rulebook.ho_hpai.shared.outs import completing
from woodpile.table.internals import rules_of

GAME = woodpile.load("tien-gow")


def bytes_kept_by_each_call(work):
    work()
    tracemalloc.start()
    try:
        sizes = []
        for _ in range(2):
            for _ in range(200):
                work()
            gc.collect()
            sizes.append(tracemalloc.get_traced_memory()[0])
        return (sizes[1] - sizes[0]) / 200
    finally:
        tracemalloc.stop()


def test_each_loan_has_its_own_numbers():
    assert [list(lent(numbers)) for numbers in ([1, 2], [3, 4], [], [5])] == [[1, 2], [3, 4], [], [5]]


@pytest.mark.parametrize("given", [{}, {"seed": 1}, {"hands": GAME.deal(1).hands}])
def test_a_deal_that_is_dropped_leaves_nothing_behind(given):
    # A leak would be the pack, at 8 bytes for each of 32 tiles.
    assert bytes_kept_by_each_call(lambda: GAME.deal(**given)) < 128


@pytest.mark.slow_interpreted
def test_a_batch_keeps_no_actions():
    batch = Batch(GAME, 64, seed=1)
    # A leak would be 8 bytes for each of 64 tables.
    assert bytes_kept_by_each_call(lambda: batch.step(batch.masks.argmax(axis=1))) < 256


def test_finding_outs_keeps_no_hand():
    rules = rules_of(woodpile.load("ho-hpai"))
    assert bytes_kept_by_each_call(lambda: completing(rules, range(5))) < 40


def test_interpreted_code_makes_no_vec_of_its_own():
    root = Path(__file__).parents[2]
    patterns = (root / "compiled.txt").read_text().split()
    compiled = {path for pattern in patterns for path in root.glob(pattern)}
    makers = [path for path in (root / "src").rglob("*.py") if "vec[i64](" in path.read_text("utf-8")]
    # A parcel's vecs belong to a game, which lasts as long as the worker.
    assert {path.name for path in set(makers) - compiled} == {"lending.py", "parcel.py"}
