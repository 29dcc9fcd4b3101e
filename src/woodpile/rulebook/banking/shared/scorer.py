"""What the scorers of both banking games ask: who banks, and the bets."""

from __future__ import annotations

from collections.abc import Sequence

from woodpile.authoring import NONE, Answers, Question, WoodpileError, mark, tr
from woodpile.rulebook.banking.shared.rules import BankRules, BankState


def bank_questions(rules: BankRules) -> list[Question]:
    return [
        Question("dealer", "seat", mark("Who is the banker?")),
        Question("bets", "counts", mark("Bets"), mark("Leave the banker’s at 0."), high=rules.max_bet),
    ]


def place_bets(state: BankState, answers: Answers, names: Sequence[str]) -> None:
    """Enters the bets in a deal that has just begun."""
    for seat, bet in enumerate(answers["bets"]):
        if seat == state.dealer and bet:
            raise WoodpileError(tr("{who} is the banker, and so does not bet.", who=names[seat]))
        if seat != state.dealer and not bet:
            raise WoodpileError(tr("{who} needs a bet of at least 1.", who=names[seat]))
        state.bets[seat] = bet


def verdict(state: BankState, names: Sequence[str]) -> str:
    if state.winner == NONE:
        return tr("No chips changed hands.")
    return tr("{who} gained the most.", who=names[state.winner])
