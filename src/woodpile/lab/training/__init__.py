"""Training the bots' networks by self-play. Only `learner` needs JAX."""
