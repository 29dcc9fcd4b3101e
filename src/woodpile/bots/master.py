"""The bot that searches: it infers the hidden pieces, and plays each move out with the network."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from woodpile.bots.baselines import choices
from woodpile.bots.expert import Expert
from woodpile.bots.inference import MOST_WEIGHED, Chains
from woodpile.bots.network import Floats
from woodpile.bots.playouts import random_playouts
from woodpile.bots.policy import Policy
from woodpile.bots.trials import Trials
from woodpile.bots.worth import Worth
from woodpile.encoding.layout import Bits, integers, layout
from woodpile.engine.rng import Random, derive
from woodpile.engine.sampling.sampler import Sampler
from woodpile.errors import IllegalMoveError, WoodpileError
from woodpile.table import Move, View, checks
from woodpile.table.internals import definition_of, new_observer, rules_of, sight_of
from woodpile.words import tr
from woodpile.words.typed import quoted

Numbers = NDArray[np.float64]
Sample = tuple[list[int], list[int]]

MOST_PLAYOUTS = 1_000_000
#: The default budget is this over the cost of one playout of a whole deal, which is about a second's work.
_WORK = 17e9
#: What it costs to write down a position and make a move, in the network's multiplications.
_OVERHEAD = 120_000
#: The default budget where there is no network, and deals are played out at random.
_RANDOM_PLAYOUTS = 2000
#: So many trial playouts measure a deal's length, which counts if it is this many times the usual one.
_TRIAL_PLAYOUTS, _LONGER = 24, 1.5
#: What it costs to replay a step that was made before the playout begins, as a part of one choice.
_REPLAYED = 0.1

#: The others are taken to move at random so often, which keeps one odd move from ruling the truth out.
_UNIFORM = 0.03
#: Independent chains, and Student's t at 95% for that many means.
_CHAINS, _T95 = 16, 2.131
#: Trades in each chain between samples, and the most before the first.
_THINNING, _BURN_IN = 4, 160
_LANES = 192

#: `choose` leaves out moves to which the network gives less than about a 300th of the best one's chance.
_UNLIKELY = -5.7
_MOST_TRIED, _MOST_APPRAISED = 5, 12
#: By how many standard errors a move must beat the network's own choice.
_EVIDENCE = 1.0


class Master(Expert):
    """Searches with so many `playouts` a move; by default, as many as take about a second."""

    def __init__(
        self,
        seed: int | None = None,
        playouts: int | None = None,
        weights: str | Path | None = None,
        version: int | None = None,
    ) -> None:
        seed = checks.seed(seed)
        super().__init__(seed, weights, version)
        self._seed = seed
        self._playouts = None if playouts is None else checks.count("playouts", playouts, MOST_PLAYOUTS)

    def playouts(self, view: View) -> int:
        """The budget for one move."""
        if self._playouts is not None:
            return self._playouts
        policy = self.policy(view.game)
        if policy is None:
            return _RANDOM_PLAYOUTS
        network = policy.network
        length: float = network.stamp.choices
        # The network knows how long deals are under the game's usual rules. Others may make them far longer.
        if view.legal_moves() and view.game.options != definition_of(view.game).resolve(None, {}):
            measured = _playout_length(view, policy)
            length = measured if measured > _LONGER * length else length
        return max(1, int(_WORK / (length * (network.work + _OVERHEAD) / 2)))

    def _choose(self, view: View) -> Move:
        """The network's own choice, unless the playouts show that another is better."""
        scores = self.scores(view)
        moves = _likeliest(view, scores, min(_MOST_TRIED, int((scores > _UNLIKELY).sum())))
        if len(moves) == 1:
            return moves[0]
        try:
            gains = self._results(view, moves)
        except WoodpileError:  # no sample was found
            return moves[0]
        gains -= gains[:, :1]
        return moves[int((gains.mean(axis=0) - _EVIDENCE * _error(gains)).argmax())]

    def appraise(self, view: View, also: Iterable[Move | str] = ()) -> list[Worth]:
        """The worth of each legal move, best first, if all play on as `expert` does, or with no network at
        random.

        Of more than twelve moves it takes the likeliest, and any in `also`, as `Move`s or as they print.
        """
        has_network = self.policy(view.game) is not None
        moves = _likeliest(view, self.scores(view), _MOST_APPRAISED) if has_network else choices(view)
        named = set(map(str, [also] if isinstance(also, (Move, str)) else also or ()))
        if unknown := named - set(map(str, choices(view))):
            raise IllegalMoveError(tr("{move} is not among view.legal_moves().", move=quoted(min(unknown))))
        if exact := self.exact_worths(view):
            return [
                Worth(move, chips, 0.0, max(exact.values()) - chips, 0.0) for move, chips in exact.items()
            ]
        moves += [move for move in choices(view) if str(move) in named and move not in moves]
        chips = self._results(view, moves)
        means, margins = chips.mean(axis=0), _T95 * _error(chips)
        order = np.argsort(-means, kind="stable")
        losses = chips[:, order[:1]] - chips
        columns = np.stack([means, margins, losses.mean(axis=0), _T95 * _error(losses)], axis=1).tolist()
        return [Worth(moves[index], *columns[index]) for index in order]

    def _results(self, view: View, moves: list[Move]) -> Numbers:
        """The seat's chips after each move (the columns) on each sampled deal (the rows)."""
        key = derive(self._seed, f"master {len(sight_of(view).trail)} {sight_of(view).observation}")
        rounds = max(1, self.playouts(view) // (max(3, len(moves)) * _CHAINS))
        policy = self.policy(view.game)
        if policy is None:
            chips = random_playouts(rules_of(view.game), sight_of(view), moves, rounds * _CHAINS, Random(key))
            return integers(chips).reshape(-1, len(moves)).astype(np.float64)
        samples = self._infer(view, policy, rounds, Random(key))
        return play_out(view, samples, moves, policy.legal_logits, derive(key, "luck"), policy.extras)

    def _infer(self, view: View, policy: Policy, rounds: int, rng: Random) -> list[Sample]:
        """So many `rounds` of one deal from each chain, as often as they explain the others' moves."""
        rows = policy.layout.new_rows(_CHAINS * MOST_WEIGHED)
        chains = Chains(new_observer(view.game, policy.extras), sight_of(view), _CHAINS, rows, rng)
        chains.settle(self._chances(policy, chains), 1.0)
        burn_in = min(_BURN_IN, 20 + rounds * _THINNING)
        samples: list[Sample] = []
        for step in range(1 - burn_in, rounds * _THINNING + 1):
            chains.propose()
            chains.settle(self._chances(policy, chains), max(1.0, -2.0 * step / burn_in))
            if step > 0 and step % _THINNING == 0:
                samples += [(list(account.dealt), list(account.steps)) for account in chains.accounts]
        return samples

    def _chances(self, policy: Policy, chains: Chains) -> list[float]:
        """The log chance of each move that the chains ask about."""
        count = chains.rows.count
        if count == 0:
            return []
        observations, masks = policy.layout.unpack(chains.rows)
        logits = policy.logits(observations, masks)
        legal = np.flatnonzero(masks.view(np.bool_))
        starts = np.searchsorted(legal, np.arange(count + 1) * masks.shape[1])
        made = logits[np.arange(count), integers(chains.moves)[:count]]
        sizes = np.diff(starts)
        rivals = np.minimum(logits.ravel()[legal] - np.repeat(made, sizes), 50)
        chances = (1 - _UNIFORM) / np.add.reduceat(np.exp(rivals), starts[:-1]) + _UNIFORM / sizes
        result: list[float] = np.log(chances).tolist()
        return result


def _playout_length(view: View, policy: Policy) -> float:
    """What a playout from here costs on average, in choices by the network. It depends on the view alone."""
    rules, sight = rules_of(view.game), sight_of(view)
    sampler, state = Sampler(rules, sight, Random(derive(0, "trial playouts"))), rules.new_state(False)
    samples: list[Sample] = []
    for _ in range(_TRIAL_PLAYOUTS):
        sampler.draw(state)
        samples.append((list(sampler.dealt), list(sampler.steps)))
    made = 0

    def counting(observations: Bits, masks: Bits) -> Floats:
        nonlocal made
        made += len(observations)
        return policy.legal_logits(observations, masks)

    scores = policy.legal_logits(policy.layout.observe(view), policy.layout.mask(view))
    best = max(choices(view), key=lambda move: float(scores[move.number]))
    play_out(view, samples, [best], counting, 0, policy.extras)
    return made / _TRIAL_PLAYOUTS + _REPLAYED * len(sight.trail)


def _likeliest(view: View, scores: Floats, count: int) -> list[Move]:
    moves = choices(view)
    return [moves[index] for index in np.argsort(-scores, kind="stable")[:count]]


def play_out(
    view: View,
    samples: list[Sample],
    moves: list[Move],
    policy: Callable[[Bits, Bits], Floats],
    key: int,
    extras: bool = False,
) -> Numbers:
    """The seat's chips, by sample and move, when all go on by the best-scored actions of `policy`."""
    shape, lanes = layout(view.game, extras=extras), min(_LANES, len(samples) * len(moves))
    observers = [new_observer(view.game, extras) for _ in range(lanes)]
    trials = Trials(
        observers, sight_of(view), samples, [move.number for move in moves], shape.new_rows(lanes), key
    )
    while trials.rows.count:
        trials.step(policy(*shape.unpack(trials.rows)).argmax(axis=1).tolist())
    return integers(trials.chips).reshape(-1, len(moves)).astype(np.float64)


def _error(results: Numbers) -> Numbers:
    """The standard error of each column's mean. Samples of one chain are alike, so chains count too."""
    by_chain = results.reshape(-1, _CHAINS, results.shape[1]).mean(axis=0)
    errors = [each.std(axis=0, ddof=1) / np.sqrt(len(each)) for each in (results, by_chain)]
    larger: Numbers = np.maximum(*errors)
    return larger
