"""How hard the random tests search. `make soak` raises the number of examples, and draws a new seed."""

import os

import woodpile

EXAMPLES = int(os.environ.get("WOODPILE_EXAMPLES", 8 if woodpile.COMPILED else 2))
SEED = int(os.environ.get("WOODPILE_SEED", 0))
