"""The definition and table of Nau Tin Kau."""

from __future__ import annotations

from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.options import Switch
from woodpile.engine.presenter import Zone
from woodpile.engine.sight import Sight
from woodpile.engine.state import NONE
from woodpile.engine.story import won_by
from woodpile.engine.trick_presenter import ContestPresenter
from woodpile.games.common.families import TIEN_GOW
from woodpile.games.common.sources import FOLK_ARTICLE
from woodpile.games.tien_gow import cribs
from woodpile.games.tien_gow.nau_rules import NauRules
from woodpile.games.tien_gow.observers import NauObserver
from woodpile.words import mark, tr, trn


class NauPresenter(ContestPresenter):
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


GAMES: Final = [
    Definition(
        name="nau-tin-kau",
        title=mark("Nau Tin Kau"),
        native="扭天九",
        family=TIEN_GOW,
        difficulty=1,
        country=mark("China"),
        summary=mark("Pure luck for two: turn up tiles, take the tricks, and count the red pips."),
        showcase="4-4 1-1 4-1",
        options=[
            Switch("red_double_six", True, mark("Red Heaven"), mark("The six red pips of Heaven count."), ())
        ],
        sources=[FOLK_ARTICLE],
        build=lambda options: NauPresenter(NauRules(options)),
        observer=NauObserver,
        crib=cribs.nau,
        match_length=3,
    )
]
