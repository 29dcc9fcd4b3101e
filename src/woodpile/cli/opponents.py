"""The bots at a table in the terminal."""

from __future__ import annotations

from woodpile import bots
from woodpile.bots.playing import legal_choice, make_move
from woodpile.engine.rng import derive
from woodpile.table import Deal, Move, View, checks


class Opponents:
    """The bots of a match in the terminal, which are all of one `name`."""

    def __init__(self, name: str, seats: int, seed: int | None = None) -> None:
        self._name = name
        if bots.own_address(name):
            # A user's bot may remember what it sees, so each seat has its own.
            seed = checks.seed(seed)
            self._seated = [bots.bot(name, derive(seed, f"seat {seat}")) for seat in range(seats)]
        else:
            self._seated = [bots.bot(name, seed)] * seats

    def move(self, deal: Deal) -> None:
        """Makes the move of the seat whose turn it is."""
        assert deal.turn is not None
        make_move(deal, self._seated[deal.turn], self._name)

    def ask(self, view: View) -> Move:
        """The move that the bot of the view's seat would make."""
        assert view.seat is not None
        return legal_choice(view, self._seated[view.seat], self._name)
