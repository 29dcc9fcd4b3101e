"""The payments of Tien Gow in brief, for the printed sheets."""

from __future__ import annotations

from woodpile.engine.ledger import Ledger
from woodpile.rulebook.tien_gow.shared import payments
from woodpile.rulebook.tien_gow.shared.plays import HAND
from woodpile.words import tr


def final_payments(scheme: int) -> list[list[object]]:
    """What a loser pays for each number of tricks, as the bank works it out."""
    winner, loser, bystander = seats = range(3)

    def owed(tricks: int, banker: int) -> int:
        bank = payments.Bank(Ledger(len(seats), itemised=False), scheme)
        bank.banker = banker
        bank.charge_loser(loser, winner, tricks)
        return bank.ledger.amount

    rows: list[list[object]] = [
        [tr("The loser’s tricks"), *range(HAND)],
        [tr("The loser pays"), *(owed(tricks, banker=bystander) for tricks in range(HAND))],
    ]
    if scheme != payments.PLAIN:
        rows.append([tr("A losing banker pays"), *(owed(tricks, banker=loser) for tricks in range(HAND))])
    return rows


def banker_rules(scheme: int) -> list[str]:
    """The sentences on the banker's factor."""
    double = tr("The dealer is the banker. All payments to or from the banker are doubled.")
    return {
        payments.PLAIN: [],
        payments.DOUBLE: [double],
        payments.RISING: [
            double,
            tr(
                "That factor of 2 rises by 1 for each deal in a row won as banker. It does not apply to the "
                "final payment to a losing banker with over four tricks."
            ),
        ],
        payments.STREAK: [
            double,
            tr("A banker who wins again after 1, 2, 3… wins in a row gets the final payments ×4, ×6, ×8…"),
        ],
    }[scheme]


def last_trick_pays() -> str:
    return tr("Each loser pays the winner of the last trick by the table. A minus is paid by the winner.")
