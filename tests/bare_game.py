"""An outside game with only a pack, rules and a title, whose words all look like markup."""

import os
from pathlib import Path

from woodpile import authoring as wp

ROOT = Path(__file__).parent.parent
TITLE = '<b>High</b> & *Low* | "Card"'
NAME = "b-high-b-low-card"
NAMES = {"Joker": "<i>Joker</i>", "A": "*Ace* | [one](x)", "K": "King &amp; Co", "10h": "`10h`", "Q": "Queen"}
PACK = wp.Pack([wp.Piece(code, name, copies=3) for code, name in NAMES.items()])
TABLE = wp.PlayTable(PACK)
TRICK = wp.Reason("for a <u>trick</u> | *won*")


class HighCardRules(wp.Rules):
    """Each player in turn plays any card. The highest takes a chip from each of the others."""

    def __init__(self, options):
        super().__init__(TABLE, sizes=[3] * int(options.get("players", 3)))

    def new_state(self, told):
        return HighCardState(self, told)


class HighCardState(wp.State):
    def open(self):
        self.trick = []

    def offer(self):
        self.offer_each(TABLE.book.first("play"))

    def apply(self, move):
        seat, played = self.turn, self.spell(move)
        self.hands.remove(seat, played.kinds[0])
        self.tell.play(seat, played, "{who} played {pieces}.", audience=wp.EVERYONE)
        self.trick.append((played.kinds[0], len(self.trick), seat))
        self.turn = self.after(seat)
        if len(self.trick) < self.seats:
            return
        winner = min(self.trick)[2]
        sources = [wp.played_by(each) for each in range(self.seats)]
        self.tell.gather(winner, "{who} won the trick.", sources=sources, target=wp.won_by(winner))
        for other in range(self.seats):
            if other != winner:
                self.ledger.charge(1, TRICK)
                self.ledger.pay(other, winner)
        self.trick, self.turn = [], winner
        if not self.hands.pieces(winner):
            self.finish(winner)


BARE = wp.Definition(title=TITLE, pack=PACK, rules=HighCardRules)


def installed(folder, *entries):
    """The environment of a process in which a package adds these games, each written as `module:NAME`."""
    package = folder / "outside_games-1.0.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: outside-games\nVersion: 1.0\n")
    lines = [f"game{number} = {entry}\n" for number, entry in enumerate(entries)]
    (package / "entry_points.txt").write_text("".join(["[woodpile.games]\n", *lines]))
    paths = [
        folder,
        ROOT,
        ROOT / "examples" / "deer-hunt",
        *os.environ.get("PYTHONPATH", "").split(os.pathsep),
    ]
    return os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, map(str, paths)))}
