"""The Kanhu family in brief, for the printed sheets."""

from __future__ import annotations

from woodpile.engine.summary import Summary
from woodpile.rulebook.common import summary
from woodpile.rulebook.money.kanhu.rules import KanhuRules
from woodpile.words import tr


def summarise(rules: KanhuRules) -> Summary:
    play = [
        *summary.tricks(rules),
        tr(
            "A single honour beats nothing. If one is led, the next player who can must cover it with a "
            "suit card, which counts as the lead."
        ),
        tr("The deal always passes to the next seat.") if rules.rotates else tr("The winner deals next."),
    ]
    pay = [summary.one_from_each(rules.scoring)]
    if rules.scoring == "shortfall":
        pay = [
            tr("Whoever has the most tricks wins; of equals, the one who won a trick latest."),
            tr("Each other player pays the winner 1 for each trick that they are behind."),
        ]
    if rules.specials and rules.special_pay:
        pay.append(tr("A trick won by a special collects {n} from each at once.", n=rules.special_pay))
    return Summary(play, pay)
