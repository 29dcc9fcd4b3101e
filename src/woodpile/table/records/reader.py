"""Reading a record: every deal is replayed, and the first fault stops it."""

from __future__ import annotations

import logging
import os
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from woodpile.engine.definition import MOST_CARRY
from woodpile.engine.list_options import ListOption
from woodpile.engine.options import as_switch
from woodpile.errors import RecordError, WoodpileError
from woodpile.files import read_file
from woodpile.rulebook import definition
from woodpile.table import checks
from woodpile.table.deal import Deal
from woodpile.table.dealing import LEFT_OUT, HandError, PackError
from woodpile.table.game import Game
from woodpile.table.internals import set_up
from woodpile.table.match import MOST_DEALS, Match, Setup, checked_names
from woodpile.table.notes import Notes
from woodpile.table.records import limits, loose_toml
from woodpile.table.records.decoding import decode, remedy
from woodpile.table.records.loose_toml import Node, Scalar, Table, line_of
from woodpile.table.records.seats import SeatNames, seat_names
from woodpile.table.records.transcript import Transcript
from woodpile.words import language, listing, tr
from woodpile.words.typed import did_you_mean, fold, printable, quoted

_TOP_KEYS = ("format", "game", "preset", "names", "length", "bot", "seed", "options", "deals", *Notes._fields)
_DEAL_KEYS = ("dealer", "carry", "hands", "stock", "moves", "payoffs")
#: How a zip begins, whether or not it is empty.
ZIP_START = (b"PK\x03\x04", b"PK\x05\x06")
_DEAL_HEADER = re.compile(r"^[ \t]*\[\[[ \t]*deals[ \t]*\]\]", re.MULTILINE | re.IGNORECASE)

_LOG = logging.getLogger("woodpile")


def read_record(path: str | os.PathLike[str]) -> Match:
    """The match in a record. A file of house rules gives a match with no deals, whose `game` has them.

    Raises `RecordError`, with the deal, the line and the reason, for anything wrong.
    """
    return parse_record(record_bytes(path), printable(str(path)))


def record_bytes(path: str | os.PathLike[str]) -> bytes:
    try:
        return read_file(path, limits.MOST_BYTES)
    except WoodpileError as error:
        raise RecordError(str(error)) from None


def parse_record(data: bytes, name: str, notify: Callable[[str], None] = _LOG.warning) -> Match:
    """The match in a file's bytes. `name` is how errors call the file.

    `notify` is told if the players' names rest on a guess at the file's encoding.
    """
    doubt = ""
    try:
        limits.check_size(len(data))
        if data.startswith(ZIP_START):
            raise RecordError(tr("This is a zip. Unpack it, and give one of the records in it."))
        decoded = decode(data)
        doubt = decoded.doubt()
        match = _match(decoded.text)
    except RecordError as error:
        place = [name]
        if error.deal is not None:
            place.append(tr("deal {n}", n=error.deal))
        if error.line is not None:
            place.append(tr("line {n}", n=error.line))
        message = tr("{where}: {problem}", where=tr(", ").join(place), problem=error)
        raise RecordError(message + doubt, error.deal, error.line) from None
    players = match.names + [player for n in range(len(match.deals)) for player in match.names_in(n + 1)]
    if decoded.guess and not all(player.isascii() for player in players):
        read_as = tr(
            "The file is not in UTF-8. Read as {encoding}, its names are {names}.",
            encoding=decoded.guess,
            names=listing([quoted(player) for player in dict.fromkeys(players)]),
        )
        notify(f"{read_as} {remedy()}")
    return match


@contextmanager
def _at(node: Node | None) -> Iterator[None]:
    """Gives any fault inside the line of `node`, unless it has a line already."""
    try:
        yield
    except WoodpileError as error:
        line = error.line if isinstance(error, RecordError) else None
        raise RecordError(str(error), line=line or (None if node is None else line_of(node))) from None


def _scalar(node: Node, key: str) -> Scalar:
    if not isinstance(node, Scalar):
        raise RecordError(tr("{key} must be a single value.", key=printable(key)), line=line_of(node))
    return node


def _list(node: Node, key: str) -> list[Node]:
    if not isinstance(node, list):
        raise RecordError(tr("{key} must be a list in square brackets.", key=key), line=line_of(node))
    return node


def _data(node: Node) -> object:
    """A node as plain lists, dicts, numbers and text."""
    if isinstance(node, dict):
        return {key: _data(child) for key, child in node.items()}
    return [_data(child) for child in node] if isinstance(node, list) else node.number()


def _number(table: Table, key: str, low: int, high: int) -> int | None:
    if key not in table:
        return None
    with _at(table[key]):
        return checks.number(key, _scalar(table[key], key).number(), low, high)


def _check_keys(table: Table, known: Sequence[str], advice: str) -> None:
    for key, node in table.items():
        if key not in known:
            message = tr("{key} is not a setting here.", key=quoted(key))
            raise RecordError(message + (did_you_mean(key, known) or " " + advice), line=line_of(node))


def _check_not_misplaced(table: Table, top: bool) -> None:
    """The settings that a forgotten or an early heading leaves at the `top`, or among the options."""
    for key, node in table.items():
        if key in _DEAL_KEYS:
            raise RecordError(tr("Each deal must start with a line that says [[deals]]."), line=line_of(node))
        if not top and key in _TOP_KEYS and key not in ("preset", "bot", "seed"):
            message = tr("{key} belongs above the line that says [options].", key=key)
            raise RecordError(message, line=line_of(node))


def _match(text: str) -> Match:
    limits.check_deals(len(_DEAL_HEADER.findall(text)))
    document = loose_toml.parse(text)
    version = _number(document, "format", 1, 10**6)
    if version is not None and version > limits.FORMAT:
        raise RecordError(
            tr("This file is in format {n}, from a newer Woodpile. Upgrade to read it.", n=version),
            line=line_of(document["format"]),
        )
    _check_not_misplaced(document, top=True)
    advice = tr("A rule belongs below a line that says [options], and a remark after a #.")
    _check_keys(document, _TOP_KEYS, advice)
    game = _game(document)
    deals = document.get("deals", [])
    if not isinstance(deals, list) or not all(isinstance(deal, dict) for deal in deals):
        raise RecordError(tr("Each deal must start with a line that says [[deals]]."), line=line_of(deals))
    limits.check_deals(len(deals))
    match = game.match(
        deals=_number(document, "length", max(1, len(deals)), MOST_DEALS) or len(deals) or None
    )
    if "names" in document:
        match.names = _names(document["names"], match.game)
    _read_setup(match, document)
    for key in filter(document.__contains__, Notes._fields):
        with _at(document[key]):
            match.notes = match.notes.given() | {key: _scalar(document[key], key).text}
    for number, deal in enumerate(deals, 1):
        assert isinstance(deal, dict)
        try:
            _replay(match, deal)
        except WoodpileError as error:
            line = error.line if isinstance(error, RecordError) else None
            raise RecordError(str(error), number, line or line_of(deal)) from None
    return match


def _names(node: Node, game: Game) -> list[str]:
    with _at(node):
        names = [_scalar(name, "names").text for name in _list(node, "names")]
        return checked_names(game, [unicodedata.normalize("NFC", name).strip() for name in names])


def _game(document: Table) -> Game:
    typed = document.get("options", {})
    if not isinstance(typed, dict):
        raise RecordError(tr("A rule belongs below a line that says [options]."), line=line_of(typed))
    _check_not_misplaced(typed, top=False)
    if "game" not in document:
        raise RecordError(tr('The file must start by naming its game, in a line like game = "NAME".'))
    with _at(document["game"]):
        declared = definition(_scalar(document["game"], "game").text)
    presets = set()
    for table in (document, typed):
        if "preset" in table:
            with _at(table["preset"]):
                presets.add(declared.preset(_scalar(table["preset"], "preset").text).name)
                if len(presets) > 1:
                    raise WoodpileError(tr("The preset is given twice, with different values."))
    options = {}
    for key, node in typed.items():
        if key != "preset":
            with _at(node):
                option = declared.option(key)
                options[key] = option.read(
                    _data(node if isinstance(option, ListOption) else _scalar(node, key))
                )
    with _at(typed):
        return Game(declared.name, options, next(iter(presets), None))


def _read_setup(match: Match, document: Table) -> None:
    """The bot's name stays text here. Only `woodpile play --resume` makes a bot of it."""
    bot = _scalar(document["bot"], "bot").text if "bot" in document else None
    with _at(document.get("seed")):
        seed = checks.seed(_scalar(document["seed"], "seed").number()) if "seed" in document else None
    set_up(match, Setup(bot, seed))


def _pieces(node: Node, key: str) -> str:
    parts = node if isinstance(node, list) else [node]
    return ", ".join(_scalar(part, key).text for part in parts)


def _dealer(table: Table, seats: SeatNames) -> int | None:
    """A seat by its number or its name."""
    typed = _scalar(table["dealer"], "dealer").number() if "dealer" in table else None
    if not isinstance(typed, str):
        return _number(table, "dealer", 0, len(seats.names) - 1)
    with _at(table["dealer"]):
        return seats.seat(typed)


def _hands(nodes: list[Node], seats: SeatNames) -> tuple[list[str], list[Node]]:
    """Each seat's hand, and the node that gave it. One hand may be left out.

    Hands go by seat, unless each starts with its player's name and a colon.
    """
    texts, count = [_pieces(node, "hands") for node in nodes], len(seats.names)
    if not count - 1 <= len(nodes) <= count:
        return texts, nodes
    by_seat: dict[int, tuple[str, Node]] = {}
    for place, (text, node) in enumerate(zip(texts, nodes, strict=True)):
        named, rest = seats.split(text) if re.search("[:：]", text) else (set(), text)
        seat = min(named) if named and place not in named else place
        if seat in by_seat:
            message = tr("There are two hands for {name}.", name=quoted(seats.names[seat]))
            raise RecordError(message, line=line_of(node))
        by_seat[seat] = rest, node
    found = [by_seat.get(seat, (LEFT_OUT, nodes)) for seat in range(count)]
    return [text for text, _ in found], [node for _, node in found]


def _begins_match(table: Table) -> bool:
    if "new_match" not in table:
        return False
    with _at(table["new_match"]):
        typed = _scalar(table["new_match"], "new_match").text
        if (value := as_switch(typed)) is None:
            raise WoodpileError(tr("new_match must be true or false, not {value}.", value=quoted(typed)))
    return value


def _replay(match: Match, table: Table) -> None:
    keys = ("new_match", "names", *_DEAL_KEYS)
    _check_keys(table, keys, tr("A deal has {keys}.", keys=listing(keys)))
    if "hands" not in table:
        raise RecordError(tr("The deal has no hands."))
    if _begins_match(table) and match.deals:
        match._fresh |= {len(match.deals)}
    names = _names(table["names"], match.game) if "names" in table else None
    seats = seat_names(tuple(names or match.names), language())
    typed_hands, hands = _hands(_list(table["hands"], "hands"), seats)
    dealer = _dealer(table, seats)
    if dealer is None and match.game._rules.die_picks_dealer:
        if match.deals:
            raise RecordError(tr("A die picks the dealer in this game, so the deal must name its dealer."))
        dealer = 0
    try:
        deal = match.next_deal(
            hands=typed_hands,
            stock=_pieces(table.get("stock", []), "stock"),
            dealer=dealer,
            carry=_number(table, "carry", 0, MOST_CARRY),
            names=names,
        )
    except HandError as error:
        place = table.get("stock", table) if error.seat is None else hands[error.seat]
        raise RecordError(str(error), line=line_of(place)) from None
    except PackError as error:
        raise RecordError(str(error), line=line_of(table["hands"])) from None
    transcript = Transcript(deal, seats)
    transcript.play(_moves(table.get("moves", [])))
    if "payoffs" in table:
        with _at(table["payoffs"]):
            if not deal.over:
                message = tr("The deal has payoffs, but its moves stop before its end.")
                raise WoodpileError(f"{message} {transcript.whose_turn()}")
            _check_payoffs(deal, _list(table["payoffs"], "payoffs"))


def _moves(node: Node) -> Iterator[tuple[int, str]]:
    for part in node if isinstance(node, list) else [node]:
        scalar = _scalar(part, "moves")
        for offset, text in enumerate(scalar.text.split("\n")):
            move = text.partition("#")[0].partition("＃")[0].strip()
            if move and (move.isascii() or fold(move)):
                yield scalar.line + (offset if scalar.spread else 0), move


def _check_payoffs(deal: Deal, written: list[Node]) -> None:
    payoffs = [_scalar(node, "payoffs").number() for node in written]
    if payoffs != deal.payoffs:
        raise WoodpileError(
            tr(
                "The payoffs are written as {written}, but the moves give {due}.",
                written=quoted(payoffs),
                due=deal.payoffs,
            )
        )
