"""The play of Tien Gow."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from woodpile.engine.counters import Counters
from woodpile.engine.definition import Options
from woodpile.engine.ledger import Reason
from woodpile.engine.moves import Move
from woodpile.engine.state import NONE, State
from woodpile.engine.trick.state import TRICK_COUNTERS, TrickRules, TrickState
from woodpile.rulebook.common.tiles import TILES, red_pips
from woodpile.rulebook.tien_gow.shared import payments
from woodpile.rulebook.tien_gow.shared.payments import Bank
from woodpile.rulebook.tien_gow.shared.plays import (
    BIG_SIX,
    HAND,
    LITTLE_THREE,
    SUPREME,
    TABLE,
    is_mixed,
    why_no_combination,
)
from woodpile.words import mark, tr

_QUARTET: Final = 4
_ONE_RED: Final = mark("{who} showed a hand with exactly one red pip.")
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


@mypyc_attr(allow_interpreted_subclasses=True)
class TienGowRules(TrickRules):
    """Without `combinations`, only single tiles are played."""

    def __init__(self, options: Options, combinations: bool = True) -> None:
        mixed = bool(options["mixed"])
        plays = TABLE.where(
            lambda play: len(play.kinds) == 1 or (combinations and (mixed or not is_mixed(play)))
        )
        super().__init__(TABLE, [HAND] * 4, plays)
        self.open_downs = bool(options.get("open_discards"))
        self.combinations: Final = combinations
        self.mixed: Final = mixed
        self.early_death: Final = bool(options["early_death"])
        self.bonuses: Final = bool(options["bonuses"])
        self.earned_sweep: Final = bool(options["earned_sweep"])
        self.one_red: Final = bool(options["one_red"])
        self.scheme: Final[i64] = payments.SCHEMES.index(str(options["banker"]))
        self.carries = self.scheme == payments.RISING or self.scheme == payments.STREAK

    def new_state(self, told: bool) -> State:
        return TienGowState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class TienGowState(TrickState):
    def __init__(self, rules: TienGowRules, told: bool) -> None:
        super().__init__(rules, told)
        self.house: Final = rules
        self.bank: Final = Bank(self.ledger, rules.scheme)
        self.first_lead: i64 = NONE

    def open(self) -> None:
        super().open()
        self.bank.banker = self.dealer
        self.bank.carry = self.carry
        self.first_lead = NONE
        if self.house.one_red:
            for seat in range(self.seats):
                if self._red_pips(seat) == 1:
                    self.win_by_one_red(seat)

    def _red_pips(self, seat: i64) -> i64:
        total: i64 = 0
        for kind in range(self.hands.kinds):
            total += _RED_PIPS[kind] * self.hands.count(seat, kind)
        return total

    def win_by_one_red(self, seat: i64) -> None:
        self.tell.news(seat, _ONE_RED)
        self.tick(ONE_RED)
        self.tricks[seat] = HAND
        self._pay(seat, None, self.house.bonuses, NONE)

    def may_beat(self) -> bool:
        return not (self.left == 1 and self.house.early_death and self.tricks[self.turn] == 0)

    def offer_beats(self) -> None:
        if self.may_beat():
            super().offer_beats()

    def won(self) -> None:
        if self.first_lead == NONE:
            self.first_lead = self.lead
        if self.house.bonuses:
            if self.best == SUPREME:
                self._collect(2, payments.SUPREME_COLLECTS, mark("{who} collected for the Supreme."))
            elif self.size == _QUARTET:
                self._collect(4, payments.QUARTET_COLLECTS, mark("{who} collected for the quartet."))

    def _collect(self, amount: i64, reason: Reason, text: str) -> None:
        self.bank.collect(self.holder, amount, reason)
        self.tell.news(self.holder, text)
        self.tick(COLLECTION)

    def settle(self) -> None:
        winner = self.holder
        if not self.house.bonuses:
            self._pay(winner, None, False, NONE)
            return
        finale: Reason | None = None
        if self.best == SUPREME:
            finale = payments.LAST_SUPREME
        elif self.size == _QUARTET:
            finale = payments.LAST_QUARTET
        elif self.best == LITTLE_THREE:
            finale = payments.LAST_LITTLE_THREE
        captured = self.leader if self.lead == LITTLE_THREE and self.best == BIG_SIX else NONE
        if self.told and captured != NONE:
            text = mark("{who} lost Little Three to Big Six, and must pay for all the losers.")
            self.tell.news(captured, text)
        self._pay(winner, finale, self.tricks[winner] == HAND and not self._unearned_sweep(), captured)

    def _unearned_sweep(self) -> bool:
        """Whether the banker, who has all eight tricks, began with a lead that could not have lost."""
        if not self.house.earned_sweep or self.holder != self.dealer:
            return False
        others = [int(kind) for kind in self.dealt[HAND:]]
        for number, play in enumerate(TABLE.plays):
            if TABLE.beats(number, self.first_lead) and all(
                others.count(kind) >= play.kinds.count(kind) for kind in play.kinds
            ):
                return False
        self.tick(UNEARNED)
        if self.told:
            text = mark("{who} began with a lead that nothing could beat, so all eight tricks do not double.")
            self.tell.news(self.dealer, text)
        return True

    def _pay(self, winner: i64, finale: Reason | None, sweep: bool, captured: i64) -> None:
        self.bank.settle(winner, self.tricks, finale, sweep, captured)
        self.finish(winner)
        self.next_carry = self.bank.next_carry(winner)
        if finale is not None:
            self.tick(FINALE)
        if sweep:
            self.tick(SWEEP)
        if captured != NONE:
            self.tick(CAPTURE)

    def watch(self, move: i64) -> None:
        if self.size > 0 and not self.may_beat():
            self.tick(EARLY_DEATH)
            if TABLE.beats(move - self.first_down, self.best):
                self.tick(DENIED)

    def review(self) -> None:
        if self.bank.factor(self.winner == self.dealer) > 2:
            self.tick(BANKER_RUN)
        for seat in range(self.seats):
            if seat != self.winner and self.tricks[seat] > payments.PAR:
                self.tick(LOSER_PAID)

    def public(self) -> dict[str, int]:
        facts = super().public()
        facts["factor"] = self.bank.factor(False)
        facts["winning_factor"] = self.bank.factor(True)
        facts["barred"] = int(self.turn >= 0 and self.size > 0 and not self.may_beat())
        return facts

    def why_no_beat(self, move: Move) -> str:
        if self.may_beat():
            return super().why_no_beat(move)
        return tr("Early death: a player with no trick may not win a last trick of one tile.")

    def why_no_lead(self, move: Move) -> str:
        if not self.house.combinations:
            return tr("Only single tiles are played in this game.")
        return why_no_combination(move, self.house.mixed)
