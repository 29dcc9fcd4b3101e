"""The compiled inner loop of the `rollout` bot."""

from __future__ import annotations

from woodpile.engine import bits
from woodpile.engine.rng import Random
from woodpile.engine.sampling.sampler import Sampler
from woodpile.engine.sight import Sight
from woodpile.engine.state import Rules


def playout_totals(rules: Rules, sight: Sight, samples: int, rng: Random) -> list[int]:
    """For each legal move, the seat's chips summed over one random playout of each of `samples` deals."""
    sampler = Sampler(rules, sight, rng)
    state = rules.new_state(False)
    totals = bits.zeros(len(sight.legal))
    for _sample in range(samples):
        sampler.draw(state)
        for index, move in enumerate(sight.legal):
            if index > 0:
                sampler.rewind(state)
            state.apply(move.number)
            state.play_out(rng)
            totals[index] += state.ledger.payoffs[sight.seat]
    return [int(total) for total in totals]
