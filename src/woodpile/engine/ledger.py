"""Payments. One piece of code both works out an amount and says why, so the two cannot disagree."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.words import tr, trn

#: In place of a seat, as a payer or a payee.
POT: Final = -1


@final
class Reason:
    """Why chips are due or multiplied. With a `many` form, the text depends on a number, `{n}`."""

    def __init__(self, one: str, many: str = "") -> None:
        self.one: Final = one
        self.many: Final = many

    def say(self, n: int) -> str:
        return trn(self.one, self.many, n) if self.many else tr(self.one, n=n)

    def __reduce__(self) -> tuple[object, ...]:
        return Reason, (self.one, self.many)


@final
class Term:
    """One line of a payment's working: the sum that it starts from, or a factor."""

    def __init__(self, value: int, reason: Reason, n: int) -> None:
        self.value: Final = value
        self.reason: Final = reason
        self.n: Final = n

    def __reduce__(self) -> tuple[object, ...]:
        return Term, (self.value, self.reason, self.n)


@final
class Entry:
    """A payment as it was made. `debtor` is the seat whose debt it was."""

    def __init__(self, payer: int, payee: int, amount: int, debtor: int, steps: list[Term]) -> None:
        self.payer: Final = payer
        self.payee: Final = payee
        self.amount: Final = amount
        self.debtor: Final = debtor
        self.steps: Final = steps

    def __reduce__(self) -> tuple[object, ...]:
        return Entry, (self.payer, self.payee, self.amount, self.debtor, self.steps)


@final
class Ledger:
    """Each seat's chips in this deal. A payment is `charge`, then any `times`, then `pay`.

    The working is written in its `entries` only if it is `itemised`.
    """

    def __init__(self, seats: int, itemised: bool) -> None:
        self.seats: Final[i64] = seats
        #: The last is the pot's, so that `POT` indexes it.
        self.payoffs: Final = bits.zeros(seats + 1)
        self.amount: i64 = 0
        self.itemised: Final = itemised
        self.entries: Final[list[Entry]] = []
        self._steps: list[Term] = []

    def clear(self) -> None:
        for seat in range(len(self.payoffs)):
            self.payoffs[seat] = 0
        if self.itemised:
            self.entries.clear()

    def charge(self, amount: i64, reason: Reason, n: i64 = 0) -> None:
        self.amount = amount
        if self.itemised:
            self._steps = [Term(amount, reason, n)]

    def times(self, factor: i64, reason: Reason, n: i64 = 0) -> None:
        if self.itemised and factor != 1 and self.amount != 0:
            self._steps.append(Term(factor, reason, n))
        self.amount *= factor

    def pay(self, payer: i64, payee: i64) -> None:
        """Moves the amount; a negative one goes the other way."""
        self.pay_for(payer, payer, payee)

    def collect(self, payee: i64, payers: i64, amount: i64, reason: Reason, n: i64 = 0) -> None:
        """Has each other seat among the bits of `payers` pay the same amount."""
        for seat in range(self.seats):
            if seat != payee and (payers >> seat) & 1 == 1:
                self.charge(amount, reason, n)
                self.pay(seat, payee)

    def chips(self) -> list[int]:
        return [int(self.payoffs[seat]) for seat in range(self.seats)]

    def pay_for(self, debtor: i64, payer: i64, payee: i64) -> None:
        """Has `payer` settle what `debtor` owes."""
        amount = self.amount
        self.payoffs[payer] -= amount
        self.payoffs[payee] += amount
        if self.itemised:
            if amount < 0:
                self.entries.append(Entry(payee, payer, -amount, payee, self._steps))
            else:
                self.entries.append(Entry(payer, payee, amount, debtor, self._steps))
