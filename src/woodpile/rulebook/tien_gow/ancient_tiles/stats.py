"""What the lab counts in Ancient Tiles."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from woodpile.engine.stats import Stats
from woodpile.rulebook.tien_gow.classic.stats import BANK, DEATHS

STATS: Final = Stats([replace(topic, reconstructed=True) for topic in (*DEATHS, *BANK)])
