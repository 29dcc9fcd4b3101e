"""The games: a folder for each, with its rules, its page, its lessons and its weights."""

from woodpile.rulebook.registry import definition, names, register
from woodpile.rulebook.shipped import DEFAULT

__all__ = ["DEFAULT", "definition", "names", "register"]
