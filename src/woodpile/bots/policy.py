"""A network, fitted to a game whose layout may have grown since the network was trained."""

from __future__ import annotations

import re
from collections import Counter
from functools import lru_cache

import numpy as np

from woodpile.bots.evaluator import Evaluator, Wiring
from woodpile.bots.network import Network, Shape
from woodpile.encoding.layout import Layout, layout, places_of
from woodpile.engine.options import setting, spell
from woodpile.engine.state import NONE
from woodpile.errors import WoodpileError
from woodpile.table import Game, View
from woodpile.table.internals import definition_of, rules_of, sight_of
from woodpile.words import tr
from woodpile.words.typed import quoted


def standard_layout(game: Game) -> Layout:
    """The game's layout under the options that it was first published with."""
    return layout(Game(definition_of(game), {}))


def shape_of(game: Game, used: Layout) -> Shape:
    """A layout of the game, as a file of weights describes it."""
    widths = {name: part.stop - part.start for name, part in used.fields.items()}
    return Shape(standard_layout(game).stamp, widths, list(used.actions))


class Policy:
    """Scores a game's actions from observations in its `layout`, which has `extras` if the network knows any.

    The network is fed the fields that it knows, by their names, and zeros for those that the game lacks.
    """

    def __init__(self, network: Network, game: Game, extras: bool = False) -> None:
        known = _known_shape(network, game)
        self.network = network
        self.extras = extras or not layout(game, extras=True).fields.keys().isdisjoint(
            known.fields.keys() - layout(game).fields.keys()
        )
        self.layout = layout(game, extras=self.extras)
        offered = shape_of(game, self.layout)
        if any(offered.fields.get(name, width) != width for name, width in known.fields.items()):
            raise _another_layout(game)
        #: The first layer's weights, with a row for each bit of the game's observations.
        self.first_weights = network.layers[0].weights
        kernel = network.kernel
        if list(known.fields) != list(offered.fields):
            self.first_weights = np.zeros((self.layout.size, self.first_weights.shape[1]), np.int8)
            for name, part in places_of(known.fields).items():
                if name in offered.fields:
                    self.first_weights[self.layout.fields[name]] = network.layers[0].weights[part]
            kernel = network.kernel_with(self.first_weights)
        outputs, rules = {action: number for number, action in enumerate(known.actions)}, rules_of(game)
        #: For each of the game's actions, the network's output for it, or `NONE`.
        self.outputs = [
            outputs[action]
            if action in outputs
            else outputs.get(offered.actions[rules.stands_for(number)], NONE)
            for number, action in enumerate(offered.actions)
        ]
        self._moves = rules.book.moves
        self._parts: dict[int, list[int]] = {}
        self._wiring = Wiring(
            kernel.scores, self.layout.words, self.extras, len(outputs), self.outputs, self._parts_of
        )

    def evaluator(self, memory: int = 4096) -> Evaluator:
        """A new one, which remembers so many positions."""
        return Evaluator(self._wiring, memory)

    def reading(self, view: View) -> Evaluator:
        """An evaluator that has taken in the view of the seat to move."""
        evaluator, sight = self.evaluator(1), sight_of(view)
        evaluator.read(sight.observation, [move.number for move in sight.legal])
        return evaluator

    def _parts_of(self, action: int) -> list[int]:
        """The known moves of the same verb that take some of this one's pieces, and no others."""
        if action not in self._parts:
            whole = self._moves[action]
            self._parts[action] = [
                move.number
                for move in self._moves
                if self.outputs[move.number] != NONE
                and move.verb == whole.verb
                and move.kinds
                and Counter(move.kinds) <= Counter(whole.kinds)
            ]
        return self._parts[action]


@lru_cache(maxsize=64)
def fitted(network: Network, game: Game) -> Policy:
    return Policy(network, game)


def _known_shape(network: Network, game: Game) -> Shape:
    """The layout that the network was trained on, if that grew from this game's."""
    if network.stamp.game != game.name:
        theirs = quoted(network.stamp.game)
        raise WoodpileError(
            tr("These weights are for {theirs}, not for {game}.", theirs=theirs, game=game.name)
        )
    standard = standard_layout(game)
    known = network.trained_on or shape_of(game, standard)._replace(standard=network.stamp.layout)
    if known.standard != standard.stamp or network.shape != (sum(known.fields.values()), len(known.actions)):
        raise _another_layout(game)
    return known


def _another_layout(game: Game) -> WoodpileError:
    return WoodpileError(
        tr(
            "These weights were trained on another layout of {game}’s observations. Train them again.",
            game=game.name,
        )
    )


def untrained(network: Network, game: Game) -> list[str]:
    """The game's settings, as NAME=VALUE, under which the network never played while it learned.

    Its command names the rules if they were fixed. Otherwise it played under all the game's first options.
    """
    declared = definition_of(game)
    fixed = dict(re.findall(r'--set (\w+)="?(.*?)"?(?= --|$)', str(network.stamp.command)))
    later = declared.later(game.options)
    return [
        setting(name, value)
        for name, value in game.options.items()
        if (fixed[name] != spell(value) if name in fixed else name in later)
    ]
