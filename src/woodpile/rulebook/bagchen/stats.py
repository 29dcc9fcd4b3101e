"""What the lab counts in Bagchen."""

from __future__ import annotations

from math import comb
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.counting import hands_holding
from woodpile.engine.plays import Play
from woodpile.engine.state import Rules
from woodpile.engine.stats import Count, Counts, Sort, Stats, Topic, special_hands
from woodpile.rulebook.bagchen import opening_rules, plays, rules
from woodpile.words import mark, tr

_PAIR: Final = plays.PACK.kinds("4-2 2-1")
_NUMBERS: Final = {play: number for number, play in enumerate(plays.TABLE.plays)}
_CHARITIES: Final = [move.number for move in plays.TABLE.book.moves if plays.is_charity(move.number)]


def _is_among(sort: vec[i64], play: Play) -> bool:
    return bits.has(sort, start=0, member=_NUMBERS[play])


_SORTS: Final = [
    Sort("sky_set", mark("A set of sky"), lambda play: _is_among(plays.SKY_SETS, play)),
    Sort("earth_set", mark("A set of earth"), lambda play: _is_among(plays.EARTH_SETS, play)),
    Sort("mixed_chiefs", mark("Mixed chiefs"), lambda play: _is_among(plays.MIXED_CHIEFS, play)),
    Sort("mixed_ministers", mark("Mixed ministers"), lambda play: _is_among(plays.MIXED_MINISTERS, play)),
    Sort("mother_and_son", mark("Mother and Son"), lambda play: play.kinds == _PAIR),
    Sort(
        "horses",
        mark("A mare, a stallion or more"),
        lambda play: _is_among(plays.SPECIALS, play) and play.kinds != _PAIR,
    ),
    Sort(
        "mothers_and_sons",
        mark("Mothers and Sons"),
        lambda play: len(play.kinds) > len(_PAIR) and set(play.kinds) == set(_PAIR),
        reconstructed=True,
    ),
]
_TOPICS: Final = [
    Topic("redeal", mark("A redeal"), moves=[plays.REDEAL]),
    Topic("four_chiefs", mark("All four Chiefs are shown"), opening_rules.FOUR_CHIEFS),
    Topic(
        "seek",
        mark("A mother or son is sought"),
        moves=[plays.SEEK_WITH_MOTHER, plays.SEEK_WITH_SON],
        repeats=True,
    ),
    Topic("accept", mark("A seek is accepted"), moves=[plays.ACCEPT], repeats=True),
    Topic("points", mark("A lead has points"), rules.POINTS_LED, repeats=True),
    Topic("jump_broken", mark("A jump breaks off, and collects"), rules.JUMP_BROKEN, repeats=True),
    Topic("jump", mark("A jump multiplies the win"), rules.JUMP_WON),
    Topic("charity", mark("A charity"), moves=_CHARITIES, repeats=True),
    Topic("charity_wins", mark("Nobody takes a charity"), rules.CHARITY_WON, repeats=True),
    Topic("passport", mark("A passport is earned"), rules.PASSPORT_EARNED, repeats=True),
    Topic("passport_lead", mark("A passport limits a lead"), rules.BOUND_LEAD, repeats=True),
    Topic("hand_shown", mark("A passport allows no lead"), rules.HAND_SHOWN, repeats=True),
    Topic("loser_paid", mark("A loser has over six tricks"), rules.LOSER_PAID, repeats=True),
    Topic("sweep", mark("All sixteen tricks double"), rules.SWEEP, reconstructed=True),
]


def _openings(house: Rules) -> list[Counts]:
    """The odds of the two hands that are shown before play."""
    hands = comb(len(house.pieces), plays.HAND)
    # Whatever the dice name, there are as many high tiles.
    high = [(kind,) for kind in bits.listed(plays.THROWS[0].high)]
    chiefs = hands_holding(house.copies, plays.HAND, [(plays.CHIEF,) * plays.SKY_COPIES])
    return special_hands(
        Count(
            "no_high_tile", tr("No high tile"), hands - hands_holding(house.copies, plays.HAND, high), hands
        ),
        Count("four_chiefs", tr("All four Chiefs"), chiefs, hands),
    )


STATS: Final = Stats(_TOPICS, _SORTS, _openings)
