"""What the banking games share: the bets, and how they are shown and settled."""
