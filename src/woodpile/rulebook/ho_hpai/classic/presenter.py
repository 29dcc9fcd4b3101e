"""The table and words of Ho-Hpai."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from woodpile.engine.moves import Move
from woodpile.engine.presenter import Offer, Zone
from woodpile.engine.sight import Sight
from woodpile.engine.state import NONE
from woodpile.engine.story import NO_SEAT, STOCK
from woodpile.rulebook.common.tiles import TILES
from woodpile.rulebook.ho_hpai.classic.rules import DISCARDS, LAST
from woodpile.rulebook.ho_hpai.shared.presenter import HandPresenter, hand_at, without
from woodpile.words import tr

#: The limit on discards is shown once no more than so many are left.
_NEAR_LIMIT: Final = 40


class HoHpaiPresenter(HandPresenter):
    """Shows the stock and the open discards, and explains the choice between them."""

    def zones(self, sight: Sight) -> list[Zone]:
        return [
            *super().zones(sight),
            Zone("pile", STOCK, NO_SEAT, tr("Stock: {n}", n=sight.public["stock"]), depth=2),
            Zone("row", LAST, NO_SEAT, tr("Last discard"), tr("The next player may take it."), lit=True),
            Zone("row", DISCARDS, NO_SEAT, tr("Earlier discards")),
            *self.badges(sight),
        ]

    def badges(self, sight: Sight) -> list[Zone]:
        """The badges in the middle of the table."""
        return [self.turns_badge(sight)] if self.max_turns - sight.public["discards"] <= _NEAR_LIMIT else []

    def prompt(self, sight: Sight) -> str:
        if not sight.public["fetching"]:
            return self.discard_prompt(sight)
        if sight.public["stock"]:
            return tr("Take the last discard, or draw from the stock.")
        return tr("The stock is empty. Take the discard, or pass and end the deal.")

    def taking_wins(self, sight: Sight) -> bool:
        """Whether the last discard completes the seat's hand."""
        return self.scale.worth_of([*hand_at(sight, sight.seat), sight.public["last"]]) > 0

    def risk(self, sight: Sight, verb: str) -> str:
        if verb == "pass":
            return tr("The deal is drawn.")
        if verb == "take" and self.taking_wins(sight):
            return tr("It completes your hand.")
        if verb == "take":
            return tr("You must keep it for this turn.")
        return super().risk(sight, verb)

    def reason(self, sight: Sight, move: Move, unseen: Sequence[int]) -> str:
        hand, last = hand_at(sight, sight.seat), sight.public["last"]
        if move.verb == "draw":
            return self.prospects(hand, unseen)
        if move.verb != "take" or self.taking_wins(sight):
            return super().reason(sight, move, unseen)
        fives = [[*without(hand, (kind,)), last] for kind in hand if kind != last]
        return tr(
            "With it and the right discard, the unseen tiles that would complete your hand go from {now} to "
            "{then}.",
            now=self.unseen_outs(hand, unseen),
            then=max(self.unseen_outs(five, unseen) for five in fives),
        )

    def offers(self, sight: Sight) -> list[Offer]:
        label = tr("Take {piece}", piece=TILES.name(sight.public["last"]))
        return [
            replace(offer, label=label) if offer.verb == "take" else offer for offer in super().offers(sight)
        ]

    def marks(self, sight: Sight, hand: list[int]) -> dict[int, str]:
        holding = sight.turn == sight.seat and not sight.public["fetching"] and sight.public["taken"] != NONE
        return {sight.public["taken"]: tr("taken")} if holding else {}
