"""What Ho-Hpai, Tok and Culin's game share: a hand that may win, and a limit on the turns."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.definition import Options
from woodpile.engine.moves import Verb
from woodpile.engine.plays import PlayTable, singles
from woodpile.engine.state import NONE, Rules, State
from woodpile.engine.story import STOCK, hand_of
from woodpile.rulebook.common.tiles import TILES
from woodpile.rulebook.ho_hpai.shared import winning_rules
from woodpile.rulebook.ho_hpai.shared.winning_rules import FIVE_POINTS, NAMES, NO_TRIPLET, Scale
from woodpile.words import mark, tr

DISCARD: Final = 0
WIN: Final = 21
PASS: Final = 22
WON: Final = mark("{who} laid down a winning hand.")
DISCARDED: Final = mark("{who} discarded {pieces}.")
_DREW: Final = mark("{who} drew {pieces}.")

#: Counters; see `State.tick`. Those below them are the traits of `Scale.traits`.
DEALT_WIN: Final = 19
TURN_LIMIT: Final = 20
WIN_DECLINED: Final = 21


def new_table() -> PlayTable:
    """A table whose book begins with the moves that all three games have."""
    table = PlayTable(TILES, singles(TILES), playable=False)
    table.book.add_each(Verb("discard", mark("Discard")))
    table.book.add(Verb("win", mark("Win")))
    table.book.add(Verb("pass", mark("Pass")))
    return table


@mypyc_attr(allow_interpreted_subclasses=True)
class HandRules(Rules):
    def __init__(
        self,
        table: PlayTable,
        options: Options,
        scale: Scale,
        sizes: Sequence[int],
        copies: Sequence[int] | None = None,
    ) -> None:
        super().__init__(table, sizes, copies)
        self.scale: Final = scale
        self.max_turns: Final[i64] = int(options["max_turns"])
        self.first_in_stock: Final = self.stock_start()


@mypyc_attr(allow_interpreted_subclasses=True)
class HandState(State):
    def __init__(self, rules: HandRules, told: bool) -> None:
        super().__init__(rules, told)
        self.scale: Final = rules.scale
        self.discards: i64 = 0
        #: The face-down tiles are `stock[top:bottom]`, where places wrap round its end.
        self.stock: Final = bits.zeros(32)
        self.top: i64 = 0
        self.bottom: i64 = 0
        self._first_in_stock: Final = rules.first_in_stock
        self._max_turns: Final = rules.max_turns
        self._six: Final = bits.zeros(6)

    def open(self) -> None:
        self.discards = self.top = self.bottom = 0
        for index in range(self._first_in_stock, len(self.dealt)):
            self.put_in_stock(self.dealt[index])

    def put_in_stock(self, tile: i64) -> None:
        self.stock[self.bottom & 31] = tile
        self.bottom += 1

    def draw(self, move: i64) -> None:
        """Gives the seat to move the top of the stock; by its move, unless that is negative."""
        seat, tile = self.turn, self.stock[self.top & 31]
        self.top += 1
        self.hands.add(seat, tile)
        if self.told:
            spelled = None if move < 0 else self.spell(move)
            self.tell.draw(
                seat, (int(tile),), _DREW, source=STOCK, target=hand_of(seat), audience=seat, move=spelled
            )

    def _tiles_of(self, seat: i64) -> vec[i64]:
        """A seat's six tiles in listed order. The result is good until the next call."""
        held = self.hands.held(seat)
        place: i64 = 0
        while held != 0:
            kind = bits.lowest(held)
            held &= held - 1
            self._six[place] = kind
            if self.hands.count(seat, kind) == 2:
                place += 1
                self._six[place] = kind
            place += 1
        return self._six

    def note_taken(self, tile: i64, discarder: i64) -> None:
        """Notes that the seat to move has just taken a discard, where that changes who pays."""

    def worth(self, seat: i64) -> i64:
        """What a seat's six tiles would win."""
        return self.scale.worth(self._tiles_of(seat))

    def has_triplet(self, seat: i64) -> bool:
        return self.scale.has_triplet(self._tiles_of(seat))

    def watch(self, move: i64) -> None:
        if move != WIN and self.choices.has(WIN):
            self.tick(WIN_DECLINED)

    def review(self) -> None:
        if self.winner == NONE:
            if self.discards == self._max_turns:
                self.tick(TURN_LIMIT)
            return
        if self.discards == 0:
            self.tick(DEALT_WIN)
        traits = self.scale.traits(self._tiles_of(self.winner))
        while traits != 0:
            self.tick(bits.lowest(traits))
            traits &= traits - 1

    def why_no_win(self) -> str:
        for pair in winning_rules.halves(self.hands.pieces(self.turn)):
            sorts = [winning_rules.sort_of(half) for half in pair]
            if NO_TRIPLET not in sorts:
                barred = max([sort for sort in sorts if not self.scale.counted[sort]])
                if barred >= FIVE_POINTS:
                    return tr(
                        "{triplet} is a classical triplet, but does not count in this game.",
                        triplet=tr(NAMES[barred]),
                    )
                return tr("{triplet} is off in these house rules.", triplet=tr(NAMES[barred]))
        return tr("A winning hand is two triplets, or a straight.")

    def public(self) -> dict[str, int]:
        return {"discards": int(self.discards), "stock": int(self.bottom - self.top)}
