"""The two bots that ask a network and do not search."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from woodpile.bots import network
from woodpile.bots.baselines import RolloutBot, choices
from woodpile.bots.network import Network
from woodpile.bots.policy import Policy, fitted, untrained
from woodpile.bots.versions import (
    HIGHEST_VERSION,
    needs_weights,
    newest_version,
    no_weights_notice,
    warn_of_no_weights,
    weights_file,
)
from woodpile.engine.rng import Random, derive
from woodpile.errors import WoodpileError
from woodpile.files import user_path
from woodpile.table import Game, Move, View, checks
from woodpile.table.internals import definition_of, rules_of, sight_of
from woodpile.words import listing, tr
from woodpile.words.typed import quoted


@lru_cache(maxsize=64)
def _shipped(path: Path) -> Network:
    return network.read(path)


class Expert:
    """Makes the move that its network likes best.

    That is the game's newest network, or an earlier `version`, or the one in the file `weights`. In a game
    that has none, it goes by the game's `exact_worth`, or else plays as `rollout`.
    """

    def __init__(self, seed: int, weights: str | Path | None = None, version: int | None = None) -> None:
        if weights is not None and version is not None:
            raise WoodpileError(tr("Give a bot its weights or a version, not both."))
        self._version = None if version is None else checks.number("version", version, 1, HIGHEST_VERSION)
        self._stand_in = RolloutBot(seed)
        if not isinstance(weights, (str, Path, type(None))):
            raise WoodpileError(tr("weights must name a file, not {value}.", value=quoted(weights)))
        self._own = None if weights is None else network.read(user_path(weights))

    def policy(self, game: Game) -> Policy | None:
        """Its network, fitted to the game, if there is one."""
        if self._own is not None:
            return fitted(self._own, game)
        path = weights_file(game, self._version)
        return None if path is None else fitted(_shipped(path), game)

    def version(self, game: Game) -> int | str | None:
        """The version of the game's weights that it plays by, or the checksum of its own; else `None`."""
        if self._own is not None:
            return self._own.checksum()
        return None if weights_file(game, self._version) is None else self._version or newest_version(game)

    def caveat(self, game: Game) -> str:
        """What a reader should know about its play under these rules; empty if there is nothing."""
        if not needs_weights(game):
            return ""
        policy = self.policy(game)
        if policy is None:
            return no_weights_notice(game)
        if settings := untrained(policy.network, game):
            return tr("Its network was not trained on {rules}.", rules=listing(settings))
        return ""

    def exact_worths(self, view: View) -> dict[Move, float]:
        """The legal moves from the best, if there is no network and the game can say what each is worth."""
        moves, worth = choices(view), definition_of(view.game).exact_worth
        if worth is None or self.policy(view.game) is not None:
            return {}
        worths = {move: worth(rules_of(view.game), sight_of(view), move) for move in moves}
        return dict(sorted(worths.items(), key=lambda item: -item[1]))

    def _stands_in(self, view: View) -> bool:
        """Whether `rollout` has to choose. If so, the user is told."""
        if len(choices(view)) == 1 or self.policy(view.game) is not None:
            return False
        warn_of_no_weights(view.game)
        return True

    def scores(self, view: View) -> list[float]:
        """For each legal move, the log of its chance by the network, less that of the likeliest."""
        moves = choices(view)
        policy = self.policy(view.game) if len(moves) > 1 else None
        if policy is None:
            return [0.0] * len(moves)
        scores = policy.reading(view).scores()
        top = max(scores)
        return [score - top for score in scores]

    def choose(self, view: View) -> Move:
        if exact := self.exact_worths(view):
            return next(iter(exact))
        return self._stand_in.choose(view) if self._stands_in(view) else self._choose(view)

    def _choose(self, view: View) -> Move:
        return choices(view)[self.scores(view).index(0)]


class Novice(Expert):
    """Knows which pieces are worth a thought, but hardly which of them is best.

    It never misses a move that names no piece, such as a win or a claim, unless the game has no other sort.
    """

    #: Its guess at a move's score is out by up to so much.
    _BLUR = 24.0
    #: A move is absurd if it is so far below the best, and also so much of the way down to the worst.
    _FAR, _SHARE = 7.0, 0.6

    def __init__(self, seed: int, weights: str | Path | None = None, version: int | None = None) -> None:
        super().__init__(seed, weights, version)
        self._rng = Random(derive(seed, "novice bot"))

    def _choose(self, view: View) -> Move:
        moves = choices(view)
        return moves[self.pick(view.game, moves, self.scores(view), self._rng)]

    @classmethod
    def pick(cls, game: Game, moves: list[Move], scores: list[float], rng: Random) -> int:
        """The place of its choice among the legal moves, of whose `scores` the highest is 0."""
        best = scores.index(0)
        if not moves[best].pieces and any(move.kinds for move in rules_of(game).book.moves):
            return best
        absurd = min(-cls._FAR, cls._SHARE * min(scores))
        guesses = [s + cls._BLUR * int(rng.bits()) / 2**32 if s > absurd else s for s in scores]
        return guesses.index(max(guesses))
