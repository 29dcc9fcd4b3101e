"""A network, fitted to a game whose layout may have grown since the network was trained."""

from __future__ import annotations

import re
from collections import Counter
from functools import lru_cache

import numpy as np

from woodpile.bots.network import Floats, Network, Shape
from woodpile.encoding.layout import Bits, Layout, layout, places_of
from woodpile.engine.options import setting, spell
from woodpile.errors import WoodpileError
from woodpile.table import Game, View
from woodpile.table.internals import definition_of, rules_of
from woodpile.words import tr
from woodpile.words.typed import quoted

#: How far an unknown play is put ahead of the known move that stands for it, and an unknown call behind all.
_AHEAD, _BEHIND = np.float32(0.5), np.float32(3.0)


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
        self._exact = (list(known.fields), known.actions) == (list(offered.fields), offered.actions)
        self._copies = [
            (part, self.layout.fields[name])
            for name, part in places_of(known.fields).items()
            if name in offered.fields
        ]
        outputs = {action: number for number, action in enumerate(known.actions)}
        rules = rules_of(game)
        actions = [
            action if action in outputs else offered.actions[rules.stands_for(number)]
            for number, action in enumerate(offered.actions)
        ]
        #: For each of the game's actions, whether the network knows it, and if so as which of its outputs.
        self._knows = np.array([action in outputs for action in actions])
        self._outputs = np.array([outputs.get(action, 0) for action in actions])
        self._moves = rules.book.moves
        self._parts: dict[int, list[int]] = {}

    def logits(self, observations: Bits, masks: Bits) -> Floats:
        """A score for each legal action, in one position or in each of many. The others' mean nothing."""
        if self._exact:
            return self.network.logits(observations)
        fed = np.zeros((*observations.shape[:-1], self.network.shape[0]), np.int8)
        for theirs, ours in self._copies:
            fed[..., theirs] = observations[..., ours]
        scores: Floats = self.network.logits(fed)[..., self._outputs]
        self._guess_unknown(np.atleast_2d(scores), np.atleast_2d(masks).view(np.bool_))
        return scores

    def logits_of(self, view: View) -> Floats:
        """The same for a view. Its mask is worked out only if that is needed."""
        observation = self.layout.observe(view)
        if self._exact:
            return self.network.logits(observation)
        return self.logits(observation, self.layout.mask(view))

    def legal_logits(self, observations: Bits, masks: Bits) -> Floats:
        """The same as `logits`, with minus infinity for each action that is not legal."""
        return np.where(masks.view(np.bool_), self.logits(observations, masks), np.float32(-np.inf))

    def _guess_unknown(self, scores: Floats, masks: np.typing.NDArray[np.bool_]) -> None:
        """Scores the legal actions that the network has never seen.

        A new combination is liked a little more than the best legal play of some of its pieces. If there is
        none, it can only be an answer to a trick, and then beating is preferred. Any other new move, such
        as a call, is made only if nothing else is legal.
        """
        for row, action in zip(*np.nonzero(masks & ~self._knows), strict=True):
            known = scores[row, masks[row] & self._knows]
            parts = [part for part in self._parts_of(int(action)) if masks[row, part]]
            if len(known) == 0:
                scores[row, action] = 0
            elif parts:
                scores[row, action] = scores[row, parts].max() + _AHEAD
            elif self._parts_of(int(action)):
                scores[row, action] = known.max() + _AHEAD
            else:
                scores[row, action] = known.min() - _BEHIND

    def _parts_of(self, action: int) -> list[int]:
        """The known moves of the same verb that take some of this one's pieces, and no others."""
        if action not in self._parts:
            whole = self._moves[action]
            self._parts[action] = [
                move.number
                for move in self._moves
                if self._knows[move.number]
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
