"""Tien Gow and its relatives in brief."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine.scoring import Crib
from woodpile.engine.state import NONE
from woodpile.engine.till import Till
from woodpile.games.common import cribs
from woodpile.games.common.tiles import TILES
from woodpile.games.tien_gow import payments
from woodpile.games.tien_gow.folk_rules import FolkRules
from woodpile.games.tien_gow.mice_rules import MiceRules
from woodpile.games.tien_gow.nau_rules import NauRules
from woodpile.games.tien_gow.rules import HAND, TienGowRules
from woodpile.games.tien_gow.xian_rules import XianRules
from woodpile.words import tr


def _final_payments(scheme: int) -> list[list[object]]:
    """What a loser pays for each number of tricks, as the bank works it out."""

    def owed(tricks: int, banker: int) -> int:
        bank = payments.Bank(Till(3, False), scheme)
        bank.banker = banker
        bank.settle(0, vec[i64]([HAND - tricks, tricks, 0]), None, False, NONE)
        return -bank.till.chips()[1]

    rows: list[list[object]] = [
        [tr("The loser’s tricks"), *range(HAND)],
        [tr("The loser pays"), *(owed(tricks, 2) for tricks in range(HAND))],
    ]
    if scheme != payments.PLAIN:
        rows.append([tr("A losing banker pays"), *(owed(tricks, 1) for tricks in range(HAND))])
    return rows


def _banker(scheme: int) -> list[str]:
    double = tr("The dealer is the banker. All payments to or from the banker are doubled.")
    return {
        payments.PLAIN: [],
        payments.DOUBLE: [double],
        payments.RISING: [
            double,
            tr(
                "That factor of 2 rises by 1 for each deal in a row won as banker. It does not apply to the "
                "final payment to a losing banker with over four tricks."
            ),
        ],
        payments.STREAK: [
            double,
            tr("A banker who wins again after 1, 2, 3… wins in a row gets the final payments ×4, ×6, ×8…"),
        ],
    }[scheme]


def _last_trick_pays() -> str:
    return tr("Each loser pays the winner of the last trick by the table. A minus is paid by the winner.")


def tien_gow(rules: TienGowRules) -> Crib:
    play = cribs.tricks(rules)
    if not rules.combinations:
        play[0] = tr("Deal {n} each. The dealer leads, and only single tiles are played.", n=HAND)
    if rules.open_downs:
        play.append(tr("Everyone sees the tiles that are put down."))
    if rules.early_death:
        play.append(tr("Early death: a player with no trick may not win a last trick of one tile."))
    if rules.one_red:
        play.append(tr("A hand with exactly one red pip wins at once, as if it had taken all eight tricks."))
    play.append(tr("Whoever wins the last trick wins the deal, and deals next."))
    pay = [_last_trick_pays(), *_banker(rules.scheme)]
    if rules.bonuses:
        pay.append(tr("A trick won by the Supreme collects 2 from each at once."))
        if rules.mixed:
            pay.append(tr("A trick won by a quartet collects 4 from each at once."))
        pay += [
            tr("Double the final payments if such a trick, or Little Three alone, is the last."),
            tr("Double them for all eight tricks, but not for a banker whose first lead nothing could beat.")
            if rules.earned_sweep
            else tr("Double them for all eight tricks."),
            tr(
                "Whoever leads Little Three to the last trick and loses it to Big Six pays for all the "
                "losers."
            ),
        ]
    return Crib(play, pay, _final_payments(rules.scheme))


def folk(rules: FolkRules) -> Crib:
    play, pay = cribs.tricks(rules), [cribs.one_from_each(rules.scoring)]
    if rules.resting:
        play.append(tr("The player before the dealer sits out, and the deal always passes to the next seat."))
    else:
        play.append(tr("The winner deals next."))
    if rules.scoring == "points":
        pay = [
            tr("Each trick is 1 point, and the very last is 5. Every two players settle their difference.")
        ]
    elif rules.scoring == "classic":
        pay = [_last_trick_pays(), *_banker(payments.DOUBLE)]
    if rules.bidding:
        play.append(tr("Before play, all bid in or out at once. Only those who are in play and settle."))
        pay += [
            tr("Multiply these payments by {n}, the stake of a bid.", n=rules.bid_stake),
            tr("A lone bidder wins without play, and gets just 1 from each. With none, the deal is void."),
        ]
        if rules.pass_fee:
            pay.append(tr("After play, each who stayed out pays the winner {n}.", n=rules.pass_fee))
    return Crib(play, pay, _final_payments(payments.DOUBLE) if rules.scoring == "classic" else ())


def xian(rules: XianRules) -> Crib:
    play = [tr("A die picks each dealer."), *cribs.tricks(rules)]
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
        tr("Each other player pays each winner 1; or 2 for six or seven tricks; or 4 for all eight."),
        tr(
            "A lifter who does not end as a winner also pays the coverer {n} for each lift.", n=rules.lift_fee
        ),
    ]
    return Crib(play, pay)


def mice(rules: MiceRules) -> Crib:
    play = [
        *cribs.tricks(rules),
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
    return Crib(play, pay)


def nau(rules: NauRules) -> Crib:
    play = [
        tr("Stack the whole set face down. The leader turns up a tile, and then the other player does."),
        tr(
            "The second tile wins only if it is of the same suit and higher. The winner keeps both, and "
            "leads."
        ),
    ]
    pay = [
        tr("After sixteen tricks, the player with fewer red pips pays the difference."),
        tr("Every 1 and every 4 is red. Heaven counts {n} red pips.", n=rules.red_pips[TILES.kind("6-6")]),
    ]
    return Crib(play, pay)
