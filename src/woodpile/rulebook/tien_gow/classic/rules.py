"""The rules of Tien Gow: early death, the bonuses and the final payments."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from woodpile.engine.counters import Counters
from woodpile.engine.definition import Options
from woodpile.engine.ledger import Reason
from woodpile.engine.moves import Move
from woodpile.engine.plays import Play
from woodpile.engine.state import NONE, OVER, State
from woodpile.engine.trick.state import TRICK_COUNTERS, TrickRules, TrickState
from woodpile.rulebook.common.tiles import TILES, red_pips
from woodpile.rulebook.tien_gow.shared import payments
from woodpile.rulebook.tien_gow.shared.payments import Bank
from woodpile.rulebook.tien_gow.shared.plays import (
    HAND,
    QUARTET_SIZE,
    SUPREME_TILES,
    TABLE,
    is_mixed,
    why_no_combination,
)
from woodpile.words import mark, tr

SEATS: Final = 4

#: The numbers of the plays that the bonuses name.
SUPREME: Final = TABLE.number(SUPREME_TILES)
BIG_SIX: Final = TABLE.number("4-2")
LITTLE_THREE: Final = TABLE.number("2-1")

#: What each other player pays at once for a trick that is won by the Supreme, or by a quartet.
_SUPREME_COLLECTS: Final = 2
_QUARTET_COLLECTS: Final = 4
#: What the final payments are multiplied by for a special last trick, and again for all eight tricks.
_BONUS_FACTOR: Final = 2

_FOR_SUPREME: Final = Reason(mark("for a trick won by the Supreme"))
_FOR_QUARTET: Final = Reason(mark("for a trick won by a quartet"))
_LAST_SUPREME: Final = Reason(mark("for a last trick won by the Supreme"))
_LAST_QUARTET: Final = Reason(mark("for a last trick won by a quartet"))
_LAST_LITTLE_THREE: Final = Reason(mark("for a last trick won by Little Three"))
_ALL_EIGHT: Final = Reason(mark("for all eight tricks"))

_ONE_RED_TEXT: Final = mark("{who} showed a hand with exactly one red pip.")
_SUPREME_TEXT: Final = mark("{who} collected for the Supreme.")
_QUARTET_TEXT: Final = mark("{who} collected for the quartet.")
_CAPTURE_TEXT: Final = mark("{who} lost Little Three to Big Six, and must pay for all the losers.")
_UNEARNED_TEXT: Final = mark(
    "{who} began with a lead that nothing could beat, so all eight tricks do not double."
)

#: By kind of tile.
_RED_PIPS: Final = vec[i64]([red_pips(piece.code) for piece in TILES.pieces])

COUNTERS: Final = Counters(after=TRICK_COUNTERS)
EARLY_DEATH: Final = COUNTERS.add("early_death")
DENIED: Final = COUNTERS.add("denied")
ONE_RED: Final = COUNTERS.add("one_red")
COLLECTION: Final = COUNTERS.add("collection")
FINALE: Final = COUNTERS.add("finale")
CAPTURE: Final = COUNTERS.add("capture")
SWEEP: Final = COUNTERS.add("sweep")
UNEARNED: Final = COUNTERS.add("unearned")
BANKER_RUN: Final = COUNTERS.add("banker_run")
LOSER_PAID: Final = COUNTERS.add("loser_paid")


def _can_make(tiles: list[int], play: Play) -> bool:
    return all(tiles.count(kind) >= play.kinds.count(kind) for kind in play.kinds)


@mypyc_attr(allow_interpreted_subclasses=True)
class TienGowRules(TrickRules):
    """Tien Gow under one set of options. Without `combinations`, only single tiles are played."""

    def __init__(self, options: Options, combinations: bool = True) -> None:
        self.combinations: Final = combinations
        self.mixed: Final = bool(options["mixed"])
        self.early_death: Final = bool(options["early_death"])
        self.bonuses: Final = bool(options["bonuses"])
        self.earned_sweep: Final = bool(options["earned_sweep"])
        self.one_red: Final = bool(options["one_red"])
        self.scheme: Final[i64] = payments.SCHEMES[str(options["banker"])]
        super().__init__(TABLE, sizes=[HAND] * SEATS, plays=TABLE.where(self.allows))
        self.carries = payments.counts_wins(self.scheme)

    def allows(self, play: Play) -> bool:
        """Whether a play may be made under these options."""
        if len(play.kinds) == 1:
            return True
        return self.combinations and (self.mixed or not is_mixed(play))

    @final
    def bars(self, left: i64, tricks: i64) -> bool:
        """Early death: when the last trick is a single tile, a player with no trick may only put it down."""
        return left == 1 and self.early_death and tricks == 0

    def new_state(self, told: bool) -> State:
        return TienGowState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class TienGowState(TrickState):
    """A deal of Tien Gow. The dealer is the banker, and whoever wins the last trick wins the deal."""

    def __init__(self, rules: TienGowRules, told: bool) -> None:
        super().__init__(rules, told)
        self.house: Final = rules
        self.bank: Final = Bank(self.ledger, rules.scheme)
        #: The play that the banker led to the first trick, once that trick is over.
        self.first_lead: i64 = NONE

    # The play

    def open(self) -> None:
        super().open()
        self.bank.banker = self.dealer
        self.bank.carry = self.carry
        self.first_lead = NONE
        if self.house.one_red:
            for seat in range(self.seats):
                if self.red_pips_held(seat) == 1:
                    self.win_by_one_red(seat)

    def red_pips_held(self, seat: i64) -> i64:
        total: i64 = 0
        for kind in range(self.hands.kinds):
            total += _RED_PIPS[kind] * self.hands.count(seat, kind)
        return total

    def win_by_one_red(self, seat: i64) -> None:
        """A hand with exactly one red pip wins as all eight tricks, with no bonus for the last."""
        self.tell.news(seat, _ONE_RED_TEXT)
        self.tick(ONE_RED)
        self.tricks[seat] = HAND
        self.win(seat, finale=None, sweep=self.house.bonuses, captured=NONE)

    def may_beat(self) -> bool:
        return not self.house.bars(self.left, self.tricks[self.turn])

    def offer_beats(self) -> None:
        if self.may_beat():
            super().offer_beats()

    def won(self) -> None:
        """A trick won by the Supreme or by a quartet collects from each other player at once."""
        if self.first_lead == NONE:
            self.first_lead = self.lead
        if self.house.bonuses:
            if self.best == SUPREME:
                self._collect(_SUPREME_COLLECTS, _FOR_SUPREME, _SUPREME_TEXT)
            elif self.size == QUARTET_SIZE:
                self._collect(_QUARTET_COLLECTS, _FOR_QUARTET, _QUARTET_TEXT)

    def _collect(self, amount: i64, reason: Reason, text: str) -> None:
        self.bank.collect(self.holder, amount, reason)
        self.tell.news(self.holder, text)
        self.tick(COLLECTION)

    # The final payments

    def settle(self) -> None:
        winner = self.holder
        if not self.house.bonuses:
            self.win(winner, finale=None, sweep=False, captured=NONE)
            return
        captured: i64 = NONE
        if self.is_capture():
            captured = self.leader
            self.tell.news(captured, _CAPTURE_TEXT)
        sweep = self.tricks[winner] == HAND
        if sweep and self.sweep_is_unearned():
            sweep = False
            self.tick(UNEARNED)
            self.tell.news(winner, _UNEARNED_TEXT)
        self.win(winner, finale=self.finale(), sweep=sweep, captured=captured)

    def finale(self) -> Reason | None:
        """Why the last trick doubles the final payments, if it does."""
        if self.best == SUPREME:
            return _LAST_SUPREME
        if self.size == QUARTET_SIZE:
            return _LAST_QUARTET
        if self.best == LITTLE_THREE:
            return _LAST_LITTLE_THREE
        return None

    def is_capture(self) -> bool:
        """Whether the last trick was led with Little Three and won by Big Six."""
        return self.lead == LITTLE_THREE and self.best == BIG_SIX

    def sweep_is_unearned(self) -> bool:
        """Whether the winner of all eight tricks is the banker, and began with a lead that could not lose."""
        return self.house.earned_sweep and self.holder == self.dealer and not self.first_lead_was_beatable()

    def first_lead_was_beatable(self) -> bool:
        """Whether any play made from the other three hands, pooled, beats the banker's first lead."""
        # The banker's hand comes first in the dealt pack.
        pooled = [int(kind) for kind in self.dealt[HAND:]]
        for number, play in enumerate(self.table.plays):
            if self.table.beats(number, self.first_lead) and _can_make(pooled, play):
                return True
        return False

    def charge_loser(self, loser: i64, winner: i64) -> None:
        """Charges a loser four less their tricks, or five with no trick, times the banker's factor."""
        self.bank.charge_loser(loser, winner, self.tricks[loser])

    def win(self, winner: i64, finale: Reason | None, sweep: bool, captured: i64) -> None:
        """Makes the final payments and ends the deal.

        A `finale` doubles them, and so does a `sweep` of all eight tricks. `captured` is the seat whose
        Little Three fell to Big Six, or `NONE`. That seat pays for every loser who owes something.
        """
        for loser in range(self.seats):
            if loser == winner:
                continue
            self.charge_loser(loser, winner)
            if finale is not None:
                self.ledger.times(_BONUS_FACTOR, finale)
            if sweep:
                self.ledger.times(_BONUS_FACTOR, _ALL_EIGHT)
            if captured != NONE and self.ledger.amount > 0:
                self.ledger.pay_for(debtor=loser, payer=captured, payee=winner)
            else:
                self.ledger.pay(loser, winner)
        self.finish(winner)
        self.next_carry = self.bank.next_carry(winner)
        if finale is not None:
            self.tick(FINALE)
        if sweep:
            self.tick(SWEEP)
        if captured != NONE:
            self.tick(CAPTURE)

    # What the lab counts

    def watch(self, move: i64) -> None:
        if self.size > 0 and not self.may_beat():
            self.tick(EARLY_DEATH)
            tile_put_down = move - self.first_down
            if self.table.beats(tile_put_down, self.best):
                self.tick(DENIED)

    def review(self) -> None:
        if self.bank.factor(winning=self.winner == self.dealer) > payments.USUAL_FACTOR:
            self.tick(BANKER_RUN)
        for seat in range(self.seats):
            if seat != self.winner and self.tricks[seat] > payments.PAR:
                self.tick(LOSER_PAID)

    # What the players are told

    def public(self) -> dict[str, int]:
        facts = super().public()
        facts["factor"] = self.bank.factor(winning=False)
        facts["winning_factor"] = self.bank.factor(winning=True)
        facts["barred"] = int(self.turn != OVER and self.size > 0 and not self.may_beat())
        return facts

    def why_no_beat(self, move: Move) -> str:
        if self.may_beat():
            return super().why_no_beat(move)
        return tr("Early death: a player with no trick may not win a last trick of one tile.")

    def why_no_lead(self, move: Move) -> str:
        if not self.house.combinations:
            return tr("Only single tiles are played in this game.")
        return why_no_combination(move, self.house.mixed)
