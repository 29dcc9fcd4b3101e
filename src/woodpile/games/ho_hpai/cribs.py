"""Ho-Hpai, Culin's game and Tok in brief."""

from __future__ import annotations

from typing import Final

from woodpile.engine.scoring import Crib
from woodpile.games.common.tiles import TILES
from woodpile.games.ho_hpai.culin_rules import CulinRules
from woodpile.games.ho_hpai.hand_rules import HandRules
from woodpile.games.ho_hpai.rules import HoHpaiRules
from woodpile.words import mark, tr

#: A hand of each sort that a scale may tell apart, from which its worth is found.
_HANDS: Final = [
    (mark("Two Full Dragons, all military: {n}."), "6-3 5-4 2-1 6-2 5-3 4-1"),
    (mark("Two Full Dragons otherwise: {n}."), "6-5 4-3 2-1 6-4 5-2 3-1"),
    (mark("Two other dragons of one kind: {n}."), "6-6 5-5 4-4 6-6 5-5 4-4"),
    (mark("One Full Dragon with another triplet: {n}."), "6-5 4-3 2-1 6-6 5-5 4-4"),
]
_PLAIN: Final = "6-6 5-5 4-4 3-3 2-2 1-1"


def _values(rules: HandRules) -> tuple[list[str], list[list[object]]]:
    """The worth of two triplets, and a table of the straights that the pack can make."""

    def worth(codes: str) -> int:
        return rules.scale.worth_of(TILES.kinds(codes))

    plain = worth(_PLAIN)
    lines = [tr(text, n=worth(codes)) for text, codes in _HANDS if worth(codes) != plain]
    straights = {
        value: " ".join(f"{max(value, other)}-{min(value, other)}" for other in range(1, 7))
        for value in range(1, 7)
        if rules.copies[TILES.kind(f"{value}-{value}")]
    }
    table: list[list[object]] = [
        [tr("A straight of"), *straights],
        [tr("Is worth"), *map(worth, straights.values())],
    ]
    return [*lines, tr("Any other two triplets: {n}.", n=plain)], table


def ho_hpai(rules: HoHpaiRules) -> Crib:
    play = [
        tr("The dealer gets six tiles and the others five. The dealer wins at once, or discards face up."),
        tr("In turn, take the last discard or draw from the stock. Then win, or discard."),
        tr("A kind of tile that you took may not be discarded in the same turn."),
        tr("A winning hand is two triplets, or a straight."),
        tr("When the stock runs out, the discards become a new one.")
        if rules.reshuffle
        else tr("With the stock empty, take the discard, or pass and end the deal drawn."),
    ]
    pay = [tr("Each other player pays the winner what the hand is worth.")]
    if rules.has_pot:
        pay = [
            tr("Each player puts {n} in the pot at every deal.", n=rules.ante),
            tr(
                "A win on a discard is paid by its discarder alone. Any other win is paid by each, and "
                "takes the pot."
            ),
        ]
    values, table = _values(rules)
    return Crib(play, pay + values, table)


def culin(rules: CulinRules) -> Crib:
    play = [tr("Deal six tiles each, and lay the rest face down in a row.")]
    if rules.eye:
        play.append(tr("Set the row’s first tile aside face up, as the eye."))
    play += [
        tr("In turn, put a tile face down at the row’s far end, and take the one at its near end."),
        tr("A winning hand is two triplets, or a straight."),
        tr("The deal is drawn after {n} discards.", n=rules.max_turns),
    ]
    values, table = _values(rules)
    return Crib(play, [tr("Each other player pays the winner what the hand is worth."), *values], table)
