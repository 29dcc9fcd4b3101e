"""How hard the random tests search. `make soak` raises the number of examples, and draws a new seed."""

import os

import woodpile

EXAMPLES = int(os.environ.get("WOODPILE_EXAMPLES", 4 if woodpile.COMPILED else 1))
SEED = int(os.environ.get("WOODPILE_SEED", 0))
