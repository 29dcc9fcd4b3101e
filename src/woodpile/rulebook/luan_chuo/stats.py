"""What the lab counts in Luan Chuo."""

from __future__ import annotations

from typing import Final

from woodpile.engine.stats import Sort, Stats, Topic
from woodpile.rulebook.luan_chuo import plays, rules
from woodpile.words import mark


def _identical(name: str, title: str, size: int) -> Sort:
    return Sort(name, title, lambda play: play.kinds == play.kinds[:1] * size)


_SORTS: Final = [
    _identical("two_alike", mark("Two identical cards"), size=2),
    _identical("three_alike", mark("Three identical cards"), size=3),
    _identical("four_alike", mark("Four identical cards"), size=4),
    Sort("mixed", mark("A mixed play"), lambda play: len(set(play.kinds)) > 1),
]
_TOPICS: Final = [
    Topic("talon", mark("The talon is taken"), moves=[plays.TAKE]),
    Topic("declared", mark("A player declares"), moves=[plays.DECLARE]),
    Topic("played_on", mark("A player could declare, but plays on"), moves=[plays.CONTINUE], repeats=True),
    Topic("ran_out", mark("A player declares by running out"), rules.RAN_OUT),
    Topic("multiplied", mark("Threes or fours multiply a win"), rules.MULTIPLIED),
    Topic("had_to_beat", mark("A player has to beat"), rules.HAD_TO_BEAT, repeats=True),
    Topic("low_lead", mark("A low card is led alone"), rules.LOW_LEAD, repeats=True, reconstructed=True),
    Topic(
        "lead_passes",
        mark("The lead passes from an empty hand"),
        rules.LEAD_PASSED,
        repeats=True,
        reconstructed=True,
    ),
]

STATS: Final = Stats(_TOPICS, _SORTS)
