"""Tien Gow and its relatives."""
