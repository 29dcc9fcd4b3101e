"""Playing at many tables with the network that is learning, and gathering what its moves won."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodpile.bots.kernel import Floats
from woodpile.bots.network import Network
from woodpile.bots.policy import Policy
from woodpile.bots.race import usual_payoff
from woodpile.encoding.layout import Bits, integers, layout, unpacked
from woodpile.encoding.tables import Table
from woodpile.lab.training.self_play import TRIED, SelfPlay, Tried
from woodpile.table import Game
from woodpile.table.internals import new_observer


class Experience(NamedTuple):
    """A row for each position. `tried` and `chips` are as in `Tried`, and `spread` is the size of a usual
    payoff under its rules.
    """

    observations: Bits
    tried: NDArray[np.int32]
    chips: Floats
    spread: Floats


class Gatherer:
    """Plays on at one table for each of the `games`, which are one game under several sets of options.

    The tables take the `rivals` in turn. Where there is one, it plays all seats but one.
    """

    def __init__(self, games: list[Game], rivals: list[Network | None], key: int) -> None:
        self._games = games
        self._layout = layout(games[0], extras=True)
        evaluators = [None if rival is None else Policy(rival, games[0]).evaluator() for rival in rivals]
        self._rivals = [evaluators[index % len(rivals)] for index in range(len(games))]
        self._tables = [
            SelfPlay(Table(new_observer(game), key, index), new_observer(game))
            for index, game in enumerate(games)
        ]

    @property
    def deals(self) -> int:
        return sum(table.deals for table in self._tables)

    @property
    def chips(self) -> float:
        """What the learner has won in a deal, on average."""
        return sum(table.won for table in self._tables) / max(1, self.deals)

    @property
    def length(self) -> int:
        """How many choices a deal has at the first table's rules."""
        alike = self._alike(self._games[0])
        return max(1, sum(table.choices for table in alike) // max(1, sum(table.deals for table in alike)))

    def _alike(self, game: Game) -> list[SelfPlay]:
        return [table for table, each in zip(self._tables, self._games, strict=True) if each == game]

    def _usual_payoff(self, game: Game) -> float:
        alike = self._alike(game)
        square = sum(table.squares for table in alike) / max(1, sum(int(table.deals) for table in alike))
        return usual_payoff(square)

    def gather(self, network: Network, moves: int) -> Experience:
        """Lets the network make so many choices."""
        found, counts = Tried(2 * moves, self._layout.words), []
        learner = Policy(network, self._games[0], extras=True).evaluator()
        for table, rival in zip(self._tables, self._rivals, strict=True):
            before = found.count
            table.play(learner, rival, moves // len(self._tables), found)
            counts.append(found.count - before)
        count = found.count
        return Experience(
            unpacked(integers(found.words), count, self._layout.words, self._layout.size),
            integers(found.moves).reshape(-1, TRIED)[:count].astype(np.int32),
            np.array(found.chips[: count * TRIED], np.float32).reshape(-1, TRIED),
            np.repeat([self._usual_payoff(game) for game in self._games], counts).astype(np.float32),
        )
