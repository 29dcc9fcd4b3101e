"""Games in which plays beat each other: the common trick, its table and its observations."""
