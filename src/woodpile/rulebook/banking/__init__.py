"""Banking games, in which each player bets against the banker alone."""
