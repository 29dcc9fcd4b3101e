"""A game in brief, for people with a real set."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


class Summary(NamedTuple):
    """A game in brief under one set of options, translated, for its printed sheet.

    `table` has rows of figures, each starting with its heading, to go under the sentences on `pay`.
    """

    play: Sequence[str]
    pay: Sequence[str]
    table: Sequence[Sequence[object]] = ()
