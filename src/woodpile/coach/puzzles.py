"""Puzzles: endings with all hands open and exactly one best move. The solver plays the other side."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass

from woodpile.bots.solver import TooLargeError, reaching, solve, value_after
from woodpile.engine.rng import Random
from woodpile.errors import WoodpileError
from woodpile.table import Deal, Game, Move
from woodpile.table.internals import dealt_of, rules_of, steps_of
from woodpile.table.turns import midway, notation
from woodpile.words import signed, tr

_PLAYOUTS = 24


@dataclass(frozen=True)
class Puzzle:
    """The deal of this start, after `moves`. The seat that is then to move can force `chips`, in one way."""

    game: Game
    hands: tuple[str, ...]
    stock: str
    dealer: int
    carry: int
    moves: tuple[str, ...]
    seat: int
    chips: int
    difficulty: float

    @property
    def key(self) -> str:
        """Stays the same wherever the puzzle stands in a collection."""
        return hashlib.sha256(repr((self.game.name, self.hands, self.moves)).encode()).hexdigest()[:10]

    @property
    def task(self) -> str:
        return tr("Finish the deal with {chips} in chips, whatever the others do.", chips=signed(self.chips))

    def deal(self) -> Deal:
        """The position. It waits for its dice, which the solver throws."""
        deal = self.game.deal(hands=self.hands, stock=self.stock, dealer=self.dealer, carry=self.carry)
        for move in self.moves:
            deal.play(move)
        return deal


@dataclass(frozen=True)
class Answer:
    """`chips` is what the player can still force. `replies` bring the deal to their next choice."""

    chips: int
    replies: list[str]

    @property
    def regret(self) -> str:
        """What to say if `chips` is less than it was."""
        return tr("After that, the others can hold you to {chips}.", chips=signed(self.chips))


def careless_worth(deal: Deal, seat: int, move: Move) -> float:
    """The seat's mean payoff after `move` if everyone then plays at random: how good the move looks."""
    state, rng = rules_of(deal.game).new_state(False), Random(1)
    steps = [*steps_of(deal), move.number]
    total = 0
    for _ in range(_PLAYOUTS):
        state.begin(dealt_of(deal), deal.dealer, deal.carry)
        for step in steps:
            state.apply(step)
        state.play_out(rng)
        total += state.ledger.payoffs[seat]
    return total / _PLAYOUTS


def soundest(deal: Deal, seat: int, best: list[Move]) -> Move:
    """Of the best moves, the one that leaves its side most room for error: a natural move, where the proof
    alone would as soon throw a high piece away.
    """
    if len(best) == 1:
        return best[0]
    return (max if deal.turn == seat else min)(best, key=lambda move: careless_worth(deal, seat, move))


def defend(deal: Deal, seat: int, chips: int) -> list[Move]:
    """Holds `seat` to the `chips` that it can force, and makes its forced passes, until it has to play."""
    replies = []
    while not deal.over:
        legal = deal.legal_moves()
        if deal.turn == seat and (len(legal) > 1 or legal[0].pieces):
            break
        slips = reaching(deal, seat, chips + 1) if len(legal) > 1 else []
        replies.append(soundest(deal, seat, [move for move in legal if move not in slips]))
        deal.play(replies[-1])
    return replies


def _check_turn(deal: Deal, seat: int) -> None:
    if deal.turn != seat:
        raise WoodpileError(tr("The deal is over.") if deal.over else tr("It is not your turn."))


def best_turn(deal: Deal, seat: int) -> str:
    """A best move for `seat`, with any further pieces that go down with it."""
    _check_turn(deal, seat)
    deal = deal.copy()
    turn: list[Move] = []
    while not turn or midway(deal):
        turn.append(soundest(deal, seat, solve(deal).best))
        deal.play(turn[-1])
    return notation(turn)


def answer(deal: Deal, seat: int, move: str) -> Answer:
    """What becomes of the seat's `move`, which may be several downs. The deal is left as it is."""
    _check_turn(deal, seat)
    deal = deal.copy()
    deal.play(move)
    last = deal.history[-1]
    deal.undo()
    try:
        chips = value_after(deal, seat, last)
        deal.play(last)
        return Answer(chips, [str(reply) for reply in defend(deal, seat, chips)])
    except TooLargeError:
        raise TooLargeError(tr("The solver cannot see to the end of that line. Try another move.")) from None
