"""The combinations of Tien Gow, as the chart shows them."""

from __future__ import annotations

from woodpile.engine.presenter import Group, Presenter
from woodpile.rulebook.common.tiles import FAMILIES
from woodpile.rulebook.tien_gow.shared.plays import (
    BIG_RUN_TILES,
    SMALL_RUN_TILES,
    SUPREME_ALONE,
    SUPREME_TILES,
)
from woodpile.words import tr

#: The lines of a chart: each is a rule, with examples of the plays that it is about.
Sorts = list[tuple[str, list[Group]]]


def classic_combinations(presenter: Presenter, mixed: bool) -> Sorts:
    """The chart's lines for the combinations of Tien Gow that the pack can make."""
    pairs = ["6-6 6-6", "5-1 5-1", *(family.partners for family in FAMILIES)]
    families = [f"{head} {head} {partners}" for head, partners in FAMILIES] if mixed else []
    sorts = [
        (tr("Pairs: any two identical civil tiles, or two equal military tiles."), pairs),
        (tr(SUPREME_ALONE.rule), [SUPREME_TILES]),
        (tr("Mixed: two to four tiles of one family, from both suits."), families),
    ]
    copies = presenter.rules.copies
    made = [
        (rule, [play for play in presenter.examples(*plays) if all(copies[kind] for kind in play.kinds)])
        for rule, plays in sorts
    ]
    return [(rule, members) for rule, members in made if members]


def run_combinations(presenter: Presenter) -> Sorts:
    """The chart's line for the two runs."""
    return [(tr("The Big Run beats the Small Run."), presenter.examples(BIG_RUN_TILES, SMALL_RUN_TILES))]
