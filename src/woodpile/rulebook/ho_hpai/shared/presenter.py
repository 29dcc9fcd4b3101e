"""What the tables of Ho-Hpai, Tok and Culin's game share."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import Final

from woodpile.engine.moves import Move
from woodpile.engine.pack import Kinds
from woodpile.engine.presenter import Group, Outs, Presenter, Zone, pieces_at
from woodpile.engine.sight import Sight
from woodpile.engine.state import NONE
from woodpile.engine.story import NO_SEAT, hand_of
from woodpile.rulebook.common.tiles import TILES
from woodpile.rulebook.ho_hpai.shared import winning_rules
from woodpile.rulebook.ho_hpai.shared.hand_rules import HandRules
from woodpile.rulebook.ho_hpai.shared.outs import completing
from woodpile.words import alternatives, mark, tr, trn

#: An example of each sort of triplet, and what makes it one.
_TRIPLETS: Final = [
    ("6-5 4-3 2-1", mark("Full Dragon: 1 2 3 4 5 6.")),
    ("6-5 6-4 5-4", mark("Big Dragon: 4 4 5 5 6 6.")),
    ("3-1 3-2 2-1", mark("Small Dragon: 1 1 2 2 3 3.")),
    ("6-3 6-2 3-2", mark("Two-Three-Kao: 2 2 3 3 6 6.")),
    ("1-1 1-1 4-1", mark("Five Sons: five values alike.")),
    ("2-2 2-2 1-1", mark("Coincidence: four alike, and two that add up to that value.")),
    ("1-1 2-2 2-1", mark("Split: three alike and three alike.")),
]


def hand_at(sight: Sight, seat: int) -> list[int]:
    return pieces_at(sight, hand_of(seat))


def _without(hand: list[int], kinds: Kinds) -> list[int]:
    rest = list(hand)
    for kind in kinds:
        rest.remove(kind)
    return rest


class HandPresenter(Presenter):
    shows_final_hands = True

    def __init__(self, rules: HandRules) -> None:
        super().__init__(rules)
        self._house: Final = rules
        self.scale: Final = rules.scale
        self.max_turns: Final = rules.max_turns

    def chart_note(self) -> str:
        return tr("No tile outranks another here: only the six values of a triplet count.")

    def turns_badge(self, sight: Sight) -> Zone:
        label = tr("Discards: {n} of {most}", n=sight.public["discards"], most=self.max_turns)
        return Zone("badge", "turns", NO_SEAT, label, tr("At that many, the deal is drawn."))

    def _triplets(self, hand: list[int]) -> list[tuple[int, int, int]]:
        threes = combinations(sorted(hand), 3)
        return [three for three in threes if self.scale.counted[winning_rules.sort_of(three)]]

    def _reach(self, hand: list[int], three: Kinds) -> int:
        """How many kinds would make a second triplet with two of the other tiles."""
        pairs = list(combinations(_without(hand, three), 2))
        return sum(
            any(self.scale.counted[winning_rules.sort_of(tuple(sorted((*pair, kind))))] for pair in pairs)
            for kind in range(TILES.size)
        )

    def arrange(self, sight: Sight, hand: list[int]) -> list[Group]:
        if len(hand) == 6 and self.scale.worth_of(hand):
            return self.scale.reading(hand)
        triplets = self._triplets(hand)
        if not triplets:
            return [Group(tr("No triplet yet"), tuple(hand))] if hand else []
        best = max(triplets, key=lambda three: self._reach(hand, three))
        return [winning_rules.named(best), Group(tr("Loose"), tuple(_without(hand, best)))]

    def outs(self, sight: Sight, hand: list[int]) -> list[Outs]:
        if len(hand) == 6:
            return [
                Outs(kind, completing(self._house, _without(hand, (kind,))))
                for kind in sorted(set(hand) - set(self.marks(sight, hand)))
            ]
        return [Outs(NONE, completing(self._house, hand))] if hand else []

    def risk(self, sight: Sight, verb: str) -> str:
        if verb == "win":
            return tr("Each of the others pays you {n}.", n=self.scale.worth_of(hand_at(sight, sight.seat)))
        return ""

    def reason(self, sight: Sight, move: Move, unseen: Sequence[int]) -> str:
        hand = hand_at(sight, sight.seat)
        if move.verb == "discard":
            return self._prospects(_without(hand, move.kinds), unseen)
        if move.verb == "draw":
            return self._prospects(hand, unseen)
        if move.verb != "take" or self.scale.worth_of([*hand, sight.public["last"]]):
            return ""
        fives = [
            [*_without(hand, (kind,)), sight.public["last"]] for kind in hand if kind != sight.public["last"]
        ]
        return tr(
            "With it and the right discard, the unseen tiles that would complete your hand go from {now} to "
            "{then}.",
            now=self._live(hand, unseen),
            then=max(self._live(five, unseen) for five in fives),
        )

    def _live(self, five: list[int], unseen: Sequence[int]) -> int:
        return sum(unseen[kind] for kind in completing(self._house, five))

    def _prospects(self, five: list[int], unseen: Sequence[int]) -> str:
        """How near five tiles are to winning."""
        if wanted := [kind for kind in completing(self._house, five) if unseen[kind]]:
            return trn(
                "One unseen tile would then complete your hand: {tiles}.",
                "{n} unseen tiles would then complete your hand: {tiles}.",
                self._live(five, unseen),
                tiles=alternatives(TILES.codes(wanted)),
            )
        if triplets := self._triplets(five):
            return tr(
                "You keep a triplet, {name}, but no unseen tile would complete your hand.",
                name=winning_rules.named(triplets[0]).label,
            )
        return trn(
            "You have no triplet then; one unseen tile would make one.",
            "You have no triplet then; {n} unseen tiles would make one.",
            sum(count for kind, count in enumerate(unseen) if self._triplets([*five, kind])),
        )

    def shed_prompt(self, sight: Sight) -> str:
        if any(move.verb == "win" for move in sight.legal):
            return tr("Your hand wins. Lay it down, or play on for a better one.")
        return tr("Discard a tile. Two triplets or a straight win.")

    def combinations(self) -> list[tuple[str, list[Group]]]:
        threes = [(TILES.kinds(codes), rule) for codes, rule in _TRIPLETS]
        lines = [
            (tr(rule), [winning_rules.named(k)])
            for k, rule in threes
            if self.scale.counted[winning_rules.sort_of(k)]
        ]
        straight = self.scale.reading(TILES.kinds("1-1 2-1 3-1 4-1 5-1 6-1"))
        return [*lines, (tr("A straight: one value with each of the six."), straight)]

    def verdict(self, sight: Sight, winner: int) -> str:
        return mark("Nobody won, and the deal is drawn.") if winner == NONE else mark("{who} won the deal.")

    def showdown(self, sight: Sight, winner: int) -> list[Group]:
        return [] if winner == NONE else self.scale.reading(hand_at(sight, winner))
