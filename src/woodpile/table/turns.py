"""Undo as a person means it against bots: back to where their own last decision began."""

from __future__ import annotations

from woodpile.errors import WoodpileError
from woodpile.table.deal import Deal
from woodpile.words import tr


def last_turn_start(deal: Deal, seat: int) -> int | None:
    """How many moves came before the seat's last one, or before its last run of a verb that repeats."""
    made = [(event.seat, event.move) for event in deal.view(seat)._sight.events if event.move is not None]
    start = next((index for index in reversed(range(len(made))) if made[index][0] == seat), None)
    if start is not None and deal.game._rules.book.repeats(made[start][1]):
        verb = made[start][1].verb
        while start > 0 and made[start - 1][0] == seat and made[start - 1][1].verb == verb:
            start -= 1
    return start


def midway(deal: Deal) -> bool:
    """Whether the seat to move has put down some of the pieces that it owes, and not all."""
    return bool(deal._state.public().get("downed"))


def take_back_turn(deal: Deal, seat: int) -> None:
    start = last_turn_start(deal, seat)
    if start is None:
        raise WoodpileError(tr("You have made no move in this deal to take back."))
    while len(deal.history) > start:
        deal.undo()
