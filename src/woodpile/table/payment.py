"""Payments, as users see them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal

from woodpile.engine import ledger
from woodpile.engine.ledger import Entry
from woodpile.words import tr

#: A payer or payee that is no seat.
POT: Final = "pot"
Party = int | Literal["pot"]


@dataclass(frozen=True)
class Payment:
    """Chips that pass from `payer` to `payee`, each a seat or `woodpile.POT`, and why.

    `steps` is the working: a sum and its reason, then each factor and its reason. `debtor` is the
    seat whose debt this is, which is the payer unless a rule makes one player pay for another.
    """

    payer: Party
    payee: Party
    amount: int
    steps: tuple[tuple[int, str], ...]
    debtor: Party

    @property
    def reason(self) -> str:
        """The working in one line, such as "5 for taking no trick, ×2 for the banker"."""
        return tr(", ").join(f"{'×' if n else ''}{value} {why}" for n, (value, why) in enumerate(self.steps))


def _party(seat: int) -> Party:
    return POT if seat == ledger.POT else seat


def itemise(entry: Entry) -> Payment:
    steps = tuple((abs(step.value), step.reason.say(step.n)) for step in entry.steps)
    return Payment(_party(entry.payer), _party(entry.payee), entry.amount, steps, _party(entry.debtor))
