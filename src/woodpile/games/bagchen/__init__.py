"""Bagchen, the Tibetan game for two sets of tiles."""
