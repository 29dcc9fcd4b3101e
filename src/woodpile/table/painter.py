"""A view as JSON. A table paints every seat's after every move, so only what has changed is painted anew."""

from __future__ import annotations

import json
from dataclasses import asdict
from functools import lru_cache
from json.encoder import encode_basestring_ascii
from typing import TYPE_CHECKING, Any, Final, final

from woodpile.engine.ledger import Entry
from woodpile.engine.moves import Move
from woodpile.engine.pack import HIDDEN, Kinds, Pack
from woodpile.engine.presenter import Group, Offer, Presenter, Zone
from woodpile.engine.sight import Sight
from woodpile.engine.state import OVER, Rules
from woodpile.engine.story import NO_SEAT, Event, Lying, Places, append_joined, event_from, hand_of
from woodpile.table import picture
from woodpile.words import capital, language

if TYPE_CHECKING:
    from woodpile.table.game import Game
    from woodpile.table.view_json import ViewJson

# Text that is all ASCII is joined and encoded by plain copying.
_json: Final = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_string: Final = encode_basestring_ascii
_MOST_EVENTS: Final = picture.MOST_EVENTS
_NOTHING: Final[list[Lying]] = []


# Parts that recur from deal to deal are kept for all painters, each under all that it is made from.


@lru_cache(maxsize=8192)
def _event_json(rules: Rules, _language: str, fields: tuple[Any, ...]) -> str:
    return _json(picture.of_event(rules, event_from(fields)))


@lru_cache(maxsize=8192)
def _zone_start(zone: Zone) -> str:
    fields = zone._asdict() | {"seat": None if zone.seat == NO_SEAT else zone.seat}
    del fields["kinds"]
    return _json(fields | {"label": capital(zone.label)})[:-1]


@lru_cache(maxsize=8192)
def _legal_json(rules: Rules, _language: str, move: Move) -> str:
    named = {"move": move.text, "verb": move.verb, "suffix": move.suffix, "pieces": move.pieces}
    return _json(named | {"label": rules.table.describe(move.kinds)})


@lru_cache(maxsize=1024)
def _offer_json(offer: Offer) -> str:
    return _json(asdict(offer))


@lru_cache(maxsize=256)
def _payment_json(_language: str, entry: Entry) -> str:
    return _json(picture.of_payment(entry))


@lru_cache(maxsize=256)
def _game_start(game: Game) -> str:
    return _json({"game": game.name, "options": game.options})[:-1]


@lru_cache(maxsize=256)
def _piece_texts(pack: Pack) -> tuple[list[str], list[str], list[str]]:
    """By kind: the code, and the piece face up and face down. These two end with the `HIDDEN` kind."""
    kinds = [*range(pack.size), HIDDEN]
    up = [_json(piece) for piece in picture.of_pieces(pack, [(kind, False) for kind in kinds])]
    down = [_json(piece) for piece in picture.of_pieces(pack, [(kind, True) for kind in kinds])]
    return [_json(piece.code) for piece in pack.pieces], up, down


def _continues(events: list[Event], earlier: list[Event]) -> bool:
    """Whether `events` start with the very same objects as `earlier`."""
    return len(earlier) <= len(events) and all(events[n] is earlier[n] for n in range(len(earlier)))


def _tally(counts: list[int], pieces: list[Lying], change: int) -> None:
    for kind, _down in pieces:
        if kind != HIDDEN:
            counts[kind] += change


@final
class _Painted:
    """A zone as it was last painted."""

    def __init__(self, zone: Zone, pieces: list[Lying], text: str) -> None:
        self.zone: Final = zone
        self.pieces: Final = pieces
        self.text: Final = text


@final
class Painter:
    """Paints any sight of a game, and is quickest when each follows on from the last.

    What it paints depends on the sight alone, never on what it has painted before.
    """

    def __init__(self, game: Game) -> None:
        self._game: Final = game
        self._rules: Final[Rules] = game._rules
        self._presenter: Final[Presenter] = game._presenter
        self._start: Final = _game_start(game)
        texts = _piece_texts(game._rules.pack)
        self._codes: Final = texts[0]
        self._up: Final = texts[1]
        self._down: Final = texts[2]
        self._zones: Final[dict[str, _Painted]] = {}
        #: The last sight's events, with the places and the history that they come to.
        self._events: list[Event] = []
        self._places: Places = {}
        self._history = ""
        #: The events that were last told, then the same with runs joined, and each of those as JSON.
        self._seen: list[Event] = []
        self._joined: Final[list[Event]] = []
        self._told: Final[list[str]] = []
        self._language = ""
        #: The seat's own hand as it was last arranged, and the last trick.
        self._groups: list[Group] = []
        self._groups_json = ""
        self._hand: list[Lying] = []
        self._recall: list[tuple[int, Kinds, str]] = []
        self._recall_json = ""
        #: How many pieces of each kind are known to lie in the places that were last counted.
        self._counted: Places = {}
        self._known = [0] * game._rules.pack.size
        self._known_json = ""

    def paint(self, sight: Sight) -> str:
        """The table as one seat sees it."""
        rules, presenter, spoken = self._rules, self._presenter, language()
        over, codes = sight.turn == OVER, self._codes
        self._follow(sight)
        # Even when the deal is over and all is known, its story is told as the seat saw it happen.
        story = [event.seen_by(sight.seat, rules.book) for event in sight.events] if over else sight.events
        self._tell(story, spoken)
        hand = picture.own_hand(rules.pack, sight)
        self._arrange(presenter.arrange(sight, hand))
        places = self._places.copy()
        if sight.seat != NO_SEAT:
            places[hand_of(sight.seat)] = self._hand
        self._count(places)
        zones = [self._zone(zone, places.get(zone.name, _NOTHING)) for zone in presenter.zones(sight)]
        marks = [f"{codes[kind]}:{_string(word)}" for kind, word in presenter.marks(sight, hand).items()]
        outs = [_json(picture.of_outs(rules, each, self._known)) for each in presenter.outs(sight, hand)]
        payments = [_payment_json(spoken, entry) for entry in sight.ledger if entry.amount]
        result = _json(picture.of_result(self._game, sight, places)) if over else "null"
        return (
            f'{self._start},"seat":{"null" if sight.seat == NO_SEAT else sight.seat},'
            f'"dealer":{sight.dealer},"carry":{sight.carry},"turn":{"null" if over else sight.turn},'
            f'"zones":[{",".join(zones)}],"history":[{self._history}],'
            f'"event_count":{len(self._told)},"events":[{",".join(self._told[-_MOST_EVENTS:])}],'
            f'{self._choice(sight, spoken)},"groups":[{self._groups_json}],'
            f'"marks":{{{",".join(marks)}}},"outs":[{",".join(outs)}],'
            f'"notes":[{self._labelled(presenter.notes(sight, hand))}],"seen":{{{self._known_json}}},'
            f'"recall":[{self._recalled(presenter.recall(sight))}],'
            f'"chips":[{",".join([str(chips) for chips in sight.chips])}],'
            f'"payments":[{",".join(payments)}],"result":{result}}}'
        )

    def _follow(self, sight: Sight) -> None:
        if not _continues(sight.events, self._events):
            self._events, self._places, self._history = [], {}, ""
        known = len(self._events)
        moves = [_string(event.move.text) for event in sight.events[known:] if event.move is not None]
        self._history = ",".join([self._history, *moves] if self._history else moves)
        self._events, self._places = sight.events, sight.places(self._places, known)

    def _tell(self, events: list[Event], spoken: str) -> None:
        joined, told = self._joined, self._told
        if spoken != self._language or not _continues(events, self._seen):
            self._seen, self._language = [], spoken
            joined.clear()
            told.clear()
        for event in events[len(self._seen) :]:
            append_joined(joined, event, self._rules.book)
            del told[len(joined) - 1 :]
        for n in range(len(told), len(joined)):
            too_old = n < len(joined) - _MOST_EVENTS
            told.append("" if too_old else _event_json(self._rules, spoken, joined[n].fields()))
        self._seen = events

    def _count(self, places: Places) -> None:
        known = self._known.copy()
        for name, pieces in self._counted.items():
            if places.get(name) is not pieces:
                _tally(known, pieces, -1)
        for name, pieces in places.items():
            if self._counted.get(name) is not pieces:
                _tally(known, pieces, 1)
        self._counted = places
        if known != self._known:
            self._known = known
            self._known_json = ",".join([f"{self._codes[kind]}:{n}" for kind, n in enumerate(known) if n])

    def _pieces(self, pieces: list[Lying]) -> str:
        return ",".join([self._down[kind] if down else self._up[kind] for kind, down in pieces])

    def _zone(self, zone: Zone, pieces: list[Lying]) -> str:
        last = self._zones.get(zone.name)
        if last is None or last.pieces is not pieces or not (last.zone is zone or last.zone == zone):
            lying = self._pieces([(kind, False) for kind in zone.kinds] or pieces)
            last = _Painted(zone, pieces, f'{_zone_start(zone)},"pieces":[{lying}]}}')
            self._zones[zone.name] = last
        return last.text

    def _coded(self, kinds: Kinds) -> str:
        return ",".join([self._codes[kind] for kind in kinds])

    def _labelled(self, groups: list[Group]) -> str:
        return ",".join(
            [f'{{"label":{_string(capital(g.label))},"pieces":[{self._coded(g.kinds)}]}}' for g in groups]
        )

    def _arrange(self, groups: list[Group]) -> None:
        if groups != self._groups:
            self._groups, self._groups_json = groups, self._labelled(groups)
            self._hand = [(kind, False) for group in groups for kind in group.kinds]

    def _recalled(self, turns: list[tuple[int, Kinds, str]]) -> str:
        if turns != self._recall:
            parts: list[str] = []
            for seat, kinds, side in turns:
                won, pieces = side == "won", self._pieces([(kind, side == "down") for kind in kinds])
                parts.append(f'{{"seat":{seat},"won":{"true" if won else "false"},"pieces":[{pieces}]}}')
            self._recall, self._recall_json = turns, ",".join(parts)
        return self._recall_json

    def _choice(self, sight: Sight, spoken: str) -> str:
        """What only the seat to move is shown."""
        if not sight.legal:
            return '"prompt":"","legal":[],"offers":[],"lifted":[]'
        presenter = self._presenter
        legal = ",".join([_legal_json(self._rules, spoken, move) for move in sight.legal])
        offers = ",".join([_offer_json(offer) for offer in presenter.offers(sight)])
        prompt, lifted = _string(presenter.prompt(sight)), self._coded(tuple(presenter.lifted(sight)))
        return f'"prompt":{prompt},"legal":[{legal}],"offers":[{offers}],"lifted":[{lifted}]'


def of_deal(game: Game, sight: Sight) -> ViewJson:
    """A sight's JSON as data."""
    data: ViewJson = json.loads(Painter(game).paint(sight))
    return data
