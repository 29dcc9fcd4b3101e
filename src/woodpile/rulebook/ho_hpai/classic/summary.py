"""Ho-Hpai in brief, for its printed sheet."""

from __future__ import annotations

from woodpile.engine.summary import Summary
from woodpile.rulebook.ho_hpai.classic.rules import HoHpaiRules
from woodpile.rulebook.ho_hpai.shared.summary import hand_values
from woodpile.words import tr


def how_to_play(rules: HoHpaiRules) -> list[str]:
    return [
        tr("The dealer gets six tiles and the others five. The dealer wins at once, or discards face up."),
        tr("In turn, take the last discard or draw from the stock. Then win, or discard."),
        tr("A kind of tile that you took may not be discarded in the same turn."),
        tr("A winning hand is two triplets, or a straight."),
        tr("When the stock runs out, the discards become a new one.")
        if rules.reshuffle
        else tr("With the stock empty, take the discard, or pass and end the deal drawn."),
    ]


def summarise(rules: HoHpaiRules) -> Summary:
    values, table = hand_values(rules)
    pay = [tr("Each other player pays the winner what the hand is worth."), *values]
    return Summary(how_to_play(rules), pay, table)
