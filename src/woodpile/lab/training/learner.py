"""The network while it learns, on JAX.

The hidden layers learn by Muon, which takes large steps safely; the rest learns by Adam.
"""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

from woodpile.bots.kernel import Floats
from woodpile.bots.policy import Policy
from woodpile.encoding.layout import layout
from woodpile.lab.training.experience import Experience
from woodpile.table import Game
from woodpile.table.internals import rules_of

Parameters = dict[str, Any]

SECOND_WIDTH = 96
MINIBATCH = 512
#: The first step size of a run of one move. It goes with the fourth root of a run's length, and falls to 0.
_RATE = 0.2
#: Adam's steps are so much smaller than Muon's.
_ADAM = 0.25
#: A point of score stands for so much in the log of the odds that one move beats another. Scores then have
#: the size that `novice` and `master` expect of them.
_ODDS = 0.2
#: What the worths count for in the loss, beside the scores.
_WORTH = 0.1
#: A position is sure to be learned from if its move mattered by this part of a usual payoff. One where it did
#: not matter at all has this chance, and then counts for that much more.
_TELLING, _LEAST_CHANCE = 0.3, 0.15
#: Weights that have been trained are about so much larger than new ones.
_GROWN = 1.5


def _traits(game: Game) -> Floats:
    """What moves have in common: a row for each verb with each piece, and for each ladder of plays.

    Each trait has weights that all its moves share, so what is learned of one rare play carries to others.
    """
    rules = rules_of(game)
    rows: dict[object, Floats] = {}
    for move in rules.book.moves:
        traits: list[object] = [(move.verb, move.suffix), *[(move.verb, kind) for kind in move.kinds]]
        if move.verb == "play":
            traits.append(rules.table.plays[move.number].ladder)
        for trait in traits:
            rows.setdefault(trait, np.zeros(len(rules.book.moves), np.float32))[move.number] += 1
    return np.stack(list(rows.values()))


def _forward(layers: list[tuple[Any, Any]], observations: Any) -> tuple[Any, Any]:
    """The outputs of both last layers."""
    values = observations.astype(jnp.float32)
    for weights, bias in layers[:2]:
        values = jax.nn.relu(values @ weights + bias)
    scores, worths = (values @ weights + bias for weights, bias in layers[2:])
    return scores, worths


def _first_parameters(game: Game, width: int, traits: int, rng: np.random.Generator) -> Parameters:
    shape = layout(game, extras=True)
    parameters = {
        "first": rng.normal(0, (4 / shape.size) ** 0.5, (shape.size, width)),
        "first bias": np.zeros(width),
        "second": rng.normal(0, (2 / width) ** 0.5, (width, SECOND_WIDTH)),
        "second bias": np.zeros(SECOND_WIDTH),
    }
    for head, outputs in (("score", len(shape.actions)), ("worth", len(shape.actions) + 1)):
        parameters[f"{head} own"] = np.zeros((SECOND_WIDTH, outputs))
        parameters[f"{head} shared"] = np.zeros((SECOND_WIDTH, traits))
        parameters[f"{head} bias"] = np.zeros(outputs)
    return parameters


def _inherit(parameters: Parameters, elder: Policy) -> None:
    """Makes the network score moves as `elder` does. Its other units start with no effect."""
    first, second, last = elder.network.layers
    # The hidden units' scale is not kept in a file, so they get the one that training would give them.
    unit = 1.0
    for name, layer, weights in (("first", first, elder.first_weights), ("second", second, second.weights)):
        real = weights * layer.scale / unit
        unit = float(_GROWN * parameters[name].std() / real.std())
        parameters[name][:, : real.shape[1]] = 0
        parameters[name][: len(real), : real.shape[1]] = real * unit
        parameters[f"{name} bias"][: real.shape[1]] = layer.bias * unit
    outputs = np.array(elder.outputs)
    known = outputs >= 0
    parameters["score own"][: len(last.weights), known] = (last.weights * last.scale / unit)[
        :, outputs[known]
    ]
    parameters["score bias"][known] = last.bias[outputs[known]]


class Learner:
    """It is to learn from about so many `moves`, and starts as its `elder` plays, if it has one.

    All that bears on its play changes at `pace` times the usual rate.
    """

    def __init__(
        self, game: Game, width: int, moves: int, pace: float, elder: Policy | None, rng: np.random.Generator
    ) -> None:
        #: The worth of moves is learned in so many chips to the unit. The first experience sets it.
        self._unit = 0.0
        self._rate = _RATE / max(moves, 10**6) ** 0.25
        self._traits = _traits(game)
        parameters = _first_parameters(game, width, len(self._traits), rng)
        if elder is not None:
            _inherit(parameters, elder)
        self._parameters = {name: jnp.asarray(value, jnp.float32) for name, value in parameters.items()}
        self._paces = {name: 1 if name.startswith("worth") else pace for name in parameters}
        hidden = {name: "muon" if name in ("first", "second") else "adam" for name in parameters}
        self._optimiser = optax.chain(
            optax.clip_by_global_norm(1.0),
            optax.multi_transform(
                {
                    "muon": optax.contrib.muon(
                        1.0, beta=0.9, ns_steps=4, weight_decay=0.05, consistent_rms=0.2
                    ),
                    "adam": optax.adam(_ADAM, eps=1e-6),
                },
                hidden,
            ),
        )
        self._state = self._optimiser.init(self._parameters)
        self._merge = jax.jit(self._layers_of)
        self._step = jax.jit(self._one_step, donate_argnums=(0, 1))

    def _layers_of(self, parameters: Parameters) -> list[tuple[Any, Any]]:
        layers = [(parameters[name], parameters[f"{name} bias"]) for name in ("first", "second")]
        for head, traits in (("score", self._traits), ("worth", np.pad(self._traits, ((0, 0), (0, 1))))):
            weights = parameters[f"{head} own"] + parameters[f"{head} shared"] @ traits
            layers.append((weights, parameters[f"{head} bias"]))
        return layers

    def _loss(self, parameters: Parameters, batch: Experience, weight: Any, unit: Any) -> Any:
        """Both last layers learn how each rival compares with the best move, on the same deal.

        The scores learn which of the two won, weighted by how much. So a move ends up ahead just if it wins
        more on average, and the many deals on which it made no difference do not blur that.
        """
        scores, worths = _forward(self._layers_of(parameters), batch.observations)
        tried, moves = batch.tried[:, 1:] >= 0, jnp.maximum(batch.tried, 0)

        def ahead(values: Any) -> Any:
            return values[:, 1:] - values[:, :1]

        gains, stake = ahead(batch.chips) / batch.spread[:, None], unit / batch.spread
        odds = _ODDS * ahead(jnp.take_along_axis(scores, moves, axis=1))
        by_score = jnp.abs(gains) * jax.nn.softplus(-jnp.sign(gains) * odds) / (2 * _ODDS)
        by_worth = (stake[:, None] * ahead(jnp.take_along_axis(worths, moves, axis=1)) - gains) ** 2
        by_value = (stake * worths[:, -1] - batch.chips[:, 0] / batch.spread) ** 2
        losses = (tried * (by_score + _WORTH * by_worth)).sum(axis=1) + _WORTH * by_value
        return (weight * losses).sum() / weight.sum()

    def _one_step(
        self, parameters: Parameters, state: Any, batch: Experience, weight: Any, done: Any, unit: Any
    ) -> Any:
        rate = self._rate * (1 - done) * jnp.minimum(1, 0.05 + 50 * done)
        gradients = jax.grad(self._loss)(parameters, batch, weight, unit)
        updates, state = self._optimiser.update(gradients, state, parameters)
        return {
            name: parameters[name] + rate * pace * updates[name] for name, pace in self._paces.items()
        }, state

    def learn(self, experience: Experience, done: float, rng: np.random.Generator) -> None:
        """Goes through the positions in a random order, when the share `done` of the run is over."""
        if len(experience.tried) == 0:
            return
        self._unit = self._unit or float(np.median(experience.spread))
        gains = (experience.tried >= 0) * np.abs(experience.chips - experience.chips[:, :1])
        chance = np.clip(gains.max(axis=1) / (_TELLING * experience.spread), _LEAST_CHANCE, 1)
        kept = rng.permutation(np.flatnonzero(rng.random(len(chance)) < chance))
        for part in np.resize(kept, (max(1, round(len(kept) / MINIBATCH)), MINIBATCH)):
            batch = Experience._make(column[part] for column in experience)
            self._parameters, self._state = self._step(
                self._parameters, self._state, batch, 1 / chance[part], done, self._unit
            )

    def layers(self) -> list[tuple[Floats, Floats]]:
        """Each layer's weights and biases, with the worth in chips."""
        *rest, (weights, bias) = [(np.array(w), np.array(b)) for w, b in self._merge(self._parameters)]
        return [*rest, (weights * self._unit, bias * self._unit)]

    def arrays(self) -> list[NDArray[np.generic]]:
        """All that `restore` needs."""
        return [np.array(leaf) for leaf in jax.tree.leaves((self._unit, self._parameters, self._state))]

    def restore(self, arrays: list[NDArray[np.generic]]) -> None:
        tree = jax.tree.structure((self._parameters, self._state))
        self._parameters, self._state = jax.tree.unflatten(tree, [jnp.asarray(a) for a in arrays[1:]])
        self._unit = float(arrays[0].item())
