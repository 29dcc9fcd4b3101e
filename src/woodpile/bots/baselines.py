"""The two bots that need nothing of a game but its rules."""

from __future__ import annotations

from woodpile.bots.playouts import random_playouts
from woodpile.engine.rng import Random, derive
from woodpile.errors import WoodpileError
from woodpile.table import Move, View
from woodpile.table.internals import rules_of, sight_of
from woodpile.words import tr


def choices(view: View) -> list[Move]:
    """The legal moves, of which there is at least one."""
    if not isinstance(view, View):
        raise WoodpileError(tr("A bot chooses from a View: give it deal.view(deal.turn)."))
    moves = view.legal_moves()
    if not moves:
        raise WoodpileError(
            tr("The bot has no move to make: this is not the view of the seat whose turn it is.")
        )
    return moves


class RandomBot:
    """Makes any legal move, all alike."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(derive(seed, "random bot"))

    def choose(self, view: View) -> Move:
        moves = choices(view)
        return moves[self._rng.below(len(moves))]


class RolloutBot:
    """Tries every legal move on the same sampled deals, and plays each out at random.

    This is the fixed baseline against which other bots are measured: it must not be improved.
    """

    #: Playouts for one choice, shared equally among the moves.
    PLAYOUTS = 1000

    def __init__(self, seed: int) -> None:
        self._rng = Random(derive(seed, "rollout bot"))

    def choose(self, view: View) -> Move:
        moves = choices(view)
        if len(moves) == 1:
            return moves[0]
        samples = max(1, self.PLAYOUTS // len(moves))
        try:
            chips = list(random_playouts(rules_of(view.game), sight_of(view), moves, samples, self._rng))
        except WoodpileError:  # no sample was found
            return moves[self._rng.below(len(moves))]
        totals = [sum(chips[index :: len(moves)]) for index in range(len(moves))]
        most = max(totals)
        best = [move for move, total in zip(moves, totals, strict=True) if total == most]
        return best[self._rng.below(len(best))]
