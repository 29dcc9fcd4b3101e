"""Playing a batch with the network that is learning, and judging each move by what followed."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodpile.bots.network import Floats
from woodpile.bots.policy import Policy
from woodpile.encoding.batch import Batch
from woodpile.encoding.layout import Bits

Indexes = NDArray[np.int64]
Judge = Callable[[Bits], tuple[Floats, Floats]]

#: How far a move is judged by the deal's result rather than by the value of the seat's next position.
TRACE = 0.85


class Experience(NamedTuple):
    """A row for each move."""

    observations: Bits
    masks: NDArray[np.bool_]
    actions: NDArray[np.int32]
    log_chances: Floats
    advantages: Floats
    returns: Floats


def _draw(logits: Floats, masks: NDArray[np.bool_], rng: np.random.Generator) -> tuple[Indexes, Floats]:
    """A legal action for each row by the softmax of its logits, and the log of its chance."""
    rows, columns = np.divmod(np.flatnonzero(masks), masks.shape[1])
    starts = np.searchsorted(rows, np.arange(len(masks)))
    legal = logits[rows, columns]
    weights = np.exp(legal - np.maximum.reduceat(legal, starts)[rows]).astype(np.float64) + 1e-12
    totals, upto = np.add.reduceat(weights, starts), np.cumsum(weights)
    picks = np.searchsorted(upto, upto[starts] - weights[starts] + totals * rng.random(len(masks)))
    picks = picks.clip(starts, np.append(starts[1:], len(rows)) - 1)
    return columns[picks], np.log(weights[picks] / totals).astype(np.float32)


class Gatherer:
    """Plays on in a batch whose tables repeat `variants` sets of options.

    With a `rival`, the learner has one seat at each table, and the rival's network plays the others.
    """

    def __init__(self, batch: Batch, variants: int, rival: Policy | None, rng: np.random.Generator) -> None:
        self._batch, self._rival, self._rng = batch, rival, rng
        self._tables = np.arange(batch.size)
        self._variant = self._tables % variants
        self._own_seat = self._tables // variants % np.array([game.seats for game in batch.games])
        #: For each variant, the sum of squared payoffs and their number. Payoffs are learned in their spread.
        self._squares, self._payoffs = np.ones(variants), np.ones(variants)
        self.deals = 0
        #: The chips that the learner's own seats have won.
        self.chips = 0.0

    def gather(self, judge: Judge, steps: int) -> tuple[Experience, Indexes]:
        """Steps the batch. Returns every move, and a shuffled list of those that can be learned from."""
        batch, shape = self._batch, (steps, self._batch.size)
        observations = np.empty((*shape, batch.layout.size), np.int8)
        masks = np.empty((*shape, len(batch.layout.actions)), np.bool_)
        actions, seats = np.empty(shape, np.int32), np.empty(shape, np.int64)
        log_chances, values = np.empty(shape, np.float32), np.empty(shape, np.float32)
        outcomes = []
        for step in range(steps):
            observations[step], masks[step], seats[step] = batch.observations, batch.masks, batch.seats
            logits, values[step] = judge(observations[step])
            actions[step], log_chances[step] = _draw(logits, batch.masks, self._rng)
            if self._rival is not None:
                theirs = batch.seats != self._own_seat
                scores = self._rival.legal_logits(
                    batch.observations[theirs], batch.masks[theirs].view(np.int8)
                )
                actions[step, theirs] = scores.argmax(axis=1)
            outcomes.append(batch.step(actions[step]))
        rewards, done = (np.stack(column) for column in zip(*outcomes, strict=True))
        self.deals += int(done.sum())
        self.chips += float(rewards[:, self._tables, self._own_seat].sum())
        advantages, judged = self._advantages(seats, values, self._scaled(rewards, done), done)
        if self._rival is not None:
            judged &= seats == self._own_seat
        returns = values + advantages
        if judged.any():
            advantages = (advantages - advantages[judged].mean()) / (advantages[judged].std() + 1e-6)
        columns = (observations, masks, actions, log_chances, advantages, returns)
        experience = Experience._make(column.reshape(-1, *column.shape[2:]) for column in columns)
        return experience, self._rng.permutation(np.flatnonzero(judged))

    def _scaled(self, rewards: Floats, done: NDArray[np.bool_]) -> Floats:
        self._squares += np.bincount(self._variant, (rewards**2).mean(axis=2).sum(axis=0))
        self._payoffs += np.bincount(self._variant, done.sum(axis=0))
        spread = np.sqrt(np.maximum(self._squares / self._payoffs, 0.25)).astype(np.float32)
        scaled: Floats = rewards / spread[self._variant, None]
        return scaled

    def _advantages(
        self, seats: Indexes, values: Floats, rewards: Floats, done: NDArray[np.bool_]
    ) -> tuple[Floats, NDArray[np.bool_]]:
        """Generalised advantage estimates along each seat's own moves, and which moves have one.

        A seat's last move has none unless its deal ended.
        """
        advantages, judged = np.zeros_like(values), np.zeros(values.shape, np.bool_)
        ahead, known = np.zeros(rewards.shape[1:], np.float32), np.zeros(rewards.shape[1:], np.bool_)
        for step in reversed(range(len(values))):
            ahead[done[step]], known[done[step]] = rewards[step, done[step]], True
            mover = (self._tables, seats[step])
            judged[step] = known[mover]
            advantages[step] = (ahead[mover] - values[step]) * judged[step]
            ahead[mover], known[mover] = values[step] + TRACE * advantages[step], True
        return advantages, judged
