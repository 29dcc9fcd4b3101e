"""The rules of Ho-Hpai as Culin reports it.

The stock is a face-down row. A turn puts a tile at its far end, and draws the one at its near end.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.counters import Counters
from woodpile.engine.definition import Options
from woodpile.engine.moves import Move
from woodpile.engine.state import NONE, State
from woodpile.engine.story import EVERYONE, NO_SEAT, STOCK
from woodpile.rulebook.common.tiles import copies_without
from woodpile.rulebook.ho_hpai.shared.hand_rules import (
    DISCARD,
    HAND_COUNTERS,
    HAND_TABLE,
    PASS,
    WIN,
    HandRules,
    HandState,
    is_discard,
)
from woodpile.rulebook.ho_hpai.shared.options import straight_values
from woodpile.rulebook.ho_hpai.shared.triplet_rules import FULL_HAND
from woodpile.rulebook.ho_hpai.shared.values import Values
from woodpile.words import mark, tr

#: The place of the eye, the tile that is set aside.
EYE: Final = "eye"

COUNTERS: Final = Counters(after=HAND_COUNTERS)
DREW_FRESH: Final = COUNTERS.add("drew_fresh")
DREW_OWN: Final = COUNTERS.add("drew_own")
DREW_OTHERS: Final = COUNTERS.add("drew_others")

_PASSED: Final = mark("{who} had a winning hand, but played on.")


@mypyc_attr(allow_interpreted_subclasses=True)
class CulinRules(HandRules):
    """Culin's game under one set of options. Everyone gets six tiles."""

    def __init__(self, options: Options) -> None:
        sizes = [FULL_HAND] * int(options["players"])
        super().__init__(HAND_TABLE, options, sizes, copies=copies_without(self.removed_tiles(options)))
        self.eye: Final = bool(options["eye"])

    def removed_tiles(self, options: Options) -> str:
        """Three players leave out the doubles from 3 to 6."""
        return "3-3 4-4 5-5 6-6" if options["players"] == 3 and options["remove_doubles"] else ""

    def hand_values(self, options: Options) -> Values:
        return Values(
            straights=straight_values(options),
            military_dragons=int(options["military_dragons"]),
            two_full_dragons=3,
            two_like_dragons=3,
            one_full_dragon=1,
            plain=1,
        )

    def new_state(self, told: bool) -> State:
        return CulinState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class CulinState(HandState):
    """A deal of Culin's game."""

    def __init__(self, rules: CulinRules, told: bool) -> None:
        super().__init__(rules, told)
        self.house: Final = rules
        #: Whether the seat to move has just drawn a winning hand, and is asked to win or pass.
        self.asked = False
        #: The tile that was set aside, or `NONE`.
        self.eye: i64 = NONE
        #: What each seat's hand is worth. It is worked out only when the hand changes.
        self._worths: Final = bits.zeros(rules.seats)
        #: The seat that drew last.
        self._drawer: i64 = 0
        #: How many tiles the row began with.
        self._undealt: Final[i64] = len(rules.pieces) - rules.first_in_stock

    def open(self) -> None:
        super().open()
        self.asked = False
        self._drawer = self.dealer
        for seat in range(self.seats):
            self._worths[seat] = self.worth(seat)
        if self.house.eye:
            self.set_eye_aside()

    def set_eye_aside(self) -> None:
        """The row's first tile is set aside, face up."""
        self.eye = self.stock.draw()
        if self.told:
            eye, text = [int(self.eye)], mark("{pieces} was set aside as the eye.")
            self.tell.draw(NO_SEAT, eye, text, source=STOCK, target=EYE, audience=EVERYONE, kind="note")

    def offer(self) -> None:
        if self.asked:
            self.choices.add(WIN)
            self.choices.add(PASS)
            return
        self.choices.add_bits(DISCARD, self.hands.held(self.turn))
        if self._worths[self.turn] > 0:
            self.choices.add(WIN)

    def apply(self, move: i64) -> None:
        if move == WIN:
            self.win()
            return
        if move == PASS:
            self.say(move, _PASSED, audience=EVERYONE)
            self.asked = False
        else:
            self.exchange(move - DISCARD)
        if not self.asked:
            self.turn = self.after(self.turn)
            if self.discards == self.house.max_turns:
                self.finish(NONE)

    def exchange(self, tile: i64) -> None:
        """Discards a tile face down, and draws. A player whose hand now wins is asked to win or pass."""
        seat = self.turn
        if self.told:
            self.tell_of_discard(self.spell(DISCARD + tile), target=STOCK, audience=seat)
        self.hands.remove(seat, tile)
        self.stock.add(tile)
        self.discards += 1
        self.draw(NONE)
        self._drawer = seat
        self._worths[seat] = self.worth(seat)
        self.asked = self._worths[seat] > 0

    def discarder_of(self, place: i64) -> i64:
        """Who discarded the tile at a place of the `Stock`, or `NONE` if the row began with it."""
        if place < self._undealt:
            return NONE
        # The seats discard in turn, from the dealer on.
        return (self.dealer + place - self._undealt) % self.seats

    def watch(self, move: i64) -> None:
        super().watch(move)
        if is_discard(move):
            discarder = self.discarder_of(self.stock.top)
            if discarder == NONE:
                self.tick(DREW_FRESH)
            elif discarder == self.turn:
                self.tick(DREW_OWN)
            else:
                self.tick(DREW_OTHERS)

    def distance_from_legal(self, seat: i64, move: i64) -> i64:
        """Few hands win. When a seat was seen to draw one, the sampler tries hands with a triplet first."""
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
