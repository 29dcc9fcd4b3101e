"""The play of Ho-Hpai and Tok."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from woodpile.engine.definition import Options
from woodpile.engine.ledger import POT
from woodpile.engine.moves import Move, Verb
from woodpile.engine.state import CHANCE, NONE, State
from woodpile.engine.story import EVERYONE, NO_SEAT, NOBODY, STOCK, hand_of
from woodpile.rulebook.ho_hpai.shared import payments
from woodpile.rulebook.ho_hpai.shared.hand_rules import (
    DISCARD,
    DISCARDED,
    PASS,
    WIN,
    WON,
    HandRules,
    HandState,
    new_table,
)
from woodpile.rulebook.ho_hpai.shared.winning_rules import Scale
from woodpile.words import mark, tr

TABLE: Final = new_table()
TAKE: Final = TABLE.book.add(Verb("take", mark("Take")))
DRAW: Final = TABLE.book.add(Verb("draw", mark("Draw")))
SHUFFLE: Final = TABLE.book.add_each(Verb("shuffle", chance=True, ordered=True))

#: The places of the discard that may be taken, and of all those before it.
LAST: Final = "last"
DISCARDS: Final = "discards"

_PASSED: Final = mark("{who} passed on an empty stock.")

#: Counters; see `State.tick`.
RESHUFFLED: Final = 22
WON_ON_DISCARD: Final = 23
TWIN_KEPT: Final = 24
POT_TAKEN: Final = 25


@mypyc_attr(allow_interpreted_subclasses=True)
class HoHpaiRules(HandRules):
    """With the option `ante`, there is a pot, and a discarder pays alone: that is Tok."""

    def __init__(self, options: Options, scale: Scale) -> None:
        super().__init__(TABLE, options, scale, [6] + [5] * (int(options["players"]) - 1))
        self.reshuffle: Final = bool(options["reshuffle"])
        self.has_pot = self.carries = "ante" in options
        self.ante: Final[i64] = int(options.get("ante", 0))

    def new_state(self, told: bool) -> State:
        return HoHpaiState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class HoHpaiState(HandState):
    def __init__(self, rules: HoHpaiRules, told: bool) -> None:
        super().__init__(rules, told)
        self.house: Final = rules
        #: Whether the seat to move has five tiles.
        self.fetching = False
        #: The last discard, who made it, and the kind that was taken in this turn or `NONE`.
        self.last: i64 = NONE
        self.discarder: i64 = 0
        self.taken: i64 = NONE
        #: The kinds of which the earlier discards have at least one, and two, as bits.
        self._once: i64 = 0
        self._twice: i64 = 0
        self.pot: i64 = 0

    def open(self) -> None:
        super().open()
        self.fetching = False
        self.last = self.taken = NONE
        self._once = self._twice = 0
        self.pot = self.carry + self.seats * self.house.ante
        if self.house.ante > 0:
            self.ledger.collect(POT, self.everyone(), self.house.ante, payments.ANTE)

    def note_taken(self, tile: i64, discarder: i64) -> None:
        self.taken, self.discarder = tile, discarder

    def offer(self) -> None:
        one: i64 = 1
        if self.turn == CHANCE:
            self.choices.add_bits(SHUFFLE, self._once)
            self.choices.add_bits(SHUFFLE, self._twice)
        elif not self.fetching:
            held = self.hands.held(self.turn)
            if self.taken != NONE:
                held &= ~(one << self.taken)
            if self.worth(self.turn) > 0:
                held |= one << WIN
            self.choices.add_bits(DISCARD, held)
        elif self.top == self.bottom:
            self.choices.add_bits(PASS, 3)
        else:
            self.choices.add_bits(TAKE, 3)

    def apply(self, move: i64) -> None:
        if move < WIN:
            self._discard(move)
        elif move == WIN:
            self.win()
        elif move == PASS:
            self.say(move, _PASSED, audience=EVERYONE)
            self._end(NONE)
        elif move >= SHUFFLE:
            self._shuffle_in(move - SHUFFLE)
        else:
            self._fetch(move)

    def _fetch(self, move: i64) -> None:
        seat, one = self.turn, i64(1)
        self.fetching = False
        if move == TAKE:
            self.taken = self.last
            self.hands.add(seat, self.last)
            if self.told:
                text = mark("{who} took {pieces}.")
                self.tell.transfer(
                    seat,
                    (int(self.last),),
                    text,
                    source=LAST,
                    target=hand_of(seat),
                    audience=EVERYONE,
                    move=self.spell(move),
                    kind="fetch",
                )
            return
        self.taken = NONE
        self._twice |= self._once & (one << self.last)
        self._once |= one << self.last
        if self.told:
            self.tell.gather(seat, "", sources=(LAST,), target=DISCARDS, kind="clear")
        self.draw(move)

    def _discard(self, tile: i64) -> None:
        seat = self.turn
        if self.told:
            self.tell.transfer(
                seat,
                (int(tile),),
                DISCARDED,
                source=hand_of(seat),
                target=LAST,
                audience=EVERYONE,
                move=self.spell(tile),
                kind="discard",
            )
        self.hands.remove(seat, tile)
        self.last, self.discarder = tile, seat
        self.discards += 1
        self.fetching = True
        self.turn = self.after(seat)
        if self.discards == self.house.max_turns:
            self._end(NONE)
        elif self.house.reshuffle and self.top == self.bottom:
            self.turn = CHANCE
            self.tick(RESHUFFLED)

    def _shuffle_in(self, tile: i64) -> None:
        bit = i64(1) << tile
        self._once &= ~bit | self._twice
        self._twice &= ~bit
        self.put_in_stock(tile)
        self.midway = self._once != 0
        if not self.midway:
            self.turn = self.after(self.discarder)
            if self.told:
                tiles = tuple([int(self.stock[place & 31]) for place in range(self.top, self.bottom)])
                text, move = (
                    mark("The discards were shuffled into a new stock."),
                    TABLE.book.find("shuffle", tiles),
                )
                self.tell.transfer(
                    NO_SEAT, tiles, text, source=DISCARDS, target=STOCK, audience=NOBODY, move=move
                )

    def win(self) -> None:
        seat, worth = self.turn, self.worth(self.turn)
        self.say(WIN, WON, audience=EVERYONE)
        if self.house.has_pot and self.taken != NONE:
            self.ledger.charge(worth, payments.FED)
            self.ledger.pay(self.discarder, seat)
        else:
            self.ledger.collect(seat, self.everyone(), worth, payments.HAND)
            if self.pot > 0:
                self.ledger.charge(self.pot, payments.POT_WON)
                self.ledger.pay(POT, seat)
                self.pot = 0
                self.tick(POT_TAKEN)
        self._end(seat)

    def _end(self, winner: i64) -> None:
        self.finish(winner)
        self.next_carry = self.pot

    def watch(self, move: i64) -> None:
        super().watch(move)
        if self.taken != NONE and move == WIN:
            self.tick(WON_ON_DISCARD)
        elif self.taken != NONE and move < WIN and self.hands.count(self.turn, self.taken) == 2:
            self.tick(TWIN_KEPT)

    def public(self) -> dict[str, int]:
        facts = {
            "fetching": int(self.fetching),
            "last": int(self.last),
            "taken": int(self.taken),
            "pot": int(self.pot),
        }
        return super().public() | facts

    def refusal(self, move: Move) -> str:
        if self.turn == CHANCE:
            return tr("The stock is empty: a shuffle must name every discard but the last, each once.")
        if self.fetching:
            if move.number == DRAW:
                return tr("The stock is empty. Take the discard, or pass and end the deal.")
            if move.number == PASS:
                return tr("You may pass only when the stock is empty.")
            if self.top == self.bottom:
                return tr("First take the last discard, or pass and end the deal.")
            return tr("First take the last discard, or draw.")
        if move.number == WIN:
            return self.why_no_win()
        if move.verb != "discard":
            return super().refusal(move)
        if len(move.kinds) > 1:
            return tr("Discard one tile.")
        return self.hands.lacks(self.turn, move) or tr(
            "A kind of tile that you took may not be discarded in the same turn."
        )
