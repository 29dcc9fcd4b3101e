"""The table of a game of tricks."""

from __future__ import annotations

from typing import Final

from woodpile.engine import bits
from woodpile.engine.pack import Kinds
from woodpile.engine.plays import PLAY
from woodpile.engine.presenter import Group, Offer, Presenter, Zone
from woodpile.engine.sight import Sight
from woodpile.engine.state import NONE
from woodpile.engine.story import places_after
from woodpile.engine.trick import DOWN, TrickRules, played_by, won_by
from woodpile.words import tr, trn


class TrickPresenter(Presenter):
    def __init__(self, rules: TrickRules) -> None:
        super().__init__(rules)
        self.leads: Final = [play for play in range(len(rules.table.plays)) if bits.has(rules.leads, 0, play)]

    def zones(self, sight: Sight) -> list[Zone]:
        zones = super().zones(sight)
        places = places_after(sight.events)
        for seat in range(int(self.rules.seats)):
            holds = sight.public["best"] != NONE and sight.public["holder"] == seat
            tricks = trn("{n} trick", "{n} tricks", sight.public[f"tricks{seat}"])
            face_up = tuple(kind for kind, down in places.get(played_by(seat), []) if not down)
            zones.append(Zone("row", played_by(seat), seat, self.rules.table.describe(face_up), lit=holds))
            zones.append(Zone("pile", won_by(seat), seat, tricks, depth=self.rules.seats))
        return zones

    def prompt(self, sight: Sight) -> str:
        if sight.public["best"] == NONE:
            return self.lead_prompt(sight)
        owed = sight.public["owed"]
        if sight.public["downed"]:
            return trn("Put down one more.", "Put down {n} more.", owed)
        best = self.rules.table.describe(self.rules.table.plays[sight.public["best"]].kinds)
        if self.lifted(sight):
            return trn(
                "Beat {best}, or put one face down.", "Beat {best}, or put {n} face down.", owed, best=best
            )
        return trn(
            "You cannot beat {best}. Put one face down.",
            "You cannot beat {best}. Put {n} face down.",
            owed,
            best=best,
        )

    def lead_prompt(self, sight: Sight) -> str:
        if any(len(move.kinds) > 1 for move in sight.legal):
            return tr("Your lead: play one piece or a combination.")
        return tr("Your lead.")

    def offers(self, sight: Sight) -> list[Offer]:
        offers = super().offers(sight)
        for index, offer in enumerate(offers):
            if offer.verb == DOWN.word:
                offers[index] = Offer(DOWN.word, offer.label, sight.public["owed"])
            elif offer.verb == PLAY.word:
                offers[index] = Offer(
                    PLAY.word, tr("Lead") if sight.public["best"] == NONE else tr("Beat it")
                )
        return offers

    def lifted(self, sight: Sight) -> list[int]:
        if sight.public["best"] == NONE:
            return []
        return sorted({kind for move in sight.legal if move.verb == PLAY.word for kind in move.kinds})

    def notes(self, sight: Sight, hand: list[int]) -> list[Group]:
        return self.plays_within(hand, self.leads)

    def recall(self, sight: Sight) -> list[tuple[int, Kinds, str]]:
        last: list[tuple[int, Kinds, str]] = []
        pieces: dict[int, Kinds] = {}
        sides: dict[int, str] = {}
        for event in sight.events:
            if event.kind == "trick":
                sides[event.seat] = "won"
                last = [(seat, kinds, sides[seat]) for seat, kinds in pieces.items()]
                pieces = {}
            elif event.target == played_by(event.seat):
                pieces[event.seat] = pieces.get(event.seat, ()) + event.kinds
                sides[event.seat] = "down" if event.kind == "down" else "up"
        return last
