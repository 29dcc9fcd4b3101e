from hypothesis import example, given, settings
from hypothesis import strategies as st

from woodpile.engine import bits
from woodpile.engine.choices import Choices

words = st.integers(1, 2**bits.WORD - 1)


def test_lowest_finds_every_position():
    top = 1 << (bits.WORD - 1)
    assert [bits.lowest(top | 1 << n) for n in range(bits.WORD)] == list(range(bits.WORD))


@settings(max_examples=200)
@given(words)
@example(2**bits.WORD - 1)
def test_count(word):
    assert bits.count(word) == word.bit_count()


@settings(max_examples=200)
@given(words)
@example(2**bits.WORD - 1)
@example(1 << (bits.WORD - 1))
def test_nth_finds_each_member(word):
    members = [n for n in range(bits.WORD) if word >> n & 1]
    assert [bits.nth(word, n) for n in range(len(members))] == members


@given(words, words)
def test_choices_are_picked_in_order(first, second):
    choices = Choices(4)
    for start, members in [(0, first), (62, 0), (100, second)]:
        choices.add_bits(start, members)
    expected = [n for n in range(62) if first >> n & 1] + [100 + n for n in range(62) if second >> n & 1]
    assert [choices.pick(index) for index in range(choices.count)] == expected
    assert [move for move in range(-1, 200) if choices.has(move)] == expected
