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
        """The working in one line, such as "5 for taking no trick, ×2 for the banker"."""
        return tr(", ").join(f"{'×' if n else ''}{value} {why}" for n, (value, why) in enumerate(self.steps))


def itemise(entry: Entry) -> Payment:
    steps = tuple((abs(step.value), step.reason.say(step.n)) for step in entry.steps)
    return Payment(entry.payer, entry.payee, entry.amount, steps, entry.debtor)
