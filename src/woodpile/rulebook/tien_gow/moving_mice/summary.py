"""Moving Mice in brief, for its printed sheet."""

from __future__ import annotations

from woodpile.engine.summary import Summary
from woodpile.rulebook.common import summary
from woodpile.rulebook.tien_gow.moving_mice.rules import MiceRules
from woodpile.words import tr


def summarise(rules: MiceRules) -> Summary:
    play = [
        *summary.tricks(rules),
        tr(
            "The tiles of a trick go to the end of its winner’s pile. The second round uses the other 16 "
            "tiles."
        ),
        tr(
            "After that, each takes the 8 oldest tiles of their own pile, or as many as the smaller pile has."
        ),
    ]
    pay = [
        tr("A player whose pile is empty after the second round or a later one loses, and pays 1."),
        tr("The game is drawn after round {n}.", n=rules.max_rounds),
    ]
    return Summary(play, pay)
