"""The play of Xian Pai."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.choices import Choices
from woodpile.engine.counters import Counters
from woodpile.engine.definition import Options
from woodpile.engine.ledger import Reason
from woodpile.engine.moves import Move, Verb
from woodpile.engine.plays import PLAY, Ladder, Play, PlayTable, singles
from woodpile.engine.state import NONE, State
from woodpile.engine.story import EVERYONE
from woodpile.engine.trick.state import DOWN, TRICK_COUNTERS, TrickRules, TrickState
from woodpile.rulebook.common.tiles import CIVIL_KINDS, NINES, pips, tile_pack
from woodpile.rulebook.tien_gow.shared.packs import NINES_PACK
from woodpile.rulebook.tien_gow.shared.plays import BOTH_NINES, DOUBLE, runs
from woodpile.words import mark, markn, tr

PACK: Final = tile_pack(
    {mark("By pips"): "6-6 6-5 5-5=6-4 6-3=5-4 4-4=6-2=5-3 6-1=5-2=4-3 3-3=5-1=4-2 4-1=3-2 3-1=2-2 2-1 1-1"},
    names={
        "6-6": (mark("Old Thousand"), "老千"),
        "6-5": (mark("Tiger Head"), "虎头"),
        "5-5": (mark("Black Ten"), "黑十"),
        "6-4": (mark("Red Ten"), "红十"),
        "6-3": (mark("Nine"), "家九"),
        "5-4": (mark("Nine"), "家九"),
        "4-4": (mark("Blood Eight"), "血八"),
        "6-1": (mark("Soil Seven"), "土七"),
        "3-3": (mark("Long Six"), "长六"),
        "5-1": (mark("Short Six"), "短六"),
        "2-2": (mark("Long Four"), "长四"),
        "3-1": (mark("Goose Four"), "鹅四"),
        "1-1": (mark("Earth Ace"), "地抠"),
    },
)
_PIPS: Final = vec[i64]([sum(pips(piece.code)) for piece in PACK.pieces])
#: The kinds in use, by pips and then in listed order.
_HIGH_TO_LOW: Final = vec[i64]([kind for kind in PACK.ranked(range(PACK.size)) if NINES_PACK[kind]])


def _table() -> PlayTable:
    pairs = Ladder(mark("A pair falls only to a pair with more pips."))
    plays = singles(PACK, [mark("A tile falls only to one with more pips.")]) + runs()
    plays += [Play((kind, kind), DOUBLE, pairs, _PIPS[kind]) for kind in range(CIVIL_KINDS)]
    table = PlayTable(PACK, [*plays, Play(PACK.kinds(NINES), BOTH_NINES, pairs, 9)])
    table.book.add_each(DOWN)
    return table


HAND: Final = 8
#: The tricks that make a winner.
ENOUGH: Final = 3
TABLE: Final = _table()
#: The throw of k tiles is the move `THROW` + k − 2.
THROW: Final[i64] = min([int(TABLE.book.reserve(f"throw {size}")) for size in range(2, HAND + 1)])
COVER: Final = TABLE.book.add(Verb("cover", mark("Cover")))
LIFT: Final = TABLE.book.add(Verb("lift", mark("Lift")))
DECLINE: Final = TABLE.book.add(Verb("decline", mark("Decline")))
#: Each play as its kinds in bits, times 16, plus its size.
_COMBINATIONS: Final = vec[i64](
    [sum({1 << kind for kind in play.kinds}) * 16 + len(play.kinds) for play in TABLE.plays]
)

_COVER_TEXT: Final = mark("{who} covered, offering to end the deal as it stands.")
_LIFT_TEXT: Final = mark("{who} lifted, so play goes on.")
_DECLINE_TEXT: Final = mark("{who} declined to lift.")
_WON: Final = Reason(*markn("to a winner with one trick", "to a winner with {n} tricks"))
_LIFTED: Final = Reason(mark("for a lift that did not win"))
_LIFTS: Final = Reason(*markn("for one lift", "for {n} lifts"))

COUNTERS: Final = Counters(after=TRICK_COUNTERS)
COVER_STOOD: Final = COUNTERS.add("cover_stood")
TWO_WINNERS: Final = COUNTERS.add("two_winners")
SIX_TRICKS: Final = COUNTERS.add("six_tricks")
SEVEN_TRICKS: Final = COUNTERS.add("seven_tricks")
EIGHT_TRICKS: Final = COUNTERS.add("eight_tricks")
LIFT_FEE: Final = COUNTERS.add("lift_fee")


@mypyc_attr(allow_interpreted_subclasses=True)
class XianRules(TrickRules):
    def __init__(self, options: Options) -> None:
        super().__init__(TABLE, [HAND] * 3, range(len(TABLE.plays)), NINES_PACK)
        self.must_beat = bool(options["must_beat"])
        self.die_picks_dealer = True
        self.throws: Final = bool(options["throws"])
        self.lift_fee: Final[i64] = int(options["lift_fee"])

    def new_state(self, told: bool) -> State:
        return XianState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class XianState(TrickState):
    def __init__(self, rules: XianRules, told: bool) -> None:
        super().__init__(rules, told)
        self.house: Final = rules
        #: How many of each kind each seat has put down.
        self._downs: Final = bits.zeros(3 * PACK.size)
        #: How often each seat has lifted each other's cover.
        self._lifts: Final = bits.zeros(3 * 3)
        #: The leader's tiles from high to low; see `_sort_hand`.
        self._sorted: Final = bits.zeros(HAND)
        self.asking = False
        self.lifted = False

    def open(self) -> None:
        super().open()
        for index in range(len(self._downs)):
            self._downs[index] = 0
        for index in range(len(self._lifts)):
            self._lifts[index] = 0
        self.asking = self.lifted = False

    def offer(self) -> None:
        if self.asking:
            self.choices.add_bits(LIFT, 3)
        else:
            super().offer()

    def offer_leads(self) -> None:
        super().offer_leads()
        if self.house.throws:
            one: i64 = 1
            throws: i64 = 0
            for size in range(2, self._throwable() + 1):
                if not self._is_combination(size):
                    throws |= one << (size - 2)
            self.choices.add_bits(THROW, throws)
        if not self.lifted:
            self.choices.add(COVER)

    def _sort_hand(self) -> None:
        place: i64 = 0
        for kind in _HIGH_TO_LOW:
            for _copy in range(self.hands.count(self.leader, kind)):
                self._sorted[place] = kind
                place += 1

    def _throwable(self) -> i64:
        """How many of the leader's tiles have no fewer pips than any that the leader has not seen."""
        self._sort_hand()
        highest: i64 = 0
        for kind in _HIGH_TO_LOW:
            if self._unseen(self.after(self.leader), kind) + self._unseen((self.leader + 2) % 3, kind) > 0:
                highest = _PIPS[kind]
                break
        count: i64 = 0
        while count < self.left and _PIPS[self._sorted[count]] >= highest:
            count += 1
        return count

    def _unseen(self, seat: i64, kind: i64) -> i64:
        return self.hands.count(seat, kind) + self._downs[seat * self.hands.kinds + kind]

    def _is_combination(self, size: i64) -> bool:
        """Whether the highest `size` tiles are exactly a pair or a run."""
        one: i64 = 1
        kinds: i64 = 0
        for place in range(size):
            kinds |= one << self._sorted[place]
        return kinds * 16 + size in _COMBINATIONS

    def _thrown(self, size: i64) -> tuple[int, ...]:
        return tuple(sorted([int(kind) for kind in self._sorted[:size]]))

    def spell(self, move: i64) -> Move:
        if move < THROW or move >= COVER:
            return super().spell(move)
        self._sort_hand()
        return TABLE.book.make(PLAY.word, self._thrown(move - THROW + 2), move)

    def spell_all(self, legal: Choices) -> list[Move]:
        return [self.spell(move.number) for move in super().spell_all(legal)]

    def apply(self, move: i64) -> None:
        if move < THROW:
            if move >= self.first_down:
                self._downs[self.turn * self.hands.kinds + move - self.first_down] += 1
            self.lifted = False
            super().apply(move)
        elif move < COVER:
            self._throw(move)
        elif move == LIFT:
            self.say(move, _LIFT_TEXT, audience=EVERYONE)
            self._lifts[self.turn * 3 + self.leader] += 1
            self.asking, self.lifted = False, True
            self.turn = self.leader
        else:
            self.say(move, _COVER_TEXT if move == COVER else _DECLINE_TEXT, audience=EVERYONE)
            self.asking = True
            self.turn = self.after(self.turn)
            if self.turn == self.leader:
                self.settle()

    def _throw(self, move: i64) -> None:
        if self.told:
            self.tell_of(self.spell(move))
        self._sort_hand()
        size = move - THROW + 2
        for place in range(size):
            self.hands.remove(self.leader, self._sorted[place])
            self.show(self._sorted[place])
        self.lead_otherwise(size)

    def settle(self) -> None:
        winner: i64 = NONE
        for payee in range(self.seats):
            won = self.tricks[payee]
            if won >= ENOUGH:
                winner = payee
            for payer in range(self.seats):
                if self.tricks[payer] < ENOUGH:
                    self._pay(payer, payee)
        self.finish(winner)
        self.next_dealer = NONE

    def _pay(self, loser: i64, payee: i64) -> None:
        won, lifts = self.tricks[payee], self._lifts[loser * 3 + payee]
        if won >= ENOUGH:
            self.ledger.charge(1, _WON, won)
            if won >= 6:
                self.ledger.charge(2 + 2 * (won // HAND), _WON, won)
            self.ledger.pay(loser, payee)
        if lifts > 0:
            self.tick(LIFT_FEE)
            self.ledger.charge(self.house.lift_fee, _LIFTED)
            self.ledger.times(lifts, _LIFTS, lifts)
            self.ledger.pay(loser, payee)

    def winning_seats(self) -> i64:
        seats: i64 = 0
        for seat in range(self.seats):
            if self.tricks[seat] >= ENOUGH:
                seats |= i64(1) << seat
        return seats

    def review(self) -> None:
        if self.asking:
            self.tick(COVER_STOOD)
        if bits.count(self.winning_seats()) == 2:
            self.tick(TWO_WINNERS)
        for seat in range(self.seats):
            if self.tricks[seat] >= 6:
                self.tick(SIX_TRICKS + self.tricks[seat] - 6)

    def public(self) -> dict[str, int]:
        return super().public() | {"asking": int(self.asking), "lifted": int(self.lifted)}

    def refusal(self, move: Move) -> str:
        if self.asking:
            return self.other_phase(move)
        if move.number == COVER and self.lifted:
            return tr("Your cover was lifted, so you must lead.")
        return super().refusal(move)

    def why_no_beat(self, move: Move) -> str:
        return tr("Nothing beats a throw.") if self.best == NONE else super().why_no_beat(move)

    def why_no_lead(self, move: Move) -> str:
        self._sort_hand()
        if not self.house.throws:
            return tr("Lead one tile, a pair or a run. Throws are off in these house rules.")
        if move.kinds != self._thrown(len(move.kinds)):
            return tr("Lead one tile, a pair, a run or a throw. A throw must be your highest tiles.")
        return tr("A throw is allowed only if no tile that you have not seen has more pips than its lowest.")
