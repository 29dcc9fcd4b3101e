"""The definition and table of the village game of Tien Gow."""

from __future__ import annotations

from typing import Final

from woodpile.engine.definition import Definition
from woodpile.engine.options import Choice, Number, Switch, Value
from woodpile.engine.presenter import Zone
from woodpile.engine.sight import Sight
from woodpile.engine.state import NONE
from woodpile.engine.trick_presenter import TrickPresenter
from woodpile.games.common.families import TIEN_GOW
from woodpile.games.common.options import players
from woodpile.games.common.sources import CELKO_KAM, FOLK_ARTICLE, NAVPIL
from woodpile.games.tien_gow import cribs
from woodpile.games.tien_gow.folk_rules import FolkRules
from woodpile.games.tien_gow.observers import FolkObserver
from woodpile.games.tien_gow.presenter import Sorts, classic_combinations
from woodpile.games.tien_gow.scoring import FolkScorer
from woodpile.words import mark, tr

_SCORING: Final[dict[Value, str]] = {
    "last-trick": mark("The last trick wins 1 from each."),
    "most-tricks": mark("The most tricks win 1 from each."),
    "points": mark("Each trick is a point and the last is 5; all settle their differences."),
    "classic": mark("The payments of Tien Gow, doubled for the dealer."),
}


class FolkPresenter(TrickPresenter):
    def __init__(self, rules: FolkRules) -> None:
        super().__init__(rules)
        self.house: Final = rules

    def zones(self, sight: Sight) -> list[Zone]:
        zones = super().zones(sight)
        for seat in range(self.rules.seats):
            if not sight.public["dealt_in"] >> seat & 1:
                zones.append(Zone("badge", "resting", seat, tr("Resting"), tr("Sits this deal out.")))
            elif not self.takes_part(sight, seat):
                zones.append(Zone("badge", "out", seat, tr("Out"), tr("Did not bid, and takes no part.")))
        return zones

    def prompt(self, sight: Sight) -> str:
        return (
            tr("Are you in? The bids are shown together.")
            if sight.public["bidding"]
            else super().prompt(sight)
        )

    def lead_prompt(self, sight: Sight) -> str:
        prompt = f"{tr('Your lead.')} {tr(_SCORING[self.house.scoring])}"
        if self.house.bidding and self.house.bid_stake > 1:
            return f"{prompt} {tr('The bids multiply that by {n}.', n=self.house.bid_stake)}"
        return prompt

    def risk(self, sight: Sight, verb: str) -> str:
        if verb == "in":
            return tr(
                "Alone you win 1 from each; against others, payments count ×{n}.", n=self.house.bid_stake
            )
        if verb == "out":
            if self.house.pass_fee:
                return tr("You pay the winner 1.")
            return tr("You pay a lone bidder 1, and otherwise nothing.")
        return ""

    def combinations(self) -> Sorts:
        runs = [(tr("The Big Run beats the Small Run."), self.examples("6-6 4-4 5-5", "1-1 3-3 2-2"))]
        return classic_combinations(self, self.house.mixed) + (runs if self.house.runs else [])

    def verdict(self, sight: Sight, winner: int) -> str:
        if winner == NONE:
            return mark("Nobody bid, so the deal is void.")
        if sight.public["left"] > 0:
            return mark("{who} won as the only bidder.")
        if self.house.scoring == "most-tricks":
            return mark("{who} won with the most tricks.")
        return mark("{who} won the last trick, and the deal.")


GAMES: Final = [
    Definition(
        name="folk-tien-gow",
        title=mark("Folk Tien Gow"),
        native="天九",
        family=TIEN_GOW,
        difficulty=1,
        country=mark("China"),
        summary=mark("The village game: a shorter pack, two runs, plain payments, and bidding if you like."),
        showcase="6-6 4-4 5-5",
        options=[
            Choice(
                "pack",
                "nines",
                mark("Pack"),
                mark("Which tiles are used."),
                (FOLK_ARTICLE,),
                {
                    "nines": mark("The civil tiles and the Nines."),
                    "supreme": mark("The civil tiles and the Supreme."),
                    "both": mark("The civil tiles without Red Mallet Six, the Nines and the Supreme."),
                    "thirty": mark("All but the Supreme, with military pairs and mixed plays."),
                },
            ),
            players(3, 3, 4, (FOLK_ARTICLE,)),
            Switch(
                "resting",
                False,
                mark("Resting"),
                mark("Of four players, one sits out each deal in turn."),
                (FOLK_ARTICLE,),
            ),
            Choice(
                "runs",
                "auto",
                mark("Runs"),
                mark("Whether the two runs may be played."),
                (FOLK_ARTICLE,),
                {
                    "auto": mark("With 24 tiles, but not with 30."),
                    True: mark("Always."),
                    False: mark("Never."),
                },
            ),
            Switch(
                "bidding", False, mark("Bidding"), mark("Only those who bid play the deal."), (FOLK_ARTICLE,)
            ),
            Number(
                "bid_stake",
                2,
                mark("Stake of a bid"),
                mark("What multiplies the payments among bidders."),
                (),
                1,
                10,
            ),
            Number(
                "pass_fee",
                0,
                mark("Fee for staying out"),
                mark("What those who stay out pay the winner."),
                (),
                0,
                1,
            ),
            Choice(
                "scoring",
                "last-trick",
                mark("Scoring"),
                mark("How the deal is paid."),
                (FOLK_ARTICLE,),
                _SCORING,
            ),
        ],
        sources=[FOLK_ARTICLE, CELKO_KAM, NAVPIL],
        build=lambda options: FolkPresenter(FolkRules(options)),
        observer=FolkObserver,
        scorer=FolkScorer,
        crib=cribs.folk,
    )
]
