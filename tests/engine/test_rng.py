import pickle
from collections import Counter

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine.rng import Random, derive


def test_the_generator_is_xoshiro128_star_star():
    rng = Random(0)
    rng.s0, rng.s1, rng.s2, rng.s3 = 1, 2, 3, 4

    def reference(s):
        """The published algorithm, in unbounded integers."""
        rotate = lambda x, k: (x << k | x >> (32 - k)) % 2**32  # noqa: E731
        while True:
            yield rotate(s[1] * 5 % 2**32, 7) * 9 % 2**32
            t = (s[1] << 9) % 2**32
            s[2] ^= s[0]
            s[3] ^= s[1]
            s[1] ^= s[2]
            s[0] ^= s[3]
            s[2] ^= t
            s[3] = rotate(s[3], 11)

    expected = reference([1, 2, 3, 4])
    assert [rng.bits() for _ in range(1000)] == [next(expected) for _ in range(1000)]


def test_shuffles_are_uniform_across_neighbouring_streams():
    rng = Random(derive(1, "test"))
    orders = Counter()
    for number in range(12_000):
        rng.select(number // 8, number % 8)
        items = vec[i64]([0, 1, 2, 3])
        rng.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 24
    assert sum((count - 500) ** 2 / 500 for count in orders.values()) < 57  # 23 degrees, one in 10,000


def test_all_of_a_seed_counts():
    assert len({derive(seed, "x") for seed in (0, 1, -1, 2**32, 2**64, 2**64 + 1, 10**5000)}) == 7


def test_a_pickled_generator_goes_on_where_it_was():
    rng = Random(derive(1, "test"))
    rng.bits()
    other = pickle.loads(pickle.dumps(rng))
    assert [other.bits() for _ in range(5)] == [rng.bits() for _ in range(5)]
