"""The table of a game that has no presenter of its own."""

from __future__ import annotations

from woodpile.engine.plays import PLAY
from woodpile.engine.presenter import Presenter, Zone
from woodpile.engine.sight import Sight
from woodpile.engine.state import Rules
from woodpile.engine.story import NO_SEAT, STOCK, played_by, won_by
from woodpile.engine.trick.presenter import TrickPresenter
from woodpile.engine.trick.state import TrickRules
from woodpile.words import capital, tr


def _with_other_places(zones: list[Zone], sight: Sight) -> list[Zone]:
    """`zones`, and one in the middle of the table for each place of the story that they leave out."""
    shown = {zone.name for zone in zones}
    return zones + [
        Zone("pile", name, NO_SEAT, tr("Stock: {n}", n=len(pieces)), depth=4)
        if name == STOCK
        else Zone("row", name, NO_SEAT, capital(name))
        for name, pieces in sight.places().items()
        if pieces and name not in shown
    ]


class PlainPresenter(Presenter):
    """Shows every place that the game's events name, so it suits any game. Extend it to add words."""

    def zones(self, sight: Sight) -> list[Zone]:
        zones, places = super().zones(sight), sight.places()
        has_plays = PLAY.word in self.rules.book.verbs
        for seat in range(self.rules.seats):
            if has_plays or played_by(seat) in places:
                zones.append(Zone("trick", played_by(seat), seat, lit=sight.public.get("holder") == seat))
            if has_plays or won_by(seat) in places:
                zones.append(Zone("pile", won_by(seat), seat, self.pile_label(sight, seat), depth=4))
        return _with_other_places(zones, sight)

    def pile_label(self, sight: Sight, seat: int) -> str:
        """The caption of what a seat has won."""
        return tr("{n} won", n=len(sight.places().get(won_by(seat), [])))


class _PlainTrickPresenter(TrickPresenter):
    def zones(self, sight: Sight) -> list[Zone]:
        return _with_other_places(super().zones(sight), sight)


def plain_presenter(rules: Rules) -> Presenter:
    return _PlainTrickPresenter(rules) if isinstance(rules, TrickRules) else PlainPresenter(rules)
