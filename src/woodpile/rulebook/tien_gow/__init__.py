"""Tien Gow and its relatives. Ancient Tiles is a variant of `classic`, and uses its classes."""
