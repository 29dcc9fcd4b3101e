"""Deals and views as the plain text that the environments show."""

from __future__ import annotations

from woodpile.errors import IllegalMoveError
from woodpile.table import Deal, View
from woodpile.table.internals import rules_of, sight_of
from woodpile.words import tr
from woodpile.words.typed import quoted


def whole_deal(deal: Deal) -> str:
    lines = [f"seat {seat}: {hand}" for seat, hand in enumerate(deal.hands)]
    lines += [f"stock: {deal.stock}", f"dealer: {deal.dealer}"]
    return "\n".join([*lines, "moves: " + ", ".join(map(str, deal.history))])


def all_seen(view: View) -> str:
    """All that a seat has seen, in order: two views have the same text only if it cannot tell them apart."""
    sight, pack = sight_of(view), rules_of(view.game).pack
    lines = [f"seat {view.seat} dealer {view.dealer} turn {view.turn}"]
    for event in sight.events:
        pieces = "" if event.move is not None and event.move.kinds else pack.spell(event.kinds)
        lines.append(f"{event.seat} {event.move or event.kind} {pieces}".rstrip())
    return "\n".join(lines)


def illegal(action: object) -> IllegalMoveError:
    return IllegalMoveError(tr("The action {action} is not legal now.", action=quoted(action)))
