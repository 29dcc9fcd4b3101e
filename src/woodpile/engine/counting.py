"""Exact counts of hands. Pieces are told apart, so that every hand is as likely as any other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from math import comb, prod

from woodpile.engine.pack import Kinds


def ways_to_take(copies: Sequence[int], kinds: Sequence[int]) -> int:
    """The ways to take exactly these pieces from a pack with so many `copies` of each kind."""
    return prod(comb(copies[kind], count) for kind, count in Counter(kinds).items())


def hands_adding_up_to(copies: Sequence[int], size: int, values: Sequence[int], total: int) -> int:
    """The hands of `size` whose pieces' `values` add up to `total`."""
    ways = Counter({(0, 0): 1})
    for kind, value in enumerate(values):
        before, ways = ways, Counter()
        for (held, so_far), count in before.items():
            for taken in range(min(copies[kind], size - held) + 1):
                ways[held + taken, so_far + taken * value] += count * comb(copies[kind], taken)
    return ways[size, total]


def hands_holding(copies: Sequence[int], size: int, wanted: Iterable[Kinds]) -> int:
    """The hands of `size` that hold at least one of the `wanted` sets of pieces.

    It counts those that hold none, a kind at a time, keeping what each set that is still possible lacks.
    """
    least = _least(wanted)
    ways = Counter({(frozenset(least), 0): 1})
    order = _linked_order(least)
    for kind in order:
        before, ways = ways, Counter()
        for (lacking, held), count in before.items():
            for taken in range(min(copies[kind], size - held) + 1):
                left = frozenset(
                    tuple(other for other in kinds if other != kind)
                    for kinds in lacking
                    if kinds.count(kind) <= taken
                )
                if () not in left:
                    ways[left, held + taken] += count * comb(copies[kind], taken)
    others = sum(copies) - sum(copies[kind] for kind in order)
    without = sum(count * comb(others, size - held) for (_lacking, held), count in ways.items())
    return comb(sum(copies), size) - without


def _least(wanted: Iterable[Kinds]) -> list[Kinds]:
    """The sets that contain no other."""
    least: list[Kinds] = []
    for kinds in sorted(wanted, key=len):
        if not any(all(kinds.count(kind) >= small.count(kind) for kind in small) for small in least):
            least.append(kinds)
    return least


def _linked_order(sets: list[Kinds]) -> list[int]:
    """The kinds of `sets`, with those that sets link kept together, so that few sets are ever half seen."""
    groups: list[set[int]] = []
    for kinds in sets:
        linked = set(kinds).union(*(group for group in groups if not group.isdisjoint(kinds)))
        groups = [*(group for group in groups if group.isdisjoint(kinds)), linked]
    return [kind for group in groups for kind in sorted(group)]
