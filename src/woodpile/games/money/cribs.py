"""Six Tigers and the Kanhu family in brief."""

from __future__ import annotations

from woodpile.engine.scoring import Crib
from woodpile.games.common import cribs
from woodpile.games.money.kanhu_rules import KanhuRules
from woodpile.games.money.tigers_payments import ENOUGH
from woodpile.games.money.tigers_rules import TigersRules
from woodpile.words import tr


def tigers(rules: TigersRules) -> Crib:
    tariff = rules.tariff
    play = [
        *cribs.tricks(rules),
        tr(
            "The dealer, or Master, may pass instead. A player who then calls is vulnerable, and the Master"
            " may not lead four or more cards."
        ),
        tr(
            "A card is old if all above it in its suit are played face up or in your hand. 1 Coin and 1 Ten"
            " always are, and never fall when led."
        ),
        tr(
            "Lead a single from your highest suit with a card that is not old; an old one only if you are "
            "vulnerable or have no other."
        ),
        tr("Instead of leading you may claim, and win, if your tricks and old cards make six."),
    ]
    pay = [
        tr("Each of the two losers pays the winner by the table."),
        tr("A vulnerable loser makes the payments of both."),
    ]
    if tariff._red_bonus:
        pay.append(
            tr("Add 1 for each red among the winning cards. Twelve tricks with all eight double the sum.")
        )
    if rules.seats == 4:
        play.append(tr("The dreamer, opposite the Master, gets one card and does not play."))
        pay += [
            tr(
                "Each loser pays the dreamer 1, 2, 4 or 8 for one to four winning cards of the dreamer’s "
                "rank."
            )
            if tariff._doubling
            else tr("Each loser pays the dreamer 1 for each winning card of the dreamer’s rank."),
            tr("Five Tigers, the four 1s and the Extra Ace, win at once as {n} tricks.", n=rules.five_tigers),
        ]
    won = range(ENOUGH, rules.sizes[0] + 1)
    return Crib(
        play, pay, [[tr("The winner’s tricks"), *won], [tr("Each loser pays"), *map(tariff.base, won)]]
    )


def kanhu(rules: KanhuRules) -> Crib:
    play = [
        *cribs.tricks(rules),
        tr(
            "A single honour beats nothing. If one is led, the next player who can must cover it with a "
            "suit card, which counts as the lead."
        ),
        tr("The deal always passes to the next seat.") if rules.rotates else tr("The winner deals next."),
    ]
    pay = [cribs.one_from_each(rules.scoring)]
    if rules.scoring == "shortfall":
        pay = [
            tr("Whoever has the most tricks wins; of equals, the one who won a trick latest."),
            tr("Each other player pays the winner 1 for each trick that they are behind."),
        ]
    if rules.options["specials"] and rules.special_pay:
        pay.append(tr("A trick won by a special collects {n} from each at once.", n=rules.special_pay))
    return Crib(play, pay)
