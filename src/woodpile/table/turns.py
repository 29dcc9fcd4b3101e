"""Turns as a person means them: one move, or all the pieces that go down together."""

from __future__ import annotations

from collections.abc import Sequence

from woodpile.engine.moves import Move
from woodpile.errors import WoodpileError
from woodpile.table.deal import Deal, resume
from woodpile.table.game import Game
from woodpile.table.view import View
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


def has_choices(game: Game) -> bool:
    """Whether the game has more than one move."""
    return len(game._rules.book.moves) > 1


def midway(deal: Deal) -> bool:
    """Whether the seat to move has put down some of the pieces that it owes, and not all."""
    return deal._state.turn_begun()


def owed(view: View) -> int:
    """How many moves the turn of the seat to move has left, if it puts pieces down."""
    return max([1, *(offer.count for offer in view.game._presenter.offers(view._sight))])


def is_forced(view: View) -> bool:
    """Whether the seat to move has only one way to make its turn."""
    legal, book = view.legal_moves(), view.game._rules.book
    return len(legal) == 1 or (all(map(book.repeats, legal)) and owed(view) == len(view.hand))


def notation(turn: Sequence[Move]) -> str:
    """A turn as one move that `Deal.play` reads."""
    return " ".join([str(turn[0]), *(code for move in turn[1:] for code in move.pieces)])


def rewound(deal: Deal, length: int) -> Deal:
    """A copy with only the first `length` moves, which waits for its chance moves."""
    return resume(deal.game, list(deal._dealt), deal.dealer, deal.carry, None, deal._steps(0, length))


def turns_of(deal: Deal) -> list[tuple[int, range]]:
    """Each turn so far: its seat or `CHANCE`, and the places of its moves in the history."""
    replay = rewound(deal, 0)
    turns: list[tuple[int, range]] = []
    for index, move in enumerate(deal.history):
        start = turns.pop()[1].start if midway(replay) else index
        turns.append((int(replay._state.turn), range(start, index + 1)))
        replay.play(move)
    return turns


def take_back_turn(deal: Deal, seat: int) -> None:
    start = last_turn_start(deal, seat)
    if start is None:
        raise WoodpileError(tr("You have made no move in this deal to take back."))
    while len(deal.history) > start:
        deal.undo()
