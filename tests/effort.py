"""How hard the random tests search. `make soak` raises the number of examples, and draws a new seed."""

import os

import woodpile

EXAMPLES = int(os.environ.get("WOODPILE_EXAMPLES", 4 if woodpile.COMPILED else 1))
SEED = int(os.environ.get("WOODPILE_SEED", 0))


def sample(everything, *some):
    """`everything` under `make soak`, and otherwise only `some` of it."""
    assert set(some) <= set(everything)
    return list(everything if SEED else some)
