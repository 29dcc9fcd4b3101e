"""The lab's page: `compare` for two sets of rules, under a cap on its work."""

from __future__ import annotations

import secrets
import time
from contextlib import closing

from pydantic import BaseModel, ConfigDict, Field

from woodpile.app import lobby
from woodpile.bots.versions import lacks_weights, no_weights_notice
from woodpile.errors import WoodpileError
from woodpile.lab import running
from woodpile.lab.comparison import Comparison, Trial
from woodpile.lab.reports import differences, document
from woodpile.lab.reports.markup import as_markdown
from woodpile.lab.reports.numerals import spelled
from woodpile.table import Game, checks
from woodpile.table.picture import Data
from woodpile.words import alternatives, tr, trn

MOST_DEALS = 100_000
#: After so many seconds a comparison stops, and reports on the deals so far.
SECONDS = 6
#: Only bots that answer at once, and never a module that a request names.
_BOTS = ["random", "novice", "expert"]


class ComparisonRequest(BaseModel):
    """`rules` has the two sets of options to compare."""

    model_config = ConfigDict(strict=True, extra="forbid")

    game: str
    rules: list[dict[str, bool | int | str]] = Field(min_length=2, max_length=2)
    bot: str = _BOTS[-1]
    deals: int = 2000
    seed: int | None = Field(None, ge=0, lt=10**15)


def offer() -> Data:
    """The bots, the limits and the games of the page's form. Only games with options can be compared."""
    offered = lobby.offer()
    return {
        "games": [game for game in offered["games"] if game["options"]],
        "bots": [bot for bot in offered["bots"] if bot["name"] in _BOTS],
        "default_bot": _BOTS[-1],
        "most_deals": MOST_DEALS,
        "seconds": SECONDS,
    }


def compare(wanted: ComparisonRequest, seconds: float = SECONDS) -> Data:
    """A job: plays both sets of rules for at most `seconds`, and reports the differences."""
    if wanted.bot not in _BOTS:
        raise WoodpileError(tr("The bot here must be {names}.", names=alternatives(_BOTS)))
    deals = checks.number("deals", wanted.deals, 1, MOST_DEALS)
    seed = secrets.randbelow(10**9) if wanted.seed is None else wanted.seed
    deadline = time.monotonic() + seconds
    games = [Game(wanted.game, options) for options in wanted.rules]
    if wanted.bot != "random" and lacks_weights(games[0]):
        slow = tr("That is too slow for this page. Choose Random, or use “woodpile compare”.")
        raise WoodpileError(f"{no_weights_notice(games[0])} {slow}")
    trial = Trial.plan(games, deals, wanted.bot, seed, None)
    with closing(running.progress(trial, 1)) as steps:
        sums = next(steps)
        while sums[0].deals < deals and time.monotonic() < deadline:
            sums = next(steps)
    comparison = trial.result(sums)
    laid_out = differences.of_comparison(comparison, deals, [tr("A"), tr("B")])
    rows = _rows(comparison)
    real = sum(row["real"] for row in rows)
    more = (
        trn("There is one more real difference.", "There are {n} more real differences.", real - 1)
        if real > 1
        else ""
    )
    cautions = document.cautions(comparison.bots, games, comparison.deals, comparison.deals)
    return {
        "verdict": f"{laid_out.lead[0]} {more}".strip(),
        "about": laid_out.about,
        "cautions": cautions,
        "notes": [note for note in laid_out.notes[1:] if note not in cautions],
        # With these in the request, the same result comes again.
        "seed": seed,
        "deals": comparison.deals,
        "partial": laid_out.data["partial"],
        "rows": rows,
        "markdown": as_markdown(laid_out),
        "csv": laid_out.csv(),
    }


def _rows(comparison: Comparison) -> list[Data]:
    """The real differences come first."""
    rows = []
    for measure in differences.changed(comparison, 1):
        difference = comparison.differences[0][measure.name]
        text, interval = spelled(difference.estimate, measure.unit, signed=True)
        words = {
            "title": document.starred(measure.title, measure),
            "values": differences.values(comparison, 1, measure),
            "difference": text,
            "interval": interval,
        }
        rows.append(
            words | {"unit": measure.unit, "real": difference.real} | document.numbers(difference.estimate)
        )
    return sorted(rows, key=lambda row: not row["real"])
