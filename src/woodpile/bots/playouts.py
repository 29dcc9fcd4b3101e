"""The compiled inner loop of the `rollout` bot."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.moves import Move
from woodpile.engine.rng import Random
from woodpile.engine.sampling.sampler import Sampler
from woodpile.engine.sight import Sight
from woodpile.engine.state import Rules


def random_playouts(rules: Rules, sight: Sight, moves: list[Move], samples: int, rng: Random) -> vec[i64]:
    """The seat's chips after one random playout of each of the legal `moves`, sample by sample."""
    sampler = Sampler(rules, sight, rng)
    state = rules.new_state(False)
    chips = bits.zeros(samples * len(moves))
    for sample in range(samples):
        sampler.draw(state)
        for index, move in enumerate(moves):
            if index > 0:
                sampler.rewind(state)
            state.apply(move.number)
            state.play_out(rng)
            chips[sample * len(moves) + index] = state.ledger.payoffs[sight.seat]
    return chips
