"""The table and words of Ho-Hpai and Tok."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from woodpile.engine.presenter import Offer, Zone
from woodpile.engine.sight import Sight
from woodpile.engine.state import NONE
from woodpile.engine.story import NO_SEAT, STOCK
from woodpile.rulebook.common.tiles import TILES
from woodpile.rulebook.ho_hpai.classic.rules import DISCARDS, LAST, HoHpaiRules
from woodpile.rulebook.ho_hpai.shared.presenter import HandPresenter, hand_at
from woodpile.words import tr


class HoHpaiPresenter(HandPresenter):
    def __init__(self, rules: HoHpaiRules) -> None:
        super().__init__(rules)
        self.house: Final = rules

    def zones(self, sight: Sight) -> list[Zone]:
        zones = [
            *super().zones(sight),
            Zone("pile", STOCK, NO_SEAT, tr("Stock: {n}", n=sight.public["stock"]), depth=2),
            Zone("row", LAST, NO_SEAT, tr("Last discard"), tr("The next player may take it."), lit=True),
            Zone("row", DISCARDS, NO_SEAT, tr("Earlier discards")),
        ]
        if self.house.has_pot:
            hint = tr("It goes to a player who wins without taking a discard.")
            zones.append(Zone("badge", "pot", NO_SEAT, tr("Pot: {n}", n=sight.public["pot"]), hint, lit=True))
        return [*zones, self.turns_badge(sight)] if self.max_turns - sight.public["discards"] <= 40 else zones

    def prompt(self, sight: Sight) -> str:
        if not sight.public["fetching"]:
            return self.shed_prompt(sight)
        if sight.public["stock"]:
            return tr("Take the last discard, or draw from the stock.")
        return tr("The stock is empty. Take the discard, or pass and end the deal.")

    def risk(self, sight: Sight, verb: str) -> str:
        if verb == "pass":
            return tr("The deal is drawn.")
        if verb == "take":
            wins = self.scale.worth_of([*hand_at(sight, sight.seat), sight.public["last"]])
            if wins and self.house.has_pot:
                return tr("It completes your hand, but only its discarder pays, and the pot stays.")
            return tr("It completes your hand.") if wins else tr("You must keep it for this turn.")
        if verb == "win" and self.house.has_pot:
            n, pot = self.scale.worth_of(hand_at(sight, sight.seat)), sight.public["pot"]
            if sight.public["taken"] == NONE:
                return tr("You get {n} from each, and the pot of {pot}.", n=n, pot=pot)
            return tr("The discarder alone pays you {n}; the pot stays.", n=n)
        return super().risk(sight, verb)

    def offers(self, sight: Sight) -> list[Offer]:
        label = tr("Take {piece}", piece=TILES.name(sight.public["last"]))
        return [
            replace(offer, label=label) if offer.verb == "take" else offer for offer in super().offers(sight)
        ]

    def marks(self, sight: Sight, hand: list[int]) -> dict[int, str]:
        holding = sight.turn == sight.seat and not sight.public["fetching"] and sight.public["taken"] != NONE
        return {sight.public["taken"]: tr("taken")} if holding else {}
