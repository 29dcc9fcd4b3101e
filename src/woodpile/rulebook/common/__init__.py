"""Packs and sources that several families share."""
