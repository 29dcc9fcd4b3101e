"""Che Ma Gu in brief, for its printed sheet."""

from __future__ import annotations

from woodpile.authoring import Summary, tr
from woodpile.rulebook.banking.che_ma_gu.rules import CheMaGuRules


def summarise(rules: CheMaGuRules) -> Summary:
    play = [
        tr("These rules rest on one weak web page, which does not name this pack."),
        tr(
            "Each player but the banker bets from 1 to {n}. Then deal five cards each, face up.",
            n=rules.max_bet,
        ),
        tr("A hand with no three cards that add up to 10 or 20 scores 0. Suits do not matter."),
        tr("Any other scores the last digit of the sum of its other two cards, or 10 if they add up to 10."),
    ]
    pay = [
        tr("A player who scores more than the banker wins the bet, and otherwise loses it."),
        tr("The banker wins ties, and so has the edge. The next seat banks next."),
    ]
    return Summary(play, pay)
