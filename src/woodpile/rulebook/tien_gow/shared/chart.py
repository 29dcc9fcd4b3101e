"""The combinations of Tien Gow, as the chart shows them."""

from __future__ import annotations

from woodpile.engine.presenter import Group, Presenter
from woodpile.rulebook.common.tiles import FAMILIES
from woodpile.rulebook.tien_gow.shared.plays import SUPREME_ALONE
from woodpile.words import tr

Sorts = list[tuple[str, list[Group]]]


def classic_combinations(presenter: Presenter, mixed: bool) -> Sorts:
    """The chart's lines for the combinations of Tien Gow that the pack can make."""
    pairs = ["6-6 6-6", "5-1 5-1", *(partners for _, partners in FAMILIES)]
    families = [f"{head} {head} {partners}" for head, partners in FAMILIES] if mixed else []
    sorts = [
        (tr("Pairs: any two identical civil tiles, or two equal military tiles."), pairs),
        (tr(SUPREME_ALONE.rule), ["4-2 2-1"]),
        (tr("Mixed: two to four tiles of one family, from both suits."), families),
    ]
    copies = presenter.rules.copies
    made = [
        (rule, [g for g in presenter.examples(*plays) if all(copies[k] for k in g.kinds)])
        for rule, plays in sorts
    ]
    return [(rule, members) for rule, members in made if members]
