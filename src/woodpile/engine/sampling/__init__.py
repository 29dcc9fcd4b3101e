"""Imagining a whole deal from what one seat has seen."""
