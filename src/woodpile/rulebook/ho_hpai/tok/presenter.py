"""The table and words of Tok."""

from __future__ import annotations

from woodpile.engine.presenter import Zone
from woodpile.engine.sight import Sight
from woodpile.engine.state import NONE
from woodpile.engine.story import NO_SEAT
from woodpile.rulebook.ho_hpai.classic.presenter import HoHpaiPresenter
from woodpile.rulebook.ho_hpai.shared.presenter import hand_at
from woodpile.rulebook.ho_hpai.shared.triplet_rules import FULL_DRAGON
from woodpile.rulebook.ho_hpai.tok.rules import FULL_DRAGON_VALUE, TRIPLET_VALUE
from woodpile.words import tr


class TokPresenter(HoHpaiPresenter):
    """Ho-Hpai's table with a pot, and with words on who would pay for a win."""

    def badges(self, sight: Sight) -> list[Zone]:
        label = tr("Pot: {n}", n=sight.public["pot"])
        hint = tr("It goes to a player who wins without taking a discard.")
        return [Zone("badge", "pot", NO_SEAT, label, hint, lit=True), *super().badges(sight)]

    def risk(self, sight: Sight, verb: str) -> str:
        if verb == "take" and self.taking_wins(sight):
            return tr("It completes your hand, but only its discarder pays, and the pot stays.")
        if verb == "win":
            worth = self.scale.worth_of(hand_at(sight, sight.seat))
            if sight.public["taken"] == NONE:
                return tr("You get {n} from each, and the pot of {pot}.", n=worth, pot=sight.public["pot"])
            return tr("The discarder alone pays you {n}; the pot stays.", n=worth)
        return super().risk(sight, verb)

    def why_worth(self, hand: list[int]) -> str:
        """Shows the sum, unless the hand has a value of its own."""
        groups, worth = self.scale.reading(hand), self.scale.worth_of(hand)
        if len(groups) == 2:
            one, other = (
                FULL_DRAGON_VALUE if FULL_DRAGON in self.scale.sorts_of(group.kinds) else TRIPLET_VALUE
                for group in groups
            )
            if one + other == worth:
                return tr(
                    "{first} counts {one} and {second} {other}, so the hand is worth {n}.",
                    first=groups[0].label,
                    one=one,
                    second=groups[1].label,
                    other=other,
                    n=worth,
                )
        return super().why_worth(hand)
