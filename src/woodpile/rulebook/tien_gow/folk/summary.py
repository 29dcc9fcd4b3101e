"""The village game of Tien Gow in brief, for its printed sheet."""

from __future__ import annotations

from woodpile.engine.summary import Summary
from woodpile.rulebook.common import summary
from woodpile.rulebook.tien_gow.folk.rules import FolkRules
from woodpile.rulebook.tien_gow.shared import payments
from woodpile.rulebook.tien_gow.shared.summary import banker_rules, final_payments, last_trick_pays
from woodpile.words import tr


def summarise(rules: FolkRules) -> Summary:
    play, pay = summary.tricks(rules), [summary.one_from_each(rules.scoring)]
    if rules.civil_beats:
        play.append(tr("Any civil single beats a military single."))
    if rules.resting:
        play.append(tr("The player before the dealer sits out, and the deal always passes to the next seat."))
    else:
        play.append(tr("The winner deals next."))
    if rules.scoring == "points":
        pay = [
            tr("Each trick is 1 point, and the very last is 5. Every two players settle their difference.")
        ]
    elif rules.scoring == "classic":
        pay = [last_trick_pays(), *banker_rules(payments.DOUBLE)]
    if rules.bidding:
        play.append(tr("Before play, all bid in or out at once. Only those who are in play and settle."))
        if rules.bids_by_tile:
            play.append(
                tr(
                    "Bid with a tile face down: Heaven, Earth, Man or Goose means in. It is then "
                    "shown, and taken back."
                )
            )
        pay += [
            tr("Multiply these payments by {n}, the stake of a bid.", n=rules.bid_stake),
            tr("A lone bidder wins without play, and gets just 1 from each. With none, the deal is void."),
        ]
        if rules.pass_fee:
            pay.append(tr("After play, each who stayed out pays the winner {n}.", n=rules.pass_fee))
    return Summary(play, pay, final_payments(payments.DOUBLE) if rules.scoring == "classic" else ())
