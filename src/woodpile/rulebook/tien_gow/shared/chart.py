"""The combinations of Tien Gow, as the chart shows them."""

from __future__ import annotations

from woodpile.engine.pack import Kinds
from woodpile.engine.presenter import Group, Presenter
from woodpile.rulebook.common.tiles import CIVIL_KINDS, FAMILIES, TILES, TileFamily
from woodpile.rulebook.tien_gow.shared.plays import (
    BIG_RUN_TILES,
    SMALL_RUN_TILES,
    SUPREME_ALONE,
    SUPREME_TILES,
)
from woodpile.words import tr

#: The lines of a chart: each is a rule, with examples of the plays that it is about.
Sorts = list[tuple[str, list[Group]]]


def _can_make(presenter: Presenter, kinds: Kinds) -> bool:
    return all(kinds.count(kind) <= presenter.rules.copies[kind] for kind in kinds)


def _made(presenter: Presenter, *plays: str) -> list[Group]:
    """Those of the plays that the pack has the tiles for."""
    return [play for play in presenter.examples(*plays) if _can_make(presenter, play.kinds)]


def classic_combinations(presenter: Presenter, mixed: bool) -> Sorts:
    """The chart's lines for the combinations of Tien Gow that the pack can make."""
    doubles = [f"{piece.code} {piece.code}" for piece in TILES.pieces[:CIVIL_KINDS]]
    civil = _made(presenter, *doubles[:-1])[:1] + _made(presenter, doubles[-1])
    military = _made(presenter, *(family.partners for family in FAMILIES))
    families = [play for family in FAMILIES for play in _made(presenter, *_mixed_plays(family))[:1]]
    sorts = [
        (tr("Pairs: any two identical civil tiles, or two equal military tiles."), civil + military),
        (tr(SUPREME_ALONE.rule), _made(presenter, SUPREME_TILES)),
        (tr("Mixed: two to four tiles of one family, from both suits."), families if mixed else []),
    ]
    return [(rule, members) for rule, members in sorts if members]


def _mixed_plays(family: TileFamily) -> list[str]:
    """A family's mixed plays, from the quartet down."""
    heads, partners = (
        [f"{family.head} {family.head}", family.head],
        [family.partners, *family.partners.split()],
    )
    return [f"{civil} {military}" for civil in heads for military in partners]


def run_combinations(presenter: Presenter) -> Sorts:
    """The chart's line for the two runs, as far as the pack can make them."""
    runs = _made(presenter, BIG_RUN_TILES, SMALL_RUN_TILES)
    rule = tr("The Big Run beats the Small Run.") if len(runs) > 1 else tr("The only run: nothing beats it.")
    return [(rule, runs)] if runs else []
