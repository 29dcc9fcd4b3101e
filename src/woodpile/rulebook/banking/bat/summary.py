"""Bất in brief, for its printed sheet."""

from __future__ import annotations

from woodpile.authoring import Summary, tr
from woodpile.rulebook.banking.bat.rules import BatRules


def summarise(rules: BatRules) -> Summary:
    play = [
        tr("These rules rest on two short paragraphs. The turns and the payments are reconstructed."),
        tr(
            "Each player but the banker bets from 1 to {n}. Then deal one card each, face down.",
            n=rules.max_bet,
        ),
        tr("A card counts its number. The Old Man, Chi Chi and Thang Thang count 1."),
        tr(
            "In turn, the banker last, each draws as many cards as they like, and stands. With ten points or "
            "more you must stand, and say no more."
        ),
    ]
    if rules.only_ten:
        unpaid = tr("Nobody pays unless the player or the banker has exactly ten.")
    elif rules.banker_wins_both_over:
        unpaid = tr("If both are over ten, the banker wins.")
    else:
        unpaid = tr("If both are over ten, nobody pays.")
    pay = [
        tr("Show all hands. Between each player and the banker, the loser pays the player’s bet."),
        tr("Exactly ten is best, then the most points below ten. Over ten is worst."),
        tr("Of equal points, the strongest single card wins: the Old Man, then by suit, then by number."),
        unpaid,
        tr("The best hand of exactly ten banks next. If there is none, the banker stays."),
    ]
    return Summary(play, pay)
