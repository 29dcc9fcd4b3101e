"""Reasons for payments that several families have."""

from __future__ import annotations

from typing import Final

from woodpile.engine.ledger import Reason
from woodpile.words import mark

LAST_TRICK: Final = Reason(mark("for the last trick"))
MOST_TRICKS: Final = Reason(mark("for the most tricks"))
