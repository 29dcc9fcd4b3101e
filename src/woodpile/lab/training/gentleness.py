"""Keeping `novice` as gentle with a new network as with its elder.

It errs by so many points of score, so the scores' scale sets its strength. That changes no move of `expert`.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from woodpile.bots.expert import Novice
from woodpile.bots.network import Network
from woodpile.bots.policy import Policy
from woodpile.encoding.tables import Table, advance
from woodpile.engine.rng import Random
from woodpile.engine.state import OVER
from woodpile.table import Game, Move
from woodpile.table.internals import new_observer, rules_of

_POSITIONS = 4000
_FACTORS = [2 ** (step / 8) for step in range(-8, 9)]
#: The new network is the judge, and sees only about this share of the errors that come of its own scores.
_SEEMING = 0.9


class _Choice(NamedTuple):
    """The legal moves, their scores by the elder and by the new network, and their worths by that."""

    moves: list[Move]
    scores: list[list[float]]
    worths: list[float]


def _choices(game: Game, networks: list[Network]) -> Iterator[_Choice]:
    """Those of the first network's own play."""
    evaluators = [Policy(each, game).evaluator(1) for each in networks]
    table, book = Table(new_observer(game), 0, 0), rules_of(game).book.moves
    while True:
        while table.state.turn == OVER:
            table.next_luck()
            table.shuffle()
            advance(table.observer, table.rng, True, None)
        for evaluator in evaluators:
            evaluator.look(table.observer)
        scores = [(row - row.max()).tolist() for row in (np.array(each.scores()) for each in evaluators)]
        yield _Choice(table.state.choices.among(book), scores, evaluators[1].worths())
        table.observer.apply(evaluators[0].best())
        advance(table.observer, table.rng, True, None)


def as_gentle_as(elder: Network, network: Network, game: Game) -> Network:
    """The network, with its scores so scaled that `novice` gives as many chips away as with the elder."""
    choices = list(islice(_choices(game, [elder, network]), _POSITIONS))

    def lost(which: int, factor: float) -> float:
        total = 0.0
        for number, (moves, scores, worths) in enumerate(choices):
            place = Novice.pick(game, moves, [factor * score for score in scores[which]], Random(number))
            total += max(worths) - worths[place]
        return total

    aim = _SEEMING * lost(0, 1)
    losses = {factor: lost(1, factor) for factor in _FACTORS}
    factor = np.float32(min(losses, key=lambda factor: abs(losses[factor] - aim)))
    if not min(losses.values()) <= aim <= max(losses.values()):
        # The aim is out of reach, so the worths are noisy, and are only half believed.
        factor = np.sqrt(factor)
    *hidden, last = network.layers
    scaled = last._replace(scale=last.scale * factor, bias=last.bias * factor)
    return Network([*hidden, scaled], network.stamp, network.trained_on, network.worth)
