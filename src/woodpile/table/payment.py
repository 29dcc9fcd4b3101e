"""Payments, as users see them."""

from __future__ import annotations

from dataclasses import dataclass

from woodpile.engine.till import Entry
from woodpile.words import tr


@dataclass(frozen=True)
class Payment:
    """Chips that pass from `payer` to `payee`, and why.

    `steps` is the working: a sum and its reason, then each factor and its reason. `debtor` is the
    seat whose debt this is, which is the payer unless a rule makes one player pay for another.
    """

    payer: int
    payee: int
    amount: int
    steps: tuple[tuple[int, str], ...]
    debtor: int

    @property
    def reason(self) -> str:
        """The working in one line, such as "no trick (5) × the banker’s factor (2)"."""
        return " × ".join(tr("{reason} ({value})", reason=why, value=value) for value, why in self.steps)


def itemise(entry: Entry) -> Payment:
    steps = tuple((abs(step.value), step.reason.say(step.n)) for step in entry.steps)
    return Payment(entry.payer, entry.payee, entry.amount, steps, entry.debtor)
