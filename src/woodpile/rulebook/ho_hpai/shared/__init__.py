"""What Ho-Hpai, Culin's game and Tok share."""
