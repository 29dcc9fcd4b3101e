"""The bot that searches: it infers the hidden pieces, and plays each move out with the network."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path

from woodpile.bots.baselines import choices
from woodpile.bots.expert import Expert
from woodpile.bots.inference import Chains
from woodpile.bots.playouts import random_playouts
from woodpile.bots.policy import Policy
from woodpile.bots.race import CHAINS, LEAST_PAYOFF, MARGIN, Race, usual_payoff
from woodpile.bots.trials import Trials, play_on
from woodpile.bots.worth import Worth
from woodpile.encoding.tables import Table
from woodpile.engine.rng import Random, derive
from woodpile.errors import IllegalMoveError, WoodpileError
from woodpile.table import Game, Move, View, checks
from woodpile.table.internals import definition_of, new_observer, rules_of, sight_of
from woodpile.words import tr
from woodpile.words.typed import quoted

MOST_PLAYOUTS = 1_000_000
#: The default budget is this over the cost of one playout, which is one or two tenths of a second's work.
_WORK = 8e7
#: What it costs to set a playout up, in choices by the network.
_SETTING_UP = 3
#: The default budget where there is no network, and deals are played out at random.
_RANDOM_PLAYOUTS = 2000
#: Trial playouts measure a deal's length, which counts if it is this many times the usual one.
_LONGER = 1.5
#: What it costs to replay a step that was made before the playout begins, as a part of one choice.
_REPLAYED = 0.1
#: Before its first sample, a chain takes one step for so many playouts of the budget, within these limits.
_PLAYOUTS_A_STEP, _BURN_IN = 40, (16, 600)

#: `choose` leaves out moves to which the network gives less than about a 300th of the best one's chance.
_UNLIKELY = -5.7
_MOST_TRIED, _MOST_APPRAISED = 5, 12
#: By how many standard errors a move must beat the network's own choice.
_EVIDENCE = 1.0
#: A usual payoff is measured on so many deals.
_DEALS = 64


class Master(Expert):
    """Searches with at most so many `playouts` a move; by default, as many as take a fraction of a second."""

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
        length: float = policy.network.stamp.choices
        # The network knows how long deals are under the game's usual rules. Others may make them far longer.
        if view.legal_moves() and view.game.options != definition_of(view.game).resolve(None, {}):
            measured = _playout_length(view, policy)
            length = measured if measured > _LONGER * length else length
        inputs, width = policy.first_weights.shape
        return max(1, int(_WORK / ((length / 2 + _SETTING_UP) * (inputs + 2 * width))))

    def _choose(self, view: View) -> Move:
        """The network's own choice, unless the playouts show that another is better."""
        scores = self.scores(view)
        moves = _likeliest(view, scores, min(_MOST_TRIED, sum(score > _UNLIKELY for score in scores)))
        if len(moves) == 1:
            return moves[0]
        try:
            race = self._race(view, moves, 1)
        except WoodpileError:  # no sample was found
            return moves[0]
        gain = race.gain(race.leader, 0)
        return moves[race.leader if gain.mean > _EVIDENCE * gain.error else 0]

    def appraise(self, view: View, also: Iterable[Move | str] = ()) -> list[Worth]:
        """The worth of each legal move, best first, if all play on as `expert` does, or with no network at
        random.

        Of more than twelve moves it takes the likeliest, and any in `also`, as `Move`s or as they print.
        """
        moves = self._appraised(view, also)
        if exact := self.exact_worths(view):
            return [
                Worth(move, chips, 0.0, max(exact.values()) - chips, 0.0) for move, chips in exact.items()
            ]
        race = self._race(view, moves, 2)
        worths = []
        for place in sorted(range(len(moves)), key=lambda place: place != race.leader):
            chips, loss = race.chips(place), race.loss(place)
            worths.append(
                Worth(moves[place], chips.mean, MARGIN * chips.error, loss.mean, MARGIN * loss.error)
            )
        return sorted(worths, key=lambda worth: worth.loss)

    def can_guess(self, game: Game) -> bool:
        """Whether it has a network that knows what moves are worth, which those of version 1 do not."""
        policy = self.policy(game)
        return policy is not None and policy.network.worth is not None

    def guess(self, view: View, also: Iterable[Move | str] = ()) -> list[Worth]:
        """What `appraise` gives, but at once and by the network alone. With no such network, it searches."""
        policy = self.policy(view.game)
        if policy is None or policy.network.worth is None:
            return self.appraise(view, also)
        moves, evaluator = self._appraised(view, also), policy.reading(view)
        chips = dict(zip(choices(view), evaluator.worths(), strict=True))
        moves.sort(key=lambda move: -chips[move])
        return [Worth(move, chips[move], 0.0, chips[moves[0]] - chips[move], 0.0, False) for move in moves]

    def _appraised(self, view: View, also: Iterable[Move | str]) -> list[Move]:
        has_network = self.policy(view.game) is not None
        moves = _likeliest(view, self.scores(view), _MOST_APPRAISED) if has_network else choices(view)
        named = set(map(str, [also] if isinstance(also, (Move, str)) else also or ()))
        if unknown := named - set(map(str, choices(view))):
            raise IllegalMoveError(tr("{move} is not among view.legal_moves().", move=quoted(min(unknown))))
        return moves + [move for move in choices(view) if str(move) in named and move not in moves]

    def _race(self, view: View, moves: list[Move], places: int) -> Race:
        """A search that tells the best so many `places` apart."""
        playouts, policy = self.playouts(view), self.policy(view.game)
        play = self._player(view, playouts)
        usual = LEAST_PAYOFF if policy is None else _usual_payoff(view.game, policy)
        return Race(
            lambda some, n: play([moves[place] for place in some], n), len(moves), playouts, places, usual
        )

    def _player(self, view: View, playouts: int) -> Callable[[list[Move], int], list[int]]:
        """What plays moves out on so many rounds of new samples."""
        rules, sight, policy = rules_of(view.game), sight_of(view), self.policy(view.game)
        key = derive(self._seed, f"master {len(sight.trail)} {sight.observation}")
        if policy is None:
            rng = Random(key)
            return lambda moves, rounds: list(random_playouts(rules, sight, moves, rounds * CHAINS, rng))
        trials = _trials(view, policy, key, min(max(playouts // _PLAYOUTS_A_STEP, _BURN_IN[0]), _BURN_IN[1]))
        return lambda moves, rounds: trials.play([move.number for move in moves], rounds)


def _trials(view: View, policy: Policy, key: int, burn_in: int) -> Trials:
    observer, evaluator, sight = new_observer(view.game), policy.evaluator(), sight_of(view)
    chains = Chains(observer, evaluator, sight, CHAINS, Random(key))
    chains.burn_in(burn_in)
    return Trials(observer, evaluator, sight, chains, derive(key, "luck"))


@lru_cache(maxsize=64)
def _usual_payoff(game: Game, policy: Policy) -> float:
    """The root of the mean squared payoff, among `expert`s."""
    table, players, squares = Table(new_observer(game), 0, 0), [policy.evaluator(1)] * game.seats, 0
    for _ in range(_DEALS):
        table.next_luck()
        table.shuffle()
        play_on(table.observer, players, table.rng)
        squares += sum(chips**2 for chips in table.state.ledger.chips())
    return usual_payoff(squares / (_DEALS * game.seats))


def _playout_length(view: View, policy: Policy) -> float:
    """What a playout from here costs on average, in choices by the network. It depends on the view alone."""
    scores = policy.reading(view).scores()
    trials = _trials(view, policy, derive(0, "trial playouts"), 0)
    playouts = len(trials.play([_likeliest(view, scores, 1)[0].number], 2))
    return int(trials.choices) / playouts + _REPLAYED * len(sight_of(view).trail)


def _likeliest(view: View, scores: list[float], count: int) -> list[Move]:
    ranked = sorted(zip(choices(view), scores, strict=True), key=lambda pair: -pair[1])
    return [move for move, _ in ranked[:count]]
