"""The rules of Nau Tin Kau, a game of pure luck for the red pips."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.counters import Counters
from woodpile.engine.definition import Options
from woodpile.engine.ledger import Reason
from woodpile.engine.moves import Verb
from woodpile.engine.plays import PlayTable, singles
from woodpile.engine.state import NONE, Rules, State
from woodpile.engine.story import EVERYONE, STOCK, played_by, won_by
from woodpile.rulebook.common.tiles import TILES, red_pips
from woodpile.words import mark, markn

SEATS: Final = 2

TABLE: Final = PlayTable(TILES, singles(TILES), playable=False)
DRAW: Final = TABLE.book.add(Verb("draw", mark("Draw")))

_FEWER: Final = Reason(*markn("for one red pip fewer", "for {n} red pips fewer"))

_DREW_TEXT: Final = mark("{who} drew {pieces}.")
_TOOK_TEXT: Final = mark("{who} took both. Red pips: {n}.")

COUNTERS: Final = Counters()
BEATEN: Final = COUNTERS.add("beaten")


def _opponent(seat: i64) -> i64:
    return 1 - seat


@mypyc_attr(allow_interpreted_subclasses=True)
class NauRules(Rules):
    """Nau Tin Kau under one set of options. Nobody is dealt a hand: the whole set is the stock."""

    def __init__(self, options: Options) -> None:
        super().__init__(TABLE, sizes=[0] * SEATS)
        self.has_tricks = True
        self.red_double_six: Final = bool(options["red_double_six"])
        #: What each kind of tile is worth.
        self.red_pips: Final = vec[i64]([self.worth(piece.code) for piece in TILES.pieces])

    def worth(self, code: str) -> int:
        """The red pips that a tile counts."""
        if code == "6-6" and not self.red_double_six:
            return 0
        return red_pips(code)

    def new_state(self, told: bool) -> State:
        return NauState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class NauState(State):
    """A deal of Nau Tin Kau. Each trick is two tiles drawn from the stock, and nobody has a choice."""

    def __init__(self, rules: NauRules, told: bool) -> None:
        super().__init__(rules, told)
        self.house: Final = rules
        #: How many tiles have left the stock.
        self.drawn: i64 = 0
        #: The tile that was led to this trick; `NONE` before the lead.
        self.led: i64 = NONE
        #: The red pips that each seat has won.
        self.reds: Final = bits.zeros(SEATS)

    def open(self) -> None:
        self.drawn = 0
        self.led = NONE
        for seat in range(self.seats):
            self.reds[seat] = 0

    def offer(self) -> None:
        self.choices.add(DRAW)

    def apply(self, move: i64) -> None:
        """The second tile of a trick wins only if it is of the same suit and higher."""
        tile = self.dealt[self.drawn]
        self.drawn += 1
        leads = self.led == NONE
        beats = not leads and TABLE.beats(tile, self.led)
        if self.told:
            self._tell_of_draw(tile, kind="lead" if leads or beats else "down")
        if leads:
            self.led = tile
            self.turn = _opponent(self.turn)
        elif beats:
            self.tick(BEATEN)
            self._take_trick(self.turn, tile)
        else:
            self._take_trick(_opponent(self.turn), tile)

    def _tell_of_draw(self, tile: i64, kind: str) -> None:
        self.tell.draw(
            self.turn,
            [int(tile)],
            _DREW_TEXT,
            source=STOCK,
            target=played_by(self.turn),
            audience=EVERYONE,
            move=self.spell(DRAW),
            kind=kind,
        )

    def _take_trick(self, winner: i64, second: i64) -> None:
        """The winner keeps the tile that was led and the `second`, and leads."""
        reds = self.house.red_pips[self.led] + self.house.red_pips[second]
        self.reds[winner] += reds
        self.led = NONE
        self.turn = winner
        if self.told:
            played = [played_by(seat) for seat in range(SEATS)]
            self.tell.gather(winner, _TOOK_TEXT, sources=played, target=won_by(winner), n=reds)
        if self.drawn == len(self.dealt):
            self.settle()

    def settle(self) -> None:
        """The player with fewer red pips pays the difference. With equal pips the deal is drawn."""
        winner: i64 = NONE
        for seat in range(self.seats):
            ahead = self.reds[seat] - self.reds[_opponent(seat)]
            if ahead > 0:
                winner = seat
                self.ledger.charge(ahead, _FEWER, n=ahead)
                self.ledger.pay(_opponent(seat), seat)
        self.finish(winner)

    def public(self) -> dict[str, int]:
        facts = {"size": int(self.led != NONE), "holder": int(_opponent(self.turn))}
        return facts | {f"reds{seat}": int(self.reds[seat]) for seat in range(self.seats)}
