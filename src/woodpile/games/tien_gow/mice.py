"""The definition and table of Moving Mice."""

from __future__ import annotations

from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.options import Number
from woodpile.engine.presenter import Zone
from woodpile.engine.sight import Sight
from woodpile.engine.state import NONE
from woodpile.engine.story import NO_SEAT, won_by
from woodpile.engine.trick_presenter import TrickPresenter
from woodpile.games.common.families import TIEN_GOW
from woodpile.games.common.sources import CELKO_KAM, FOLK_ARTICLE, NAVPIL, NAVPIL_NOTES
from woodpile.games.tien_gow import cribs
from woodpile.games.tien_gow.classic import MIXED
from woodpile.games.tien_gow.mice_rules import MiceRules
from woodpile.games.tien_gow.observers import MiceObserver
from woodpile.games.tien_gow.presenter import Sorts, classic_combinations
from woodpile.words import mark, tr


class MicePresenter(TrickPresenter):
    def __init__(self, rules: MiceRules) -> None:
        super().__init__(rules)
        self.house: Final = rules

    def zones(self, sight: Sight) -> list[Zone]:
        label = tr("Round {n} of {most}", n=sight.public["round"], most=self.house.max_rounds)
        hint = tr("After the last round the game is drawn.")
        return [*super().zones(sight), Zone("badge", "round", NO_SEAT, label, hint, lit=True)]

    def pile(self, sight: Sight, seat: int) -> Zone:
        label = tr("Pile of {n}", n=sight.public[f"pile{seat}"])
        return Zone(
            "row", won_by(seat), seat, label, tr("The oldest tiles, on the left, are picked up first.")
        )

    def stock_label(self, count: int) -> str:
        return tr("For round 2")

    def lead_prompt(self, sight: Sight) -> str:
        return tr("Your lead. What you win goes to your pile, and makes your later hands.")

    def combinations(self) -> Sorts:
        return classic_combinations(self, self.house.mixed)

    def verdict(self, sight: Sight, winner: int) -> str:
        if winner == NONE:
            return mark("The last round is over, and the game is drawn.")
        return mark("{who} won every tile.")


GAMES: Final = [
    Definition(
        name="moving-mice",
        title=mark("Moving Mice"),
        native="老鼠搬家",
        family=TIEN_GOW,
        difficulty=2,
        country=mark("China"),
        summary=mark(
            "Tien Gow for two. The tiles that you win come back as your hand, until one player has all."
        ),
        showcase="3-1 3-1 4-1",
        options=[
            Number(
                "max_rounds",
                100,
                mark("Most rounds"),
                mark("The round after which the game is drawn."),
                (),
                2,
                1000,
            ),
            MIXED,
        ],
        sources=[FOLK_ARTICLE, NAVPIL_NOTES, CELKO_KAM, NAVPIL],
        build=lambda options: MicePresenter(MiceRules(options)),
        observer=MiceObserver,
        crib=cribs.mice,
        match_length=1,
    )
]
