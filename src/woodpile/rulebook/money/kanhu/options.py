"""The options and sources of the Kanhu family."""

from __future__ import annotations

from typing import Final

from woodpile.engine.options import Choice, Number, Option, Source, Switch, Value
from woodpile.rulebook.common.options import must_beat
from woodpile.rulebook.common.sources import GAMEFARM, KHANHOO, TRICK_ARTICLE
from woodpile.words import mark

SCORING: Final[dict[Value, str]] = {
    "most-tricks": mark("The most tricks win 1 from each."),
    "last-trick": mark("The last trick wins 1 from each."),
    "shortfall": mark("The most tricks win, and each pays for the tricks that they are behind."),
}
_SINGLES: Final[dict[Value, str]] = {
    "ranked": mark("A higher card of its suit, or any card of a higher suit."),
    "suit": mark("Only a higher card of its suit."),
}
SETS: Final[dict[Value, str]] = {
    "plain": mark("Three of one rank, one of each suit; or the three honours."),
    "long": mark("Three or more of one rank with all three suits; honours may join 1s."),
}
RUNS: Final[dict[Value, str]] = {
    "ranked": mark("One as long that starts higher in its suit, or is of a higher suit."),
    "any-suit": mark("One as long that starts higher, in any suit."),
}


def kanhu_options(
    seats: Number, hand: int, sources: tuple[Source, ...] = (), **defaults: Value
) -> list[Option]:
    """`sources` attest the hand's size."""
    options = [
        seats,
        Number(
            "hand",
            hand,
            mark("Hand"),
            mark("The cards dealt to each player; the rest stay unseen."),
            sources,
            5,
            30,
        ),
        Choice(
            "singles", "ranked", mark("Singles"), mark("What beats a single."), (TRICK_ARTICLE,), _SINGLES
        ),
        Choice("sets", "plain", mark("Sets"), mark("What makes a set."), (TRICK_ARTICLE, GAMEFARM), SETS),
        Choice("runs", "ranked", mark("Runs"), mark("What beats a run."), (TRICK_ARTICLE,), RUNS),
        Switch(
            "specials",
            True,
            mark("Specials"),
            mark("Four trios beat any set or run of three."),
            (TRICK_ARTICLE,),
        ),
        Number(
            "special_pay",
            1,
            mark("Pay for a special"),
            mark("What each pays for a trick won by a special."),
            (),
            0,
            10,
        ),
        must_beat(False, ()),
        Switch(
            "one_or_three",
            False,
            mark("One or three"),
            mark("Every play is of one card or three, as in the Ming game."),
            (KHANHOO,),
        ),
        Choice(
            "scoring", "most-tricks", mark("Scoring"), mark("How the deal is paid."), (GAMEFARM,), SCORING
        ),
    ]
    options = [
        option.in_part() if option.name in ("sets", "runs", "scoring") else option for option in options
    ]
    return [option.but(defaults.get(option.name, option.default)) for option in options]


SOURCES: Final = [TRICK_ARTICLE, GAMEFARM, KHANHOO]
