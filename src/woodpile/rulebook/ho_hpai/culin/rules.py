"""The play of Ho-Hpai as Culin reports it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.definition import Options
from woodpile.engine.moves import Move
from woodpile.engine.state import NONE, State
from woodpile.engine.story import EVERYONE, NO_SEAT, STOCK, hand_of
from woodpile.rulebook.common.tiles import copies_without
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
from woodpile.words import mark, tr

TABLE: Final = new_table()
#: The place of the tile that is set aside.
EYE: Final = "eye"

_PASSED: Final = mark("{who} had a winning hand, but played on.")

#: Counters; see `State.tick`.
DREW_FRESH: Final = 22
DREW_OWN: Final = 23
DREW_OTHERS: Final = 24


@mypyc_attr(allow_interpreted_subclasses=True)
class CulinRules(HandRules):
    def __init__(self, options: Options) -> None:
        players = int(options["players"])
        copies = copies_without("3-3 4-4 5-5 6-6" if players == 3 and options["remove_doubles"] else "")
        super().__init__(TABLE, options, payments.culin_scale(options), [6] * players, copies)
        self.eye: Final = bool(options["eye"])

    def new_state(self, told: bool) -> State:
        return CulinState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class CulinState(HandState):
    def __init__(self, rules: CulinRules, told: bool) -> None:
        super().__init__(rules, told)
        self.house: Final = rules
        #: Whether the seat to move has just drawn a winning hand.
        self.asked = False
        self._worths: Final = bits.zeros(rules.seats)
        #: The seat that drew last.
        self._drawer: i64 = 0
        #: Who discarded the tile at each place of the row. Only `watch` keeps it.
        self._discarders: Final = bits.zeros(32)

    def open(self) -> None:
        super().open()
        self.asked = False
        self._drawer = self.dealer
        for seat in range(self.seats):
            self._worths[seat] = self.worth(seat)
        if self.house.eye:
            self.top += 1
            if self.told:
                text = mark("{pieces} was set aside as the eye.")
                self.tell.draw(
                    NO_SEAT,
                    (int(self.stock[0]),),
                    text,
                    source=STOCK,
                    target=EYE,
                    audience=EVERYONE,
                    kind="note",
                )

    def offer(self) -> None:
        if self.asked:
            self.choices.add_bits(WIN, 3)
            return
        self.choices.add_bits(DISCARD, self.hands.held(self.turn))
        if self._worths[self.turn] > 0:
            self.choices.add(WIN)

    def apply(self, move: i64) -> None:
        seat = self.turn
        if move == WIN:
            self.say(move, WON, audience=EVERYONE)
            self.ledger.collect(seat, self.everyone(), self.worth(seat), payments.HAND)
            self.finish(seat)
            return
        if move == PASS:
            self.say(move, _PASSED, audience=EVERYONE)
        else:
            if self.told:
                self.tell.transfer(
                    seat,
                    (int(move),),
                    DISCARDED,
                    source=hand_of(seat),
                    target=STOCK,
                    audience=seat,
                    move=self.spell(move),
                    kind="discard",
                )
            self.hands.remove(seat, move)
            self.put_in_stock(move)
            self.draw(NONE)
            self.discards += 1
            self._drawer = seat
            self._worths[seat] = self.worth(seat)
        self.asked = move != PASS and self._worths[seat] > 0
        if not self.asked:
            self.turn = self.after(seat)
            if self.discards == self.house.max_turns:
                self.finish(NONE)

    def watch(self, move: i64) -> None:
        super().watch(move)
        if move < WIN:
            self._discarders[self.bottom & 31] = self.turn
            if self.top < len(self.dealt) - self.house.first_in_stock:
                self.tick(DREW_FRESH)
            elif self._discarders[self.top & 31] == self.turn:
                self.tick(DREW_OWN)
            else:
                self.tick(DREW_OTHERS)

    def distance_from_legal(self, seat: i64, move: i64) -> i64:
        """Few hands win, so the way to one that was seen to leads through those with a triplet."""
        if seat == self._drawer and not self.asked and not self.has_triplet(seat):
            return 1
        return 0

    def public(self) -> dict[str, int]:
        return super().public() | {"asked": int(self.asked)}

    def refusal(self, move: Move) -> str:
        if self.asked:
            return super().refusal(move)
        if move.number == WIN:
            return self.why_no_win()
        if move.number == PASS:
            return tr("You may pass only to play on with a winning hand that you have just drawn.")
        return self.hands.lacks(self.turn, move) or tr("Discard one tile.")
