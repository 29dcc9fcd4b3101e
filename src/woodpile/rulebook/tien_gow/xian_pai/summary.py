"""Xian Pai in brief, for its printed sheet."""

from __future__ import annotations

from woodpile.engine.summary import Summary
from woodpile.rulebook.common import summary
from woodpile.rulebook.tien_gow.xian_pai.rules import XianRules
from woodpile.words import tr


def summarise(rules: XianRules) -> Summary:
    play = [tr("A die picks each dealer."), *summary.tricks(rules)]
    if rules.throws:
        play.append(
            tr(
                "You may throw your highest tiles together, if no unseen tile outranks one of them. Nothing"
                " beats that."
            )
        )
    play.append(
        tr("Instead of leading you may cover. If both others decline, the deal ends; if one lifts, you lead.")
    )
    pay = [
        tr("Everyone with three tricks or more is a winner."),
        tr(
            "Each other player pays each winner 1; or {great} for six or seven tricks; or {sweep} for all "
            "eight.",
            great=rules.great_win_pays,
            sweep=rules.sweep_pays,
        ),
        tr(
            "A lifter who does not end as a winner also pays the coverer {n} for each lift.", n=rules.lift_fee
        ),
    ]
    return Summary(play, pay)
