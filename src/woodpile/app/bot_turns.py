"""A bot's turn at a live table. The table stays open to other changes while the bot thinks."""

from __future__ import annotations

from woodpile.app.errors import OutOfDateError
from woodpile.app.opponents import SHIPPED, Opponents
from woodpile.app.table_state import TableState
from woodpile.bots import LEVELS, answers_at_once, at_version, shipped
from woodpile.bots.versions import needs_weights
from woodpile.engine.rng import derive
from woodpile.table import Move, View
from woodpile.table.internals import rules_of


class BotTurn:
    """Collects the moves of the bot that is to move, and then makes them as one change.

    Until `finished`, have the bot named `bot` choose from `view()` with `seed()`, and `play` its move. A turn
    has several moves where a verb repeats, as when pieces are put down one at a time.
    """

    def __init__(self, table: TableState, attempt: int = 0, opponents: Opponents = SHIPPED) -> None:
        """`attempt` counts the bot's failures in this position. Each gives it another seed."""
        seat, level = table.deal.turn, table.bot_to_move
        assert seat is not None and level is not None
        self.bot = opponents.spec(level)
        if table.challenge and needs_weights(table.game):
            self.bot = at_version(self.bot, table.challenge.weights)
        #: A bot that the host has added always moves in a worker, where it can hold up no other table.
        self._is_hosted = level not in LEVELS
        self.finished = False
        self._seat = seat
        self._attempt = attempt
        self._start = self._ahead = table

    def view(self) -> View:
        return self._ahead.deal.view(self._seat)

    def seed(self) -> int:
        """The seed follows from the deal's, so all who play a challenge alike get the same replies."""
        return derive(self._ahead.luck, f"bot {len(self._ahead.deal.history)} {self._attempt}")

    def instant_move(self) -> Move | None:
        """The move, if it is forced or the bot needs no search. That costs less than asking a worker."""
        legal = self._ahead.deal.legal_moves()
        if len(legal) == 1:
            return legal[0]
        if not self._is_hosted and answers_at_once(self.bot, self._ahead.game):
            return shipped(self.bot, self.seed()).choose(self.view())
        return None

    def play(self, move: Move) -> None:
        ahead = self._ahead = self._ahead.after_move(self._seat, move)
        self.finished = ahead.deal.turn != self._seat or not rules_of(ahead.game).book.repeats(move)

    def is_stale(self, table: TableState) -> bool:
        """Whether the deal has changed, or a person has taken the seat, since the turn began."""
        return table.deal_version != self._start.deal_version or table.bot_to_move != self._start.bot_to_move

    def apply(self, table: TableState) -> TableState:
        """The table after the turn, unless that is stale."""
        if self.is_stale(table):
            raise OutOfDateError
        return table.with_deal(self._ahead.deal)
