"""A second baseline for Tien Gow: playouts by a rule of thumb. Like `rollout`, it must not be improved.

    woodpile arena tien-gow --bot master --against benchmarks/thumb.py:Playouts

The rule of thumb:

1. Lead your longest combination, and with none your weakest loose tile.
2. Beat the trick as cheaply as you can.
3. But once you have a trick, keep your last sure winner for the end.
4. Put down your weakest tile, sparing combinations and sure winners.
5. With two tiles left and the lead, cash a sure winner first.
"""

from __future__ import annotations

import numpy as np

import woodpile
from woodpile.bots.master import play_out
from woodpile.bots.network import Floats
from woodpile.encoding.layout import Bits, layout
from woodpile.engine.rng import Random, derive
from woodpile.engine.sampling.sampler import Sampler
from woodpile.table.internals import rules_of, sight_of

_GAME = woodpile.load("tien-gow")
_LAYOUT = layout(_GAME)
_PACK, _MOVES = rules_of(_GAME).pack, rules_of(_GAME).book.moves
_KINDS = _PACK.size
#: From 1 for the top of a suit down towards 0.
_STRENGTH = np.zeros(_KINDS, np.float32)
for _ranks in _PACK.suits.values():
    for _place, _rank in enumerate(_ranks):
        _STRENGTH[list(_rank)] = 1 - _place / len(_ranks)
_BY_LENGTH = np.array([3 * len(move.kinds) - _STRENGTH[move.kinds[0]] for move in _MOVES], np.float32)


def scores(observations: Bits, masks: Bits) -> Floats:
    """The first actions play one tile of each kind, and the last ones put one down."""
    safe, combined, tricks, size, left = (
        observations[:, _LAYOUT.fields[name]] for name in ("safe", "combined", "tricks", "size", "left")
    )
    leading, has_trick, over_two = size[:, :1] == 0, tricks[:, :1] == 1, left[:, 2:3] == 1
    cost = _STRENGTH + np.float32(0.5) * combined + safe
    kept = safe * (has_trick & over_two & ~leading & (safe.sum(axis=1, keepdims=True) == 1))
    result = np.tile(_BY_LENGTH, (len(observations), 1))
    result[:, :_KINDS] = 3 - cost - 9 * kept + 3 * safe * (leading & ~over_two)
    result[:, -_KINDS:] = -cost
    return np.where(masks == 1, result, np.float32(-np.inf))


class Thumb:
    """The rule of thumb alone."""

    def choose(self, view: woodpile.View) -> woodpile.Move:
        return _MOVES[int(scores(_LAYOUT.observe(view)[None], _LAYOUT.mask(view)[None]).argmax())]


class Playouts:
    """Shares 1,000 playouts among the legal moves, on the same uniformly sampled deals."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(derive(seed, "thumb"))

    def choose(self, view: woodpile.View) -> woodpile.Move:
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        sampler, state = (
            Sampler(rules_of(view.game), sight_of(view), self._rng),
            rules_of(view.game).new_state(False),
        )
        samples = []
        for _ in range(1000 // len(moves)):
            sampler.draw(state)
            samples.append((list(sampler.dealt), list(sampler.steps)))
        return moves[int(play_out(view, samples, moves, scores, 0).mean(axis=0).argmax())]
