"""The network while it learns: proximal policy optimisation, on JAX.

The hidden layers learn by Muon, which takes large steps safely; the rest learns by Adam.
"""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

from woodpile.bots.network import Floats
from woodpile.encoding.layout import Bits, layout
from woodpile.lab.training.experience import Experience
from woodpile.table import Game
from woodpile.table.internals import rules_of

Parameters = dict[str, Any]

SECOND_WIDTH = 96
MINIBATCH = 2048
_CLIP = 0.2
#: The first step size of a run of one move. It goes with the fourth root of a run's length, and falls to 0.
_RATE = 0.5
#: The bonus for entropy, at the start of a run and at its end.
_ENTROPY = (0.05, 0.015)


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


def _forward(layers: list[tuple[Any, Any]], observations: Any) -> Any:
    """The actions' logits, and in a last column the value of the position to the seat to move."""
    values = observations.astype(jnp.float32)
    for weights, bias in layers[:-1]:
        values = jax.nn.relu(values @ weights + bias)
    return values @ layers[-1][0] + layers[-1][1]


class Learner:
    def __init__(self, game: Game, width: int, moves: int, rng: np.random.Generator) -> None:
        shape = layout(game, extras=True)
        self._rate = _RATE / max(moves, 10**6) ** 0.25
        self._traits = np.pad(_traits(game), ((0, 0), (0, 1)))
        outputs = len(shape.actions) + 1
        parameters = {
            "first": rng.normal(0, (4 / shape.size) ** 0.5, (shape.size, width)),
            "first bias": np.zeros(width),
            "second": rng.normal(0, (2 / width) ** 0.5, (width, SECOND_WIDTH)),
            "second bias": np.zeros(SECOND_WIDTH),
            "own": np.zeros((SECOND_WIDTH, outputs)),
            "shared": np.zeros((SECOND_WIDTH, len(self._traits))),
            "last bias": np.zeros(outputs),
        }
        self._parameters = {name: jnp.asarray(value, jnp.float32) for name, value in parameters.items()}
        hidden = {name: "muon" if name in ("first", "second") else "adam" for name in parameters}
        self._optimiser = optax.chain(
            optax.clip_by_global_norm(1.0),
            optax.multi_transform(
                {
                    "muon": optax.contrib.muon(
                        1.0, beta=0.9, ns_steps=4, weight_decay=0.05, consistent_rms=0.2
                    ),
                    "adam": optax.adam(0.25, eps=1e-6),
                },
                hidden,
            ),
        )
        self._state = self._optimiser.init(self._parameters)
        self._merge = jax.jit(self._layers_of)
        self._forward = jax.jit(_forward)
        self._step = jax.jit(self._one_step, donate_argnums=(0, 1))
        self._layers = self._merge(self._parameters)

    def _layers_of(self, parameters: Parameters) -> list[tuple[Any, Any]]:
        return [
            (parameters["first"], parameters["first bias"]),
            (parameters["second"], parameters["second bias"]),
            (parameters["own"] + parameters["shared"] @ self._traits, parameters["last bias"]),
        ]

    def judge(self, observations: Bits) -> tuple[Floats, Floats]:
        """The logits and the value of each observation."""
        outputs = np.asarray(self._forward(self._layers, observations))
        return outputs[:, :-1], outputs[:, -1]

    def _loss(self, parameters: Parameters, batch: Experience, entropy_bonus: Any) -> Any:
        outputs = _forward(self._layers_of(parameters), batch.observations)
        logs = jax.nn.log_softmax(jnp.where(batch.masks, outputs[:, :-1], -1e4))
        entropy = -(jnp.exp(logs) * logs).sum(axis=1)
        ratio = jnp.exp(jnp.take_along_axis(logs, batch.actions[:, None], axis=1)[:, 0] - batch.log_chances)
        gain = jnp.minimum(ratio * batch.advantages, ratio.clip(1 - _CLIP, 1 + _CLIP) * batch.advantages)
        error = (outputs[:, -1] - batch.returns) ** 2
        return (error - gain - entropy_bonus * entropy).mean()

    def _one_step(self, parameters: Parameters, state: Any, batch: Experience, done: Any) -> Any:
        rate, entropy_bonus = self._rate * (1 - done), _ENTROPY[0] + (_ENTROPY[1] - _ENTROPY[0]) * done
        gradients = jax.grad(self._loss)(parameters, batch, entropy_bonus)
        updates, state = self._optimiser.update(gradients, state, parameters)
        return jax.tree.map(lambda value, update: value + rate * update, parameters, updates), state

    def learn(self, experience: Experience, order: NDArray[np.int64], done: float) -> None:
        """Goes once through the moves at `order`, when the share `done` of the run is over."""
        for part in order[: len(order) // MINIBATCH * MINIBATCH].reshape(-1, MINIBATCH):
            batch = Experience._make(column[part] for column in experience)
            self._parameters, self._state = self._step(self._parameters, self._state, batch, done)
        self._layers = self._merge(self._parameters)

    def policy(self) -> list[tuple[Floats, Floats]]:
        """Each layer's weights and biases, without the value."""
        *hidden, (weights, bias) = [(np.array(weights), np.array(bias)) for weights, bias in self._layers]
        return [*hidden, (weights[:, :-1], bias[:-1])]

    def arrays(self) -> list[NDArray[np.generic]]:
        """All that `restore` needs."""
        return [np.array(leaf) for leaf in jax.tree.leaves((self._parameters, self._state))]

    def restore(self, arrays: list[NDArray[np.generic]]) -> None:
        tree = jax.tree.structure((self._parameters, self._state))
        self._parameters, self._state = jax.tree.unflatten(tree, [jnp.asarray(array) for array in arrays])
        self._layers = self._merge(self._parameters)
