"""The values of the winning hands, for the printed sheets."""

from __future__ import annotations

from typing import Final

from woodpile.rulebook.common.tiles import TILES
from woodpile.rulebook.ho_hpai.shared.hand_rules import HandRules
from woodpile.rulebook.ho_hpai.shared.triplet_rules import VALUES, straight_of
from woodpile.words import mark, tr

#: A hand of each sort that a scale may tell apart, from which its worth is found.
_HANDS: Final = [
    (mark("Two Full Dragons, all military: {n}."), "6-3 5-4 2-1 6-2 5-3 4-1"),
    (mark("Two Full Dragons otherwise: {n}."), "6-5 4-3 2-1 6-4 5-2 3-1"),
    (mark("Two other dragons of one kind: {n}."), "6-6 5-5 4-4 6-6 5-5 4-4"),
    (mark("One Full Dragon with another triplet: {n}."), "6-5 4-3 2-1 6-6 5-5 4-4"),
]
#: A hand that is none of those: a Big Dragon and a Small Dragon.
_PLAIN: Final = "6-6 5-5 4-4 3-3 2-2 1-1"


def hand_values(rules: HandRules) -> tuple[list[str], list[list[object]]]:
    """The worth of two triplets, and a table of the straights that the pack can make."""

    def worth(codes: str) -> int:
        return rules.scale.worth_of(TILES.kinds(codes))

    plain = worth(_PLAIN)
    lines = [tr(text, n=worth(codes)) for text, codes in _HANDS if worth(codes) != plain]
    straights = [value for value in VALUES if all(rules.copies[kind] for kind in straight_of(value))]
    table: list[list[object]] = [
        [tr("A straight of"), *straights],
        [tr("Is worth"), *[rules.scale.worth_of(straight_of(value)) for value in straights]],
    ]
    return [*lines, tr("Any other two triplets: {n}.", n=plain)], table
