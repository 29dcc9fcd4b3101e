"""The payments of Tien Gow in brief, for the printed sheets."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine.ledger import Ledger
from woodpile.engine.state import NONE
from woodpile.rulebook.tien_gow.shared import payments
from woodpile.rulebook.tien_gow.shared.plays import HAND
from woodpile.words import tr


def final_payments(scheme: int) -> list[list[object]]:
    """What a loser pays for each number of tricks, as the bank works it out."""

    def owed(tricks: int, banker: int) -> int:
        bank = payments.Bank(Ledger(3, False), scheme)
        bank.banker = banker
        bank.settle(0, vec[i64]([HAND - tricks, tricks, 0]), None, False, NONE)
        return -bank.ledger.chips()[1]

    rows: list[list[object]] = [
        [tr("The loser’s tricks"), *range(HAND)],
        [tr("The loser pays"), *(owed(tricks, 2) for tricks in range(HAND))],
    ]
    if scheme != payments.PLAIN:
        rows.append([tr("A losing banker pays"), *(owed(tricks, 1) for tricks in range(HAND))])
    return rows


def banker_rules(scheme: int) -> list[str]:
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
