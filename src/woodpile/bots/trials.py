"""The compiled half of `master`'s search: playing moves out on sampled deals."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.bots.evaluator import Evaluator
from woodpile.bots.inference import Chains
from woodpile.encoding.tables import advance
from woodpile.engine.observing.observer import Observer
from woodpile.engine.rng import Random
from woodpile.engine.sight import Sight
from woodpile.engine.state import OVER


def play_on(observer: Observer, players: list[Evaluator], luck: Random) -> i64:
    """Finishes the deal with each seat's best moves. Returns how many choices that took."""
    state = observer.state
    choices: i64 = 0
    advance(observer, luck, True, None)
    while state.turn != OVER:
        player = players[state.turn]
        player.look(observer)
        observer.apply(player.best())
        advance(observer, luck, True, None)
        choices += 1
    return choices


@final
class Trials:
    """Plays moves out on the deals of the `chains`. On one sample, all moves meet the same luck."""

    def __init__(
        self, observer: Observer, evaluator: Evaluator, sight: Sight, chains: Chains, key: int
    ) -> None:
        self._observer: Final = observer
        self._players: Final = [evaluator] * observer.state.seats
        self._sight: Final = sight
        self._chains: Final = chains
        self._luck: Final = Random(key)
        self._rounds: i64 = 0
        #: How many choices all the playouts have taken.
        self.choices: i64 = 0

    def play(self, moves: list[int], rounds: i64) -> list[int]:
        """The seat's chips after each move, on so many rounds of one new sample from each chain."""
        observer, sight, count = self._observer, self._sight, len(self._chains.accounts)
        chips = [0] * (rounds * count * len(moves))
        # Each chain has all its turns together, since the evaluator then remembers more that is of use.
        for chain in range(count):
            for number in range(rounds):
                sample = self._chains.next_sample(chain)
                for place, move in enumerate(moves):
                    observer.begin(sample.dealt, sight.dealer, sight.carry)
                    for step in sample.steps:
                        observer.apply(step)
                    observer.apply(move)
                    self._luck.select(chain, self._rounds + number)
                    self.choices += play_on(observer, self._players, self._luck)
                    result = int(observer.state.ledger.payoffs[sight.seat])
                    chips[(number * count + chain) * len(moves) + place] = result
        self._rounds += rounds
        return chips
