"""What the lab counts in Bagchen."""

from __future__ import annotations

from math import comb
from typing import Final

from woodpile.engine import bits
from woodpile.engine.counting import hands_holding
from woodpile.engine.plays import Play
from woodpile.engine.state import Rules
from woodpile.engine.stats import Count, Counts, Sort, Stats, Topic, special_hands
from woodpile.rulebook.bagchen import opening_rules, plays, rules
from woodpile.words import mark, tr

_PAIR: Final = plays.PACK.kinds("4-2 2-1")
_NUMBERS: Final = {play: number for number, play in enumerate(plays.TABLE.plays)}


def _is_mixed_chiefs(play: Play) -> bool:
    return play.kinds[0] == plays.CHIEF and len(set(play.kinds)) > 1


_SORTS: Final = [
    Sort("sky_set", mark("A set of sky"), lambda play: bits.has(plays.SKY_SETS, 0, _NUMBERS[play])),
    Sort("earth_set", mark("A set of earth"), lambda play: bits.has(plays.EARTH_SETS, 0, _NUMBERS[play])),
    Sort("mixed_chiefs", mark("Mixed chiefs"), _is_mixed_chiefs),
    Sort(
        "mixed_ministers",
        mark("Mixed ministers"),
        lambda play: bits.has(plays.MIXED_MINISTERS, 0, _NUMBERS[play]),
    ),
    Sort("mother_and_son", mark("Mother and Son"), lambda play: play.kinds == _PAIR),
    Sort(
        "horses",
        mark("A mare, a stallion or more"),
        lambda play: bits.has(plays.SPECIALS, 0, _NUMBERS[play]) and play.kinds != _PAIR,
    ),
    Sort(
        "mothers_and_sons",
        mark("Mothers and Sons"),
        lambda play: len(play.kinds) > 2 and set(play.kinds) == set(_PAIR),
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
    Topic("charity", mark("A charity"), moves=range(plays.CHARITY, plays.REDEAL), repeats=True),
    Topic("charity_wins", mark("Nobody takes a charity"), rules.CHARITY_WON, repeats=True),
    Topic("passport", mark("A passport is earned"), rules.PASSPORT_EARNED, repeats=True),
    Topic("passport_lead", mark("A passport limits a lead"), rules.BOUND_LEAD, repeats=True),
    Topic("hand_shown", mark("A passport allows no lead"), rules.HAND_SHOWN, repeats=True),
    Topic("loser_paid", mark("A loser has over six tricks"), rules.LOSER_PAID, repeats=True),
    Topic("sweep", mark("All sixteen tricks double"), rules.SWEEP, reconstructed=True),
]


def _openings(house: Rules) -> list[Counts]:
    hands = comb(len(house.pieces), rules.HAND)
    # Whatever the dice name, there are as many high tiles.
    high = [(kind,) for kind in range(plays.PACK.size) if (plays.THROWS[0].high >> kind) & 1]
    chiefs = hands_holding(house.copies, rules.HAND, [(plays.CHIEF,) * 4])
    return special_hands(
        Count(
            "no_high_tile", tr("No high tile"), hands - hands_holding(house.copies, rules.HAND, high), hands
        ),
        Count("four_chiefs", tr("All four Chiefs"), chiefs, hands),
    )


STATS: Final = Stats(_TOPICS, _SORTS, _openings)
