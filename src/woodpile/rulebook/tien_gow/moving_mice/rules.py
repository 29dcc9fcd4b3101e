"""The play of Moving Mice."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.counters import Counters
from woodpile.engine.definition import Options
from woodpile.engine.ledger import Reason
from woodpile.engine.moves import Move
from woodpile.engine.state import NONE, State
from woodpile.engine.story import NO_SEAT, STOCK, hand_of, won_by
from woodpile.engine.trick.state import TRICK_COUNTERS, TrickRules, TrickState
from woodpile.rulebook.tien_gow.shared.plays import HAND, TABLE, is_mixed, why_no_combination
from woodpile.words import mark

#: A pile is a ring with room for the whole set.
_RING: Final = 32
_EMPTIED: Final = Reason(mark("for an empty pile"))
_ROUND: Final = mark("Round {n} began.")
_PICKED_UP: Final = mark("{who} picked up {n} tiles.")
_PICKED_UP_ONE: Final = mark("{who} picked up a tile.")

COUNTERS: Final = Counters(after=TRICK_COUNTERS)
NEW_ROUND: Final = COUNTERS.add("new_round")
SHORT_ROUND: Final = COUNTERS.add("short_round")


@mypyc_attr(allow_interpreted_subclasses=True)
class MiceRules(TrickRules):
    def __init__(self, options: Options) -> None:
        mixed = bool(options["mixed"])
        super().__init__(TABLE, [HAND] * 2, TABLE.where(lambda play: mixed or not is_mixed(play)))
        self.sorts_tricks = True
        self.downs_return = True
        self.mixed: Final = mixed
        self.max_rounds: Final[i64] = int(options["max_rounds"])

    def new_state(self, told: bool) -> State:
        return MiceState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class MiceState(TrickState):
    def __init__(self, rules: MiceRules, told: bool) -> None:
        super().__init__(rules, told)
        self.house: Final = rules
        self.round: i64 = 0
        self._piles: Final = bits.zeros(2 * _RING)
        #: For each pile, how many tiles have left it and how many have entered it.
        self._taken: Final = bits.zeros(2)
        self._added: Final = bits.zeros(2)
        #: The tiles of this trick so far, in the order in which they go to a pile.
        self._trick: Final = bits.zeros(HAND)
        self._played: i64 = 0
        self._picked: Final = bits.zeros(HAND)

    def open(self) -> None:
        super().open()
        self.round = 1
        self._played = 0
        for seat in range(self.seats):
            self._taken[seat] = self._added[seat] = 0

    def apply(self, move: i64) -> None:
        if move >= self.first_down:
            place = self._played
            while place > self.size and self._trick[place - 1] > move - self.first_down:
                self._trick[place] = self._trick[place - 1]
                place -= 1
            self._trick[place] = move - self.first_down
            self._played += 1
        else:
            for index in range(TABLE.starts[move], TABLE.starts[move + 1]):
                self._trick[self._played] = TABLE.pieces[index]
                self._played += 1
        super().apply(move)

    def won(self) -> None:
        seat = self.holder
        for place in range(self._played):
            self._piles[seat * _RING + self._added[seat] % _RING] = self._trick[place]
            self._added[seat] += 1
        self._played = 0

    def settle(self) -> None:
        """A round is over."""
        count: i64 = HAND
        if self.round > 1:
            for seat in range(self.seats):
                count = min(count, self._added[seat] - self._taken[seat])
        if count == 0:
            self.ledger.collect(self.holder, self.everyone(), 1, _EMPTIED)
            self.finish(self.holder)
        elif self.round == self.house.max_rounds:
            self.finish(NONE)
        else:
            self.round += 1
            self.tick(NEW_ROUND)
            if count < HAND:
                self.tick(SHORT_ROUND)
            self.tell.news(NO_SEAT, _ROUND, self.round)
            for seat in range(self.seats):
                self._pick_up(seat, count)
            self.left = count
            self.start_trick(self.holder)

    def _pick_up(self, seat: i64, count: i64) -> None:
        for place in range(count):
            if self.round == 2:
                self._picked[place] = self.dealt[(2 + seat) * HAND + place]
            else:
                self._picked[place] = self._piles[seat * _RING + self._taken[seat] % _RING]
                self._taken[seat] += 1
        self.hands.fill(seat, self._picked, 0, count)
        if self.told:
            kinds = tuple([int(kind) for kind in self._picked[:count]])
            source = STOCK if self.round == 2 else won_by(seat)
            text = _PICKED_UP_ONE if count == 1 else _PICKED_UP
            self.tell.draw(seat, kinds, text, source=source, target=hand_of(seat), audience=seat, n=count)

    def public(self) -> dict[str, int]:
        piles = {f"pile{seat}": int(self._added[seat] - self._taken[seat]) for seat in range(self.seats)}
        return super().public() | piles | {"round": int(self.round)}

    def why_no_lead(self, move: Move) -> str:
        return why_no_combination(move, self.house.mixed)
