"""Bots that Python code gives as objects, where others are given by name."""

from __future__ import annotations

import copy
import random
import sys
from functools import partial
from typing import TYPE_CHECKING, Any

from woodpile.bots import own
from woodpile.engine.rng import Random, derive
from woodpile.errors import WoodpileError
from woodpile.words import tr
from woodpile.words.typed import printable, quoted

if TYPE_CHECKING:
    from woodpile.bots import Bot


class Given(str):
    """The name that reports give an instance or a class, with that `source` attached.

    It is in angle brackets, so that it is never taken for a name that could be typed. A pickle or a copy is
    the plain name, so a report that is stored does not need the bot's code.
    """

    source: Any
    number: int

    def __new__(cls, source: object, number: int = 1) -> Given:
        """`number` tells it from other bots of the same name."""
        name = printable(_name_of(source))
        given = super().__new__(cls, f"<{name}>" if number == 1 else f"<{name} {number}>")
        given.source, given.number = source, number
        return given

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)

    def new_bot(self, seed: int) -> Bot:
        """A bot that shares no memory with any other, and so cannot learn another seat's hand."""
        if not own.is_bot(self.source):
            return own.make(self, self.source, seed, {}, {})
        copies: dict[int, object] = {}
        try:
            made: Bot = copy.deepcopy(self.source, copies)
        except Exception as error:  # an object may refuse with any error
            message = tr(
                "The bot {name} cannot be copied for each seat: {problem}. Give its class instead.",
                name=quoted(self),
                problem=printable(str(error).rstrip(".")),
            )
            raise WoodpileError(message) from error
        for part in copies.values():
            if isinstance(part, _generators()):
                seed = derive(seed, "next generator")
                _reseed(part, seed)
        return made


def _name_of(source: object) -> str:
    while isinstance(source, partial):
        source = source.func
    name = getattr(source, "name", None)
    return name if isinstance(name, str) and name else getattr(source, "__name__", type(source).__name__)


def _generators() -> tuple[type, ...]:
    numpy = sys.modules.get("numpy.random")
    return (Random, random.Random, *([numpy.Generator, numpy.RandomState] if numpy else []))


def _reseed(generator: Any, seed: int) -> None:
    """Otherwise every copy would draw the same numbers, and the deals would not be independent samples."""
    if isinstance(generator, Random):
        generator.select(seed % 2**32, (seed >> 32) % 2**32)
    elif hasattr(generator, "bit_generator"):
        generator.bit_generator.state = type(generator.bit_generator)(seed).state
    else:
        generator.seed(seed % 2**32)
