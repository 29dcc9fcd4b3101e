"""What the lab counts in the Tien Gow family."""

from __future__ import annotations

from dataclasses import replace
from itertools import permutations
from math import comb
from typing import Final

from woodpile.engine.counting import hands_adding_up_to
from woodpile.engine.figures import (
    HAD_TO_BEAT,
    TIE_BROKEN,
    Count,
    Counts,
    Figures,
    Sort,
    Topic,
    special_hands,
)
from woodpile.engine.plays import Play
from woodpile.engine.state import Rules
from woodpile.games.common.tiles import TILES, red_pips
from woodpile.games.tien_gow import folk_rules, mice_rules, nau_rules, plays, rules, xian_rules
from woodpile.words import mark, tr


def _is_run(play: Play) -> bool:
    return len(set(play.kinds)) == 3 and not plays.is_mixed(play)


_SORTS: Final = [
    Sort("civil_pair", mark("A civil pair"), lambda play: play.ladder is plays.CIVIL_PAIRS),
    Sort("military_pair", mark("A military pair"), lambda play: play.ladder is plays.MILITARY_PAIRS),
    Sort("supreme", mark("The Supreme"), lambda play: play.ladder is plays.SUPREME_ALONE),
    Sort("mixed_pair", mark("A mixed pair"), lambda play: plays.is_mixed(play) and len(play.kinds) == 2),
    Sort("mixed_three", mark("A mixed three"), lambda play: plays.is_mixed(play) and len(play.kinds) == 3),
    Sort("quartet", mark("A quartet"), lambda play: len(play.kinds) == 4),
]
_RUN: Final = Sort("run", mark("A run"), _is_run)

_DEATHS: Final = [
    Topic("early_death", mark("Early death bars a player"), rules.EARLY_DEATH, repeats=True),
    Topic("death_denies", mark("A barred tile would have beaten"), rules.DENIED, repeats=True),
]
_BANK: Final = [
    Topic("banker_run", mark("The banker’s factor is over 2"), rules.BANKER_RUN),
    Topic("loser_paid", mark("A loser has over four tricks"), rules.LOSER_PAID),
]
_BONUSES: Final = [
    Topic("collection", mark("The Supreme or a quartet collects"), rules.COLLECTION, repeats=True),
    Topic("last_trick_doubles", mark("The last trick doubles"), rules.FINALE),
    Topic("capture", mark("Big Six captures Little Three"), rules.CAPTURE),
    Topic("sweep", mark("All eight tricks double"), rules.SWEEP),
    Topic("unearned_sweep", mark("A sweep is unearned"), rules.UNEARNED, reconstructed=True),
    Topic("one_red", mark("One red pip wins"), rules.ONE_RED),
]
_FOLK: Final = [
    Topic("nobody_in", mark("Nobody bids"), folk_rules.NOBODY_IN),
    Topic(
        "lone_bidder", mark("A lone bidder takes one chip each"), folk_rules.LONE_BIDDER, reconstructed=True
    ),
    Topic("stayed_out", mark("A deal is played with someone out"), folk_rules.STAYED_OUT),
    Topic(
        "dealer_out", mark("Another leads for a dealer who is out"), folk_rules.DEALER_OUT, reconstructed=True
    ),
    TIE_BROKEN,
]
_XIAN: Final = [
    Topic(
        "throw",
        mark("A throw"),
        moves=range(xian_rules.THROW, xian_rules.COVER),
        repeats=True,
        reconstructed=True,
    ),
    Topic("cover", mark("A cover"), moves=[xian_rules.COVER], repeats=True),
    Topic("lift", mark("A lift"), moves=[xian_rules.LIFT], repeats=True),
    Topic("cover_stands", mark("A cover ends the deal"), xian_rules.COVER_STOOD),
    Topic("lift_fee", mark("A lifter pays the fee"), xian_rules.LIFT_FEE, repeats=True),
    Topic("two_winners", mark("Two players win"), xian_rules.TWO_WINNERS),
    Topic("six_tricks", mark("A win with {n} tricks"), xian_rules.SIX_TRICKS, n=6),
    Topic("seven_tricks", mark("A win with {n} tricks"), xian_rules.SEVEN_TRICKS, reconstructed=True, n=7),
    Topic("eight_tricks", mark("A win with {n} tricks"), xian_rules.EIGHT_TRICKS, n=8),
    HAD_TO_BEAT,
]
_MICE: Final = [
    Topic("new_round", mark("A new round"), mice_rules.NEW_ROUND, repeats=True),
    Topic("short_round", mark("A round of under eight tiles"), mice_rules.SHORT_ROUND, repeats=True),
]


def _one_red(house: Rules) -> list[Counts]:
    reds = [red_pips(piece.code) for piece in TILES.pieces]
    ways = hands_adding_up_to(house.copies, rules.HAND, reds, 1)
    return special_hands(
        Count("one_red", tr("Exactly one red pip"), ways, comb(len(house.pieces), rules.HAND))
    )


def _two_draws(house: Rules) -> list[Counts]:
    beats = [house.table.beats(second, first) for first, second in permutations(house.pieces, 2)]
    row = Count("beaten", tr("The second tile beats the first"), sum(beats), len(beats))
    return [Counts("trick", tr("Two tiles in turn"), [row])]


FIGURES: Final = {
    "tien-gow": Figures([*_DEATHS, *_BONUSES, *_BANK], _SORTS, _one_red),
    "ancient-tiles": Figures([replace(topic, reconstructed=True) for topic in (*_DEATHS, *_BANK)]),
    "folk-tien-gow": Figures(_FOLK, [*_SORTS, _RUN]),
    "xian-pai": Figures(_XIAN, [Sort("pair", mark("A pair"), lambda play: len(play.kinds) == 2), _RUN]),
    "moving-mice": Figures(_MICE, _SORTS),
    "nau-tin-kau": Figures(
        [Topic("beaten", mark("The second tile beats the first"), nau_rules.BEATEN, repeats=True)],
        odds=_two_draws,
    ),
}
