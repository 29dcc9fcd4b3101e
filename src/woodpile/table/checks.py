"""Checks on the arguments of public functions."""

from __future__ import annotations

import os
import re

from woodpile.errors import WoodpileError
from woodpile.words import tr
from woodpile.words.typed import fold, quoted, whole_number


def number(name: str, value: object, low: int, high: int) -> int:
    """`value` as an integer from `low` to `high`. `name` is the argument's, for the error."""
    whole = whole_number(value)
    if whole is None or not low <= whole <= high:
        raise WoodpileError(
            tr(
                "{name} must be a whole number from {low:,} to {high:,}, not {value}.",
                name=name,
                low=low,
                high=high,
                value=quoted(value),
            )
        )
    return whole


def count(name: str, value: object, high: int) -> int:
    """A large number from 1, which may be typed as 250000, 250,000, 250_000 or 2.5e5."""
    text = fold(value) if isinstance(value, str) else ""
    if re.fullmatch(r"\d{1,3}([,_ ]\d{3})+", text):
        value = re.sub(r"\D", "", text)
    elif re.fullmatch(r"\d{1,9}(\.\d{1,9})?e\+?\d{1,2}", text):
        value = float(text)
    return number(name, value, 1, high)


def seed(value: object) -> int:
    """`value` as a seed. For `None`, the operating system makes one."""
    if value is None:
        return int.from_bytes(os.urandom(16), "little")
    whole = whole_number(value)
    if whole is None:
        raise WoodpileError(tr("A seed must be a whole number, not {value}.", value=quoted(value)))
    return whole
