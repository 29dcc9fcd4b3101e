"""What a loser owes in Tien Gow, and how the banker's factor multiplies payments."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine.ledger import Ledger, Reason
from woodpile.words import mark, markn

#: The schemes by which the banker's factor is worked out.
PLAIN: Final = 0
DOUBLE: Final = 1
RISING: Final = 2
STREAK: Final = 3
#: The scheme for each value of the option `banker`.
SCHEMES: Final = {"none": PLAIN, "double": DOUBLE, "rising": RISING, "streak": STREAK}

#: The factor of a banker who has no run of wins.
USUAL_FACTOR: Final = 2
#: The tricks with which a loser neither pays nor is paid.
PAR: Final = 4
_OWED_WITH_NO_TRICK: Final = 5

_NO_TRICK: Final = Reason(mark("for taking no trick"))
_SHORT: Final = Reason(*markn("for being one trick short of four", "for being {n} tricks short of four"))
_LEVEL: Final = Reason(mark("for taking exactly four tricks"))
_AHEAD: Final = Reason(*markn("for the loser’s one trick over four", "for the loser’s {n} tricks over four"))
_BANKER: Final = Reason(mark("for the banker"))
_BANKER_RUN: Final = Reason(*markn("for the banker, after a win", "for the banker, after {n} wins in a row"))


def counts_wins(scheme: i64) -> bool:
    """Whether the banker's factor depends on a run of wins, which is then carried from deal to deal."""
    return scheme in (RISING, STREAK)


@final
class Bank:
    """Works out the payments of a deal in which `banker` holds the bank, after `carry` wins in a row."""

    def __init__(self, ledger: Ledger, scheme: i64) -> None:
        self.ledger: Final = ledger
        self.scheme: Final = scheme
        self.banker: i64 = 0
        self.carry: i64 = 0

    def factor(self, *, winning: bool) -> i64:
        """The banker's factor: in the final payments of a banker who is `winning`, or else in all others."""
        if self.scheme == RISING:
            return USUAL_FACTOR + self.carry
        if self.scheme == STREAK and winning:
            return USUAL_FACTOR * (self.carry + 1)
        if self.scheme == PLAIN:
            return 1
        return USUAL_FACTOR

    def _apply_factor(self, *, winning: bool) -> None:
        factor = self.factor(winning=winning)
        self.ledger.times(factor, _BANKER_RUN if factor > USUAL_FACTOR else _BANKER, self.carry)

    def collect(self, winner: i64, amount: i64, reason: Reason) -> None:
        """Each other player pays `winner` at once, times the factor where the banker pays or is paid."""
        for seat in range(self.ledger.seats):
            if seat != winner:
                self.ledger.charge(amount, reason)
                if seat == self.banker or winner == self.banker:
                    self._apply_factor(winning=False)
                self.ledger.pay(seat, winner)

    def charge_loser(self, loser: i64, winner: i64, tricks: i64) -> None:
        """Charges the final payment of a loser with so many `tricks`, which is negative for over four.

        The game may multiply it further, and then has the ledger pay it.
        """
        if tricks == 0:
            self.ledger.charge(_OWED_WITH_NO_TRICK, _NO_TRICK)
        elif tricks < PAR:
            self.ledger.charge(PAR - tricks, _SHORT, PAR - tricks)
        else:
            self.ledger.charge(PAR - tricks, _LEVEL if tricks == PAR else _AHEAD, tricks - PAR)
        if winner == self.banker:
            self._apply_factor(winning=True)
        elif loser == self.banker and not (self.scheme == RISING and tricks > PAR):
            self._apply_factor(winning=False)

    def next_carry(self, winner: i64) -> i64:
        """The run of wins with which `winner` holds the bank in the next deal."""
        if not counts_wins(self.scheme):
            return 0
        if winner == self.banker:
            return self.carry + 1
        # A streak includes the win that brought the bank.
        if self.scheme == STREAK:
            return 1
        return 0
