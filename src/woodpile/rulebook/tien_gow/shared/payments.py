"""Who pays whom in Tien Gow. Nothing here needs a deal, only its outcome."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine.ledger import Ledger, Reason
from woodpile.engine.state import NONE
from woodpile.words import mark, markn

#: The values of the option `banker`, as numbers.
SCHEMES: Final = ("none", "double", "rising", "streak")
PLAIN: Final = 0
DOUBLE: Final = 1
RISING: Final = 2
STREAK: Final = 3

#: The tricks with which a loser neither pays nor is paid.
PAR: Final = 4

_NO_TRICK: Final = Reason(mark("for taking no trick"))
_SHORT: Final = Reason(*markn("for being one trick short of four", "for being {n} tricks short of four"))
_LEVEL: Final = Reason(mark("for taking exactly four tricks"))
_AHEAD: Final = Reason(*markn("for the loser’s one trick over four", "for the loser’s {n} tricks over four"))
_BANKER: Final = Reason(mark("for the banker"))
_BANKER_RUN: Final = Reason(*markn("for the banker, after a win", "for the banker, after {n} wins in a row"))
SUPREME_COLLECTS: Final = Reason(mark("for a trick won by the Supreme"))
QUARTET_COLLECTS: Final = Reason(mark("for a trick won by a quartet"))
LAST_SUPREME: Final = Reason(mark("for a last trick won by the Supreme"))
LAST_QUARTET: Final = Reason(mark("for a last trick won by a quartet"))
LAST_LITTLE_THREE: Final = Reason(mark("for a last trick won by Little Three"))
STAKE: Final = Reason(mark("for the stake of a bid"))
_SWEEP: Final = Reason(mark("for all eight tricks"))


@final
class Bank:
    """Makes the payments of a deal in which `banker` holds the bank, after `carry` wins in a row."""

    def __init__(self, ledger: Ledger, scheme: i64) -> None:
        self.ledger: Final = ledger
        self.scheme: Final = scheme
        self.banker: i64 = 0
        self.carry: i64 = 0
        #: The seats that settle, as bits, and what their bids multiply the final payments by.
        self.players: i64 = -1
        self.stake: i64 = 1

    def factor(self, winning: bool) -> i64:
        """The banker's factor: in the final payments of a banker who is `winning`, or else in all others."""
        if self.scheme == RISING:
            return 2 + self.carry
        if self.scheme == STREAK and winning:
            return 2 * (self.carry + 1)
        if self.scheme == PLAIN:
            return 1
        return 2

    def _apply_factor(self, winning: bool) -> None:
        factor = self.factor(winning)
        self.ledger.times(factor, _BANKER_RUN if factor > 2 else _BANKER, self.carry)

    def collect(self, winner: i64, amount: i64, reason: Reason) -> None:
        for seat in range(self.ledger.seats):
            if seat != winner:
                self.ledger.charge(amount, reason)
                if seat == self.banker or winner == self.banker:
                    self._apply_factor(False)
                self.ledger.pay(seat, winner)

    def settle(
        self, winner: i64, tricks: vec[i64], finale: Reason | None, sweep: bool, captured: i64
    ) -> None:
        """The final payments.

        `finale` is what doubles the last trick, if anything, and `sweep` whether all eight tricks double.
        `captured` is the seat whose Little Three fell to Big Six in the last trick, or `NONE`.
        """
        ledger = self.ledger
        for seat in range(len(tricks)):
            if seat == winner or (self.players >> seat) & 1 == 0:
                continue
            won = tricks[seat]
            if won == 0:
                ledger.charge(PAR + 1, _NO_TRICK)
            elif won < PAR:
                ledger.charge(PAR - won, _SHORT, PAR - won)
            else:
                ledger.charge(PAR - won, _LEVEL if won == PAR else _AHEAD, won - PAR)
            if winner == self.banker:
                self._apply_factor(True)
            elif seat == self.banker and not (self.scheme == RISING and won > PAR):
                self._apply_factor(False)
            ledger.times(self.stake, STAKE)
            if finale is not None:
                ledger.times(2, finale)
            if sweep:
                ledger.times(2, _SWEEP)
            ledger.pay_for(seat, captured if captured != NONE and won < PAR else seat, winner)

    def next_carry(self, winner: i64) -> i64:
        if self.scheme != RISING and self.scheme != STREAK:
            return 0
        if winner == self.banker:
            return self.carry + 1
        return 1 if self.scheme == STREAK else 0
