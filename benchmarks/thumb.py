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
from woodpile.bots.kernel import Floats
from woodpile.encoding.batch import Batch
from woodpile.encoding.layout import Bits, layout
from woodpile.engine.rng import Random, derive
from woodpile.engine.sampling.sampler import Sampler
from woodpile.table.deal import resume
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
        rules, sight = rules_of(view.game), sight_of(view)
        sampler, state, deals = Sampler(rules, sight, self._rng), rules.new_state(False), []
        for _ in range(1000 // len(moves)):
            sampler.draw(state)
            start = view.game, list(sampler.dealt), sight.dealer, sight.carry, None
            deals += [resume(*start, [*sampler.steps, move.number]) for move in moves]
        return moves[int(_played_out(deals, sight.seat).reshape(-1, len(moves)).sum(axis=0).argmax())]


def _played_out(deals: list[woodpile.Deal], seat: int) -> Floats:
    """The seat's chips in each deal, if all go on by the rule of thumb."""
    chips = np.array([deal.payoffs[seat] if deal.over else 0 for deal in deals], np.float32)
    if places := [place for place, deal in enumerate(deals) if not deal.over]:
        batch = Batch(deals[0].game, len(places), 0, deals=[deals[place] for place in places])
        going = np.ones(len(places), np.bool_)
        while going.any():
            rewards, done = batch.step(scores(batch.observations, batch.masks.view(np.int8)).argmax(axis=1))
            chips[places] += going * rewards[:, seat]
            going &= ~done
    return chips
