"""Bagchen in brief, for its printed sheet."""

from __future__ import annotations

from woodpile.engine.summary import Summary
from woodpile.rulebook.bagchen.rules import BagchenRules
from woodpile.rulebook.common import summary
from woodpile.words import tr


def summarise(rules: BagchenRules) -> Summary:
    play = [
        *summary.tricks(rules),
        tr(
            "Two dice name the four point tiles. They beat nothing, and nothing beats them when they are led."
        ),
        tr("Six tricks earn a passport. Play goes clockwise, and the last trick wins the deal."),
    ]
    if rules.passport_leads:
        play.append(tr("A passport limits your leads to points and strong plays: see the full rules."))
    if rules.charity:
        play.append(
            tr("Without a passport, you may lead a tile face down as a charity, which any plain tile beats.")
        )
    if rules.openings:
        play.append(tr("Before play come the redeal, the four chiefs and the seeking of mother and son."))
    pay = [
        tr("Each point tile led, and each mother and son, is a point: 1 from each player with no passport."),
        tr("At the end each loser pays the winner 6 minus their own tricks. A minus is paid by the winner."),
        tr(
            "Jump: if the deal ends on a series of leads with points, those are not paid. Instead, multiply "
            "the final payments by {n} times those points.",
            n=rules.jump_factor,
        ),
        tr("All sixteen tricks double the final payments, and end the match."),
    ]
    if rules.partners:
        pay.append(tr("Opposite seats each get the sum of their two results."))
    return Summary(play, pay)
