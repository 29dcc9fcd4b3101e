"""The values of the winning hands, for the printed sheets."""

from __future__ import annotations

from itertools import combinations_with_replacement

from woodpile.rulebook.ho_hpai.shared.hand_rules import HandRules
from woodpile.rulebook.ho_hpai.shared.triplet_rules import FULL_DRAGON, KEYS, NAMES, VALUES, straight_of
from woodpile.words import mark, tr


def _own_pairs(rules: HandRules) -> list[str]:
    """A line for each triplet, with the user's own values for it and the triplets after it."""
    lines: dict[int, list[str]] = {}
    for first, second in combinations_with_replacement(
        filter(rules.scale.counted.__getitem__, KEYS.values()), 2
    ):
        if worth := rules.values.pairs.get(frozenset((first, second))):
            lines.setdefault(first, []).append(tr("{label}: {value}", label=tr(NAMES[second]), value=worth))
    return [
        tr("{triplet} with {others}.", triplet=tr(NAMES[first]), others=tr("; ").join(others))
        for first, others in lines.items()
    ]


def hand_values(rules: HandRules) -> tuple[list[str], list[list[object]]]:
    """The worth of two triplets, and a table of the straights that the pack can make.

    Of the lines, the first that fits a hand counts.
    """
    values, own = rules.values, _own_pairs(rules)
    usual = {
        mark("Two other dragons of one kind: {n}."): values.two_like_dragons,
        mark("One Full Dragon with another triplet: {n}."): values.one_full_dragon,
    }
    if frozenset([FULL_DRAGON]) not in values.pairs:
        usual = {mark("Two Full Dragons otherwise: {n}."): values.two_full_dragons} | usual
    lines = [
        tr("Two Full Dragons, all military: {n}.", n=rules.scale.military_dragons),
        *own,
        *[tr(text, n=worth) for text, worth in usual.items() if worth != values.plain],
        tr("Any other two triplets: {n}.", n=values.plain),
    ]
    straights = [value for value in VALUES if all(rules.copies[kind] for kind in straight_of(value))]
    table: list[list[object]] = [
        [tr("A straight of"), *straights],
        [tr("Is worth"), *[rules.scale.worth_of(straight_of(value)) for value in straights]],
    ]
    return lines, table
