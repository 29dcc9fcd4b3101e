"""Games and deals as plain data, from which the browser and the terminal draw.

In every `text`, `{who}` is left for the front end to replace with the name of the accompanying seat.
"""

from __future__ import annotations

import json
from dataclasses import asdict
from functools import lru_cache
from itertools import repeat
from json.encoder import encode_basestring as _string
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from woodpile.engine.moves import Move
from woodpile.engine.pack import HIDDEN, Kinds, Pack
from woodpile.engine.presenter import Group, Offer, Outs, Zone, places_in
from woodpile.engine.sight import Sight
from woodpile.engine.state import NONE, OVER, Rules
from woodpile.engine.story import EVERYONE, NO_SEAT, OLDEST, Event, Lying, hand_of, places_after
from woodpile.engine.till import Entry
from woodpile.table.payment import itemise
from woodpile.words import capital, language, template, tr

if TYPE_CHECKING:
    from woodpile.table.game import Game

Data = dict[str, Any]

#: Only the latest events are sent, so that a long deal's picture stays small.
MOST_EVENTS = 120


def _seat(seat: int) -> int | None:
    return None if seat < 0 else seat


def _group(pack: Pack, group: Group) -> Data:
    return {"label": capital(group.label), "pieces": pack.codes(group.kinds)}


def _lying(pack: Pack, pieces: list[Lying]) -> list[Data]:
    return [
        {"code": None if kind == HIDDEN else pack.pieces[kind].code, "down": down} for kind, down in pieces
    ]


def of_payment(entry: Entry) -> Data:
    payment = itemise(entry)
    return {
        "payer": payment.payer,
        "payee": payment.payee,
        "debtor": payment.debtor,
        "amount": payment.amount,
        "reason": payment.reason,
        "steps": [{"value": value, "text": text} for value, text in payment.steps],
    }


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
        "clockwise": game._presenter.clockwise,
        "recalls": game._presenter.recalls,
        "chart_note": tr(game._presenter.chart_note),
        "widest_hand": max(rules.sizes),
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
    name = rules.table.describe if event.kind in ("lead", "beat") else rules.pack.names
    return tr(event.text, who=who, pieces=name(event.kinds), n=event.n)


def joined(rules: Rules, events: list[Event]) -> list[Event]:
    """`events`, with each seat's run of a verb that repeats as one, for telling in one sentence."""
    merged: list[Event] = []
    last: Event | None = None
    for event in events:
        alike = last is not None and last.seat == event.seat and last.kind == event.kind
        if alike and event.move is not None and rules.book.repeats(event.move):
            last = merged[-1] = event.altered(merged[-1].kinds + event.kinds, event.audience, event.move)
        else:
            merged.append(last := event)
    return merged


def _label(rules: Rules, event: Event) -> str:
    """A caption for the event's place on the table: what was played, or else what was said."""
    if event.kind == "say" and event.move is not None and not event.kinds:
        verb = rules.book.verbs.get(event.move.verb)
        return tr(verb.label) if verb else ""
    return capital(rules.table.describe(event.kinds)) if event.audience == EVERYONE else ""


def of_event(rules: Rules, event: Event) -> Data:
    return {
        "kind": event.kind,
        "seat": _seat(event.seat),
        "text": sentence(rules, event),
        "label": _label(rules, event),
        "pieces": _lying(rules.pack, event.lying()),
        "from": list(event.sources),
        "to": event.target,
        "oldest": event.taking == OLDEST,
    }


# A table paints every seat's view after every move, and nearly all of it has been painted before. So the
# parts are kept as JSON, each under all that it is made from: the rules, the language and its own fields.

_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode
_kept = lru_cache(maxsize=8192)
_event_fields = attrgetter(
    "kind", "seat", "text", "kinds", "sources", "target", "audience", "move", "n", "taking"
)


@_kept
def _event_json(rules: Rules, _language: str, fields: tuple[Any, ...]) -> str:
    return _json(of_event(rules, Event(*fields)))


@_kept
def _piece_json(pack: Pack, piece: Lying) -> str:
    return _json(_lying(pack, [piece])[0])


@_kept
def _zone_start(zone: Zone) -> str:
    fields = zone._asdict() | {"seat": _seat(zone.seat), "label": capital(zone.label)}
    del fields["kinds"]
    return _json(fields)[:-1]


@_kept
def _zone_json(pack: Pack, zone: Zone, pieces: tuple[Lying, ...]) -> str:
    lying = [(kind, False) for kind in zone.kinds] or pieces
    return f'{_zone_start(zone)},"pieces":[{",".join([_piece_json(pack, piece) for piece in lying])}]}}'


@_kept
def _group_json(pack: Pack, group: Group) -> str:
    return _json(_group(pack, group))


@_kept
def _legal_json(rules: Rules, _language: str, move: Move) -> str:
    named = {"move": move.text, "verb": move.verb, "suffix": move.suffix, "pieces": move.pieces}
    return _json(named | {"label": rules.table.describe(move.kinds)})


@_kept
def _offer_json(offer: Offer) -> str:
    return _json(asdict(offer))


@_kept
def _recall_json(pack: Pack, turn: tuple[int, Kinds, str]) -> str:
    seat, kinds, side = turn
    pieces = _lying(pack, [(kind, side == "down") for kind in kinds])
    return _json({"seat": seat, "won": side == "won", "pieces": pieces})


@_kept
def _game_start(game: Game) -> str:
    return _json({"game": game.name, "options": game.options})[:-1]


@_kept
def _code_texts(pack: Pack) -> list[str]:
    return [_json(piece.code) for piece in pack.pieces]


def _outs(rules: Rules, outs: Outs, seen: list[int]) -> Data:
    pieces = rules.pack.pieces
    return {
        "without": None if outs.without == NONE else pieces[outs.without].code,
        "pieces": [{"code": pieces[k].code, "unseen": rules.copies[k] - seen[k]} for k in outs.kinds],
    }


def _counted(pack: Pack, places: dict[str, list[Lying]]) -> list[int]:
    """How many of each kind are known to lie anywhere."""
    seen = [0] * pack.size
    for pieces in places.values():
        for kind, _ in pieces:
            if kind != HIDDEN:
                seen[kind] += 1
    return seen


def deal_json(game: Game, sight: Sight) -> str:
    """The table as one seat sees it, as JSON."""
    rules, presenter, spoken = game._rules, game._presenter, language()
    pack, codes = rules.pack, _code_texts(rules.pack)
    over, to_move = sight.turn == OVER, bool(sight.legal)
    places = dict(places_in(sight))
    hand = own_hand(pack, sight, places)
    groups = presenter.arrange(sight, hand)
    if sight.seat != NO_SEAT:
        places[hand_of(sight.seat)] = [(kind, False) for group in groups for kind in group.kinds]
    seen = _counted(pack, places)
    # Even when the deal is over and all is known, its story is told as the seat saw it happen.
    events = joined(
        rules, [e.seen_by(sight.seat, rules.book) for e in sight.events] if over else sight.events
    )
    told = map(_event_json, repeat(rules), repeat(spoken), map(_event_fields, events[-MOST_EVENTS:]))
    zones = [_zone_json(pack, zone, tuple(places.get(zone.name, ()))) for zone in presenter.zones(sight)]
    history = [_string(event.move.text) for event in sight.events if event.move is not None]
    marks = [f"{codes[kind]}:{_string(word)}" for kind, word in presenter.marks(sight, hand).items()]
    outs = [_json(_outs(rules, each, seen)) for each in presenter.outs(sight, hand)]
    join = ",".join
    return (
        f'{_game_start(game)},"seat":{"null" if sight.seat == NO_SEAT else sight.seat},'
        f'"dealer":{sight.dealer},"carry":{sight.carry},"turn":{"null" if over else sight.turn},'
        f'"zones":[{join(zones)}],"history":[{join(history)}],'
        f'"event_count":{len(events)},"events":[{join(told)}],'
        f'"prompt":{_string(presenter.prompt(sight) if to_move else "")},'
        f'"legal":[{join([_legal_json(rules, spoken, move) for move in sight.legal])}],'
        f'"offers":[{join(map(_offer_json, presenter.offers(sight))) if to_move else ""}],'
        f'"lifted":[{join([codes[kind] for kind in presenter.lifted(sight)]) if to_move else ""}],'
        f'"groups":[{join([_group_json(pack, group) for group in groups])}],'
        f'"marks":{{{join(marks)}}},"outs":[{join(outs)}],'
        f'"notes":[{join([_group_json(pack, note) for note in presenter.notes(sight, hand)])}],'
        f'"seen":{{{join([f"{codes[kind]}:{n}" for kind, n in enumerate(seen) if n])}}},'
        f'"recall":[{join([_recall_json(pack, turn) for turn in presenter.recall(sight)])}],'
        f'"chips":[{join(map(str, sight.chips))}],'
        f'"payments":[{join([_json(of_payment(entry)) for entry in sight.ledger])}],'
        f'"result":{_json(_result(game, sight, places)) if over else "null"}}}'
    )


def of_deal(game: Game, sight: Sight) -> Data:
    """`deal_json` as data."""
    data: Data = json.loads(deal_json(game, sight))
    return data


def _result(game: Game, sight: Sight, places: dict[str, list[Lying]]) -> Data | None:
    if sight.ending is None:
        return None
    pack, presenter = game._rules.pack, game._presenter
    winner, next_dealer, next_carry = sight.ending
    if not presenter.shows_final_hands:
        places = places_after(sight.events[: game.seats])
    hands = [[kind for kind, _ in places[hand_of(seat)]] for seat in range(game.seats)]
    return {
        "seat": None if winner == NONE else winner,
        "text": template(presenter.verdict(sight, winner)),
        "showdown": [_group(pack, group) for group in presenter.showdown(sight, winner)],
        "hands_label": tr("Final hand") if presenter.shows_final_hands else tr("Hand as dealt"),
        "hands": [pack.codes(pack.ranked(hand)) for hand in hands],
        "next_dealer": None if next_dealer == NONE else next_dealer,
        "next_carry": next_carry,
    }
