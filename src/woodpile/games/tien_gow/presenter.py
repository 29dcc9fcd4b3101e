"""The table and words of Tien Gow."""

from __future__ import annotations

from typing import Final

from woodpile.engine.plays import Ladder
from woodpile.engine.presenter import Group, Zone
from woodpile.engine.sight import Sight
from woodpile.engine.state import NONE
from woodpile.engine.trick_presenter import TrickPresenter
from woodpile.games.tien_gow.plays import MILITARY_PAIRS, MIXED, SUPREME_ALONE, TABLE
from woodpile.games.tien_gow.rules import TienGowRules
from woodpile.words import mark, tr


def _members(ladder: Ladder) -> list[Group]:
    return [Group(TABLE.describe(play.kinds), play.kinds) for play in TABLE.plays if play.ladder is ladder]


class TienGowPresenter(TrickPresenter):
    def __init__(self, rules: TienGowRules) -> None:
        super().__init__(rules)
        self.house: Final = rules

    def dealer_badge(self, sight: Sight) -> Zone:
        factor, winning = sight.public["factor"], sight.public["winning_factor"]
        label = tr("Banker ×{factor}", factor=factor)
        hint = tr(
            "The banker leads first. Payments to or from the banker count {factor} times.", factor=factor
        )
        if factor == 1:
            label, hint = tr("Banker"), tr("The banker leads first.")
        elif winning != factor:
            label = tr("Banker ×{factor}, ×{winning} to win", factor=factor, winning=winning)
            hint += " " + tr("A banker who wins this deal is paid {factor} times.", factor=winning)
        return Zone("badge", "dealer", sight.dealer, label, hint, lit=True)

    def prompt(self, sight: Sight) -> str:
        if sight.public["barred"]:
            return tr("Early death: with no trick so far, you may not win the last tile. Put it down.")
        prompt = super().prompt(sight)
        if (
            sight.public["best"] != NONE
            and sight.public["owed"] + sight.public["downed"] == sight.public["left"]
        ):
            return tr("The last trick wins the deal. {prompt}", prompt=prompt)
        return prompt

    def lead_prompt(self, sight: Sight) -> str:
        if any(len(move.kinds) > 1 for move in sight.legal):
            return tr("Your lead: one tile or a combination. The last trick wins the deal.")
        return tr("Your lead: any tile. The last trick wins the deal.")

    def combinations(self) -> list[tuple[str, list[Group]]]:
        sorts = [
            (tr("Pairs: two identical civil tiles, or two equal military tiles."), _members(MILITARY_PAIRS)),
            (tr(SUPREME_ALONE.rule), _members(SUPREME_ALONE)),
        ]
        if self.house.mixed:
            families = [Group(TABLE.pack.names(g.kinds[1:3]), g.kinds) for g in _members(MIXED[2, 2])]
            sorts.append((tr("Mixed: two to four tiles of one family, from both suits."), families))
        return sorts

    def verdict(self, sight: Sight, winner: int) -> str:
        if sight.public["left"] > 0:
            return mark("{who} won the deal with one red pip.")
        return mark("{who} won the last trick, and the deal.")
