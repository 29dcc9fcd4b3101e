"""The two bots that ask a network and do not search."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from woodpile.bots import network
from woodpile.bots.baselines import choices
from woodpile.bots.network import Floats, Network
from woodpile.encoding.layout import layout
from woodpile.engine.rng import Random, derive
from woodpile.errors import WoodpileError
from woodpile.files import user_path
from woodpile.table import Game, Move, View
from woodpile.words import tr
from woodpile.words.typed import quoted


class Expert:
    """Makes the move that its network likes best: the game's own network, or that in the file `weights`."""

    def __init__(self, seed: int, weights: str | Path | None = None) -> None:
        if not isinstance(weights, (str, Path, type(None))):
            raise WoodpileError(tr("weights must name a file, not {value}.", value=quoted(weights)))
        self._own = None if weights is None else network.read(user_path(weights))

    def network(self, game: Game) -> Network:
        return network.shipped(game) if self._own is None else network.check(self._own, game)

    def scores(self, view: View) -> Floats:
        """For each legal move, the log of its chance by the network, less that of the likeliest."""
        moves = choices(view)
        if len(moves) == 1:
            return np.zeros(1, np.float32)
        logits = self.network(view.game).logits(layout(view.game).observe(view))
        scores: Floats = logits[[move.number for move in moves]]
        scores -= scores.max()
        return scores

    def choose(self, view: View) -> Move:
        return choices(view)[int(self.scores(view).argmax())]


class Novice(Expert):
    """Knows which pieces are worth a thought, but hardly which of them is best.

    It never misses a move that names no piece, such as a win or a claim.
    """

    #: Its guess at a move's score is out by up to so much.
    _BLUR = 24.0
    #: A move is absurd if it is so far below the best, and also so much of the way down to the worst.
    _FAR, _SHARE = 7.0, 0.6

    def __init__(self, seed: int, weights: str | Path | None = None) -> None:
        super().__init__(seed, weights)
        self._rng = Random(derive(seed, "novice bot"))

    def choose(self, view: View) -> Move:
        moves = choices(view)
        scores: list[float] = self.scores(view).tolist()
        best = moves[scores.index(0)]
        if not best.pieces:
            return best
        absurd = min(-self._FAR, self._SHARE * min(scores))
        guesses = [s + self._BLUR * int(self._rng.bits()) / 2**32 if s > absurd else s for s in scores]
        return moves[guesses.index(max(guesses))]
