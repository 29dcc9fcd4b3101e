"""The table and words of Nau Tin Kau."""

from __future__ import annotations

from woodpile.engine.presenter import Group, Zone, pieces_at
from woodpile.engine.sight import Sight
from woodpile.engine.state import NONE
from woodpile.engine.story import won_by
from woodpile.engine.trick.presenter import ContestPresenter
from woodpile.words import mark, tr, trn


class NauPresenter(ContestPresenter):
    """Shows the stock, and each player's tiles with their red pips."""

    def pile(self, sight: Sight, seat: int) -> Zone:
        return Zone(
            "row", won_by(seat), seat, trn("{n} red pip", "{n} red pips", sight.public[f"reds{seat}"])
        )

    def stock_label(self, count: int) -> str:
        return tr("Stock: {n}", n=count)

    def prompt(self, sight: Sight) -> str:
        if sight.public["size"] == 0:
            return tr("Draw a tile to lead.")
        return tr("Draw. Only a higher tile of its suit beats {best}.", best=self.best(sight))

    def verdict(self, sight: Sight, winner: int) -> str:
        return mark("The red pips are level.") if winner == NONE else mark("{who} won more red pips.")

    def explanation(self, sight: Sight, winner: int) -> str:
        most, fewest = sorted((sight.public["reds0"], sight.public["reds1"]), reverse=True)
        return tr("The stock ran out, with the red pips at {most} to {fewest}.", most=most, fewest=fewest)

    def showdown(self, sight: Sight, winner: int) -> list[Group]:
        won = [] if winner == NONE else pieces_at(sight, won_by(winner))
        return [Group(tr("The tiles that were won"), tuple(self.rules.pack.ranked(won)))] if won else []
