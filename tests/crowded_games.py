"""Two small games for up to eight seats: one of tricks, and one in which each seat lays out a row."""

import os
from pathlib import Path

from woodpile.engine.definition import Definition
from woodpile.engine.ledger import Reason
from woodpile.engine.plays import PlayTable
from woodpile.engine.presenter import Presenter, Zone
from woodpile.engine.state import Rules, State
from woodpile.engine.story import EVERYONE, NO_SEAT, STOCK, hand_of, won_by
from woodpile.engine.trick.presenter import TrickPresenter
from woodpile.engine.trick.state import TrickRules, TrickState
from woodpile.rulebook.common.cards import three_suits
from woodpile.rulebook.common.options import players
from woodpile.rulebook.tien_gow.shared.plays import table_with

HAND = 4
PLAYERS = players(8, 2, 8, ())
LOST = Reason("for losing")


class TricksState(TrickState):
    """Each other seat pays a chip to the winner of the last trick."""

    def settle(self):
        self.ledger.collect(self.holder, self.everyone(), 1, LOST)
        self.finish(self.holder)


class TricksRules(TrickRules):
    def __init__(self, options):
        super().__init__(TILE_PLAYS, [HAND] * options["players"])

    def new_state(self, told):
        return TricksState(self, told)


class RowsState(State):
    """In turn, each seat lays a card face up. Each other seat pays a chip to the one that lays the last."""

    def open(self):
        pass

    def offer(self):
        self.offer_plays(self.rules.allowed, 0)

    def apply(self, number):
        seat, move = self.turn, self.spell(number)
        self.hands.remove(seat, move.kinds[0])
        places = {"source": hand_of(seat), "target": won_by(seat)}
        self.tell.transfer(seat, move.kinds, "{who} laid {pieces}.", **places, audience=EVERYONE, move=move)
        self.turn = self.after(seat)
        if not self.hands.held(self.turn):
            self.ledger.collect(seat, self.everyone(), 1, LOST)
            self.finish(seat)


class RowsRules(Rules):
    def __init__(self, options):
        super().__init__(CARD_PLAYS, [HAND] * options["players"])

    def new_state(self, told):
        return RowsState(self, told)


class RowsPresenter(Presenter):
    def zones(self, sight):
        rows = [Zone("row", won_by(seat), seat, "Laid") for seat in range(self.rules.seats)]
        return [*super().zones(sight), *rows, Zone("pile", STOCK, NO_SEAT, "Stock", depth=4)]


TILE_PLAYS = table_with([])
CARD_PLAYS = PlayTable(three_suits(2))

TRICKS = Definition(
    name="crowded-tricks",
    title="Crowded Tricks",
    pack=TILE_PLAYS.pack,
    options=[PLAYERS],
    rules=TricksRules,
    presenter=TrickPresenter,
)
ROWS = Definition(
    name="crowded-rows",
    title="Crowded Rows",
    pack=CARD_PLAYS.pack,
    options=[PLAYERS],
    rules=RowsRules,
    presenter=RowsPresenter,
)


def installed(folder):
    """Declares both games in `folder` as a package would. Returns the environment of a process with them."""
    package = folder / "crowded_games-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: crowded-games\nVersion: 1\n")
    (package / "entry_points.txt").write_text(
        f"[woodpile.games]\n{TRICKS.name} = {__name__}:TRICKS\n{ROWS.name} = {__name__}:ROWS\n"
    )
    paths = [folder, Path(__file__).parent.parent, *filter(None, [os.environ.get("PYTHONPATH")])]
    return os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths))}
