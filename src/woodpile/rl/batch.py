"""The public `Batch`, which can also have bots make the other seats' moves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from woodpile.bots.playing import checked
from woodpile.encoding import batch
from woodpile.encoding.tables import Table, advance
from woodpile.engine.state import OVER
from woodpile.errors import WoodpileError
from woodpile.rl.opponents import Opponents, opponents_for
from woodpile.table import Deal, Game
from woodpile.words import tr

#: The agent is taken never to move at a table if it has no turn in so many deals running.
_DEALS_TRIED = 1000


class Batch(batch.Batch):
    __doc__ = f"""{batch.Batch.__doc__}
    With `opponents`, which is any bot, you have one seat at each table, and the batch makes the moves of all
    the others. The tables take the seats in turn. With `deals`, you have the seat that moves first in each.
    """

    def __init__(
        self,
        game: Game | Sequence[Game],
        size: int,
        seed: int | None = None,
        *,
        deals: Sequence[Deal] | None = None,
        skip_forced: bool = False,
        extras: bool = False,
        opponents: object = None,
    ) -> None:
        super().__init__(game, size, seed, deals=deals, skip_forced=skip_forced, extras=extras)
        self._opponents: Opponents | None = None
        #: Whether every table waits for the agent. An exception in a bot leaves this false.
        self._settled = True
        if opponents is not None:
            self._opponents = opponents_for(checked(opponents), self.games)
            variants = len(self._recipe.games)
            self._own = [index // variants % each.seats for index, each in enumerate(self.games)]
            rewards = np.zeros(self._rewards.shape, np.float32)
            self._let_others_move(self._opponents, rewards, np.ones(self.size, np.bool_))

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Makes one action at each table, then any `opponents`' moves, and returns `(rewards, done)`.

        Where a deal has ended, its payoffs are that table's rewards, and the table shows the next deal.
        If any action is illegal, this raises `IllegalMoveError` and no table changes.
        """
        if not self._settled:
            raise WoodpileError(tr("This batch was stopped while its opponents moved. Make a new one."))
        rewards, done = super().step(actions)
        if self._opponents is not None:
            self._let_others_move(self._opponents, rewards, done)
        return rewards, done

    def _let_others_move(
        self, opponents: Opponents, rewards: NDArray[np.float32], done: NDArray[np.bool_]
    ) -> None:
        """Plays on until it is the agent's turn everywhere, and enters the deals that end meanwhile.

        A table that is `done` has a new deal. If that ends before the agent has moved in it, it is skipped.
        """
        self._settled = False
        tables: list[Table] = self._tables.tables
        begun = [table.begun for table in tables]
        for index in np.flatnonzero(done):
            self._take_seat(tables[index])
        waiting = tables
        while waiting := [table for table in waiting if table.state.turn != self._own[table.index]]:
            for table, action in zip(waiting, opponents.choose(waiting), strict=True):
                table.observer.apply(action)
                table.steps.append(action)
                advance(table.observer, table.rng, self._recipe.skip_forced, table.steps)
                if table.state.turn == OVER:
                    if not done[table.index]:
                        done[table.index] = True
                        rewards[table.index, : table.state.seats] = table.state.ledger.chips()
                    if table.begun - begun[table.index] > _DEALS_TRIED:
                        message = tr("Seat {seat} gets no turn in this game.", seat=self._own[table.index])
                        raise WoodpileError(message)
                    self._tables.start(table)
                    self._take_seat(table)
        self._tables.show()
        self._publish()
        self._settled = True

    def _take_seat(self, table: Table) -> None:
        if self._recipe.starts:
            self._own[table.index] = table.state.turn

    def __getstate__(self) -> tuple[Any, ...]:
        more = {key: vars(self)[key] for key in ("_opponents", "_own", "_settled") if key in vars(self)}
        return super().__getstate__(), more

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        super().__setstate__(state[0])
        vars(self).update(state[1])
