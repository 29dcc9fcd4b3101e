"""The Korean games of drawing and discarding."""
