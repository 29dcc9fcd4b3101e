"""Games and deals as plain data, from which the browser and the terminal draw.

In every `text`, `{who}` is left for the front end to replace with the name of the accompanying seat.
"""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

from woodpile.engine.pack import HIDDEN, Pack
from woodpile.engine.presenter import Group
from woodpile.engine.sight import Sight
from woodpile.engine.state import NONE, OVER, Rules
from woodpile.engine.story import EVERYONE, NO_SEAT, Event, Lying, hand_of, places_after
from woodpile.table.payment import itemise
from woodpile.words import template, tr

if TYPE_CHECKING:
    from woodpile.table.game import Game

Data = dict[str, Any]

#: Only the latest events are sent, so that a long deal's picture stays small.
MOST_EVENTS = 120


def _seat(seat: int) -> int | None:
    return None if seat < 0 else seat


def _group(pack: Pack, group: Group) -> Data:
    return {"label": group.label, "pieces": pack.codes(group.kinds)}


def _lying(pack: Pack, pieces: list[Lying]) -> list[Data]:
    return [
        {"code": None if kind == HIDDEN else pack.pieces[kind].code, "down": down} for kind, down in pieces
    ]


def own_hand(pack: Pack, sight: Sight, places: dict[str, list[Lying]]) -> list[int]:
    """The hand of the sight's own seat, by suit and rank."""
    return pack.ranked([kind for kind, _ in places.get(hand_of(sight.seat), [])])


def of_game(game: Game) -> Data:
    """What stays the same through a match: the pieces, their ranking and the combinations."""
    rules = game._rules
    pack = rules.pack
    suits = [
        {
            "name": tr(name),
            "ranks": [pack.codes(used) for rank in ranks if (used := [k for k in rank if rules.copies[k]])],
        }
        for name, ranks in pack.suits.items()
    ]
    return {
        "name": game.name,
        "title": game.title,
        "native": game._definition.native,
        "seats": game.seats,
        "options": game.options,
        "art": pack.art,
        "pieces": {
            piece.code: {"name": tr(piece.name), "native": piece.native, "copies": copies}
            for piece, copies in zip(pack.pieces, rules.copies, strict=True)
            if copies
        },
        "suits": [suit for suit in suits if suit["ranks"]],
        "combinations": [
            {"rule": rule, "members": [_group(pack, member) for member in members]}
            for rule, members in game._presenter.combinations()
        ],
    }


def sentence(rules: Rules, event: Event, who: str = "{who}") -> str:
    """An event in words; empty for one that is not told."""
    return tr(event.text, who=who, pieces=rules.table.describe(event.kinds), n=event.n)


def joined(rules: Rules, events: list[Event]) -> list[Event]:
    """`events`, with each seat's run of a verb that repeats as one, for telling in one sentence."""
    merged: list[Event] = []
    for event in events:
        last = merged[-1] if merged else None
        repeats = event.move is not None and rules.book.verbs[event.move.verb].repeats
        if repeats and last is not None and (last.kind, last.seat) == (event.kind, event.seat):
            flow = (last.kinds + event.kinds, event.sources, event.target)
            merged[-1] = Event(event.kind, event.seat, event.text, *flow, event.audience, event.move)
        else:
            merged.append(event)
    return merged


def of_event(rules: Rules, event: Event) -> Data:
    return {
        "kind": event.kind,
        "seat": _seat(event.seat),
        "text": sentence(rules, event),
        "label": rules.table.describe(event.kinds) if event.audience == EVERYONE else "",
        "pieces": _lying(rules.pack, event.lying()),
        "from": list(event.sources),
        "to": event.target,
    }


def of_deal(game: Game, sight: Sight) -> Data:
    """The table as one seat sees it."""
    rules, presenter = game._rules, game._presenter
    pack = rules.pack
    places = places_after(sight.events)
    hand = own_hand(pack, sight, places)
    if sight.seat != NO_SEAT:
        places[hand_of(sight.seat)] = [(kind, False) for kind in hand]
    seen = Counter(kind for pieces in places.values() for kind, _ in pieces if kind != HIDDEN)
    events = joined(rules, sight.events)
    to_move = bool(sight.legal)
    return {
        "game": game.name,
        "options": game.options,
        "seat": _seat(sight.seat),
        "dealer": sight.dealer,
        "carry": sight.carry,
        "turn": None if sight.turn == OVER else sight.turn,
        "zones": [
            {
                "kind": zone.kind,
                "name": zone.name,
                "seat": _seat(zone.seat),
                "label": zone.label,
                "hint": zone.hint,
                "lit": zone.lit,
                "depth": zone.depth,
                "pieces": _lying(pack, places.get(zone.name, [])),
            }
            for zone in presenter.zones(sight)
        ],
        "history": [event.move.text for event in sight.events if event.move is not None],
        "event_count": len(events),
        "events": [of_event(rules, event) for event in events[-MOST_EVENTS:]],
        "prompt": presenter.prompt(sight) if to_move else "",
        "legal": [
            {
                "move": move.text,
                "verb": move.verb,
                "pieces": list(move.pieces),
                "label": rules.table.describe(move.kinds),
            }
            for move in sight.legal
        ],
        "offers": [
            {"verb": offer.verb, "label": offer.label, "count": offer.count}
            for offer in (presenter.offers(sight) if to_move else [])
        ],
        "lifted": pack.codes(presenter.lifted(sight)) if to_move else [],
        "notes": [_group(pack, note) for note in presenter.notes(sight, hand)],
        "seen": {pack.pieces[kind].code: seen[kind] for kind in sorted(seen)},
        "recall": [
            {
                "seat": seat,
                "won": side == "won",
                "pieces": _lying(pack, [(kind, side == "down") for kind in kinds]),
            }
            for seat, kinds, side in presenter.recall(sight)
        ],
        "chips": sight.chips,
        "payments": [
            {
                "payer": payment.payer,
                "payee": payment.payee,
                "debtor": payment.debtor,
                "amount": payment.amount,
                "reason": payment.reason,
                "steps": [{"value": value, "text": text} for value, text in payment.steps],
            }
            for payment in map(itemise, sight.ledger)
        ],
        "result": _result(game, sight),
    }


def _result(game: Game, sight: Sight) -> Data | None:
    if sight.ending is None:
        return None
    pack = game._rules.pack
    winner, next_dealer, next_carry = sight.ending
    dealt = {event.target: list(event.kinds) for event in sight.events if event.kind == "deal"}
    return {
        "seat": None if winner == NONE else winner,
        "text": template(game._presenter.verdict(sight, winner)),
        "hands": [pack.codes(pack.ranked(dealt[hand_of(seat)])) for seat in range(game.seats)],
        "next_dealer": None if next_dealer == NONE else next_dealer,
        "next_carry": next_carry,
    }
