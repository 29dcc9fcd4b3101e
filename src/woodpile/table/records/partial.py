"""Reading a partial record, in which `?` is a piece that nobody saw and the options may be unknown.

Nothing is played here. What the text of a hand or a move means depends on the rules, so it stays text.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from woodpile.engine.definition import MOST_CARRY, Definition
from woodpile.engine.limits import MOST_SEATS
from woodpile.engine.options import Value
from woodpile.errors import RecordError
from woodpile.table import checks
from woodpile.table.match import MOST_DEALS
from woodpile.table.notes import Notes
from woodpile.table.records.document import (
    GivenRules,
    at,
    begins_match,
    given_deals,
    given_names,
    given_notes,
    given_rules,
    in_deal,
    listed,
    move_lines,
    number,
    pieces_text,
    read_document,
    scalar,
)
from woodpile.table.records.loose_toml import Node, Table, line_of
from woodpile.words import tr
from woodpile.words.typed import fold

UNKNOWN = "?"
_MOST_CHIPS = 10**18

_Value = TypeVar("_Value")


class Given(NamedTuple, Generic[_Value]):
    """A value, and its line in the file."""

    value: _Value
    line: int


@dataclass(frozen=True, eq=False)
class PartialDeal:
    """A deal as it was written down. `line` is its first; the `dealer` is a seat's number, a name or `?`."""

    line: int
    note: str
    new_match: bool
    names: Given[list[str]] | None
    dealer: Given[int | str] | None
    carry: Given[int] | None
    hands: list[Given[str]]
    stock: Given[str] | None
    moves: list[Given[str]]
    shown: Given[str] | None
    payoffs: Given[list[int]] | None


@dataclass(frozen=True, eq=False)
class PartialRecord:
    """A file as it was written. `name` is how messages call it, and `line` is that which names its game."""

    name: str
    declared: Definition
    line: int
    notes: Notes
    names: Given[list[str]] | None
    options: dict[str, Given[Value]]
    deals: list[PartialDeal]


def has_unknowns(deal: Table) -> bool:
    """Whether a deal's settings have a `?` for a piece or for the dealer, or say what was `shown`."""

    def texts(node: Node) -> list[str]:
        if isinstance(node, list):
            return [text for child in node for text in texts(child)]
        return [] if isinstance(node, dict) else [text for _, text in move_lines(node)]

    written = [text for key in ("dealer", "hands", "stock", "moves") for text in texts(deal.get(key, []))]
    return "shown" in deal or any(UNKNOWN in text or "？" in text for text in written)


def is_partial(data: bytes, name: str) -> bool:
    return read_document(data, name, lambda document: any(map(has_unknowns, given_deals(document))))[0]


def parse_partial(data: bytes, name: str) -> PartialRecord:
    """The record in a file's bytes, which may also be a whole one, or house rules."""
    return read_document(data, name, lambda document: _record(document, name))[0]


def _record(document: Table, name: str) -> PartialRecord:
    rules, tables = given_rules(document), given_deals(document)
    line = line_of(document["game"]) or 1
    number(document, "length", max(1, len(tables)), MOST_DEALS)
    names = None
    if "names" in document:
        names = Given(given_names(document), line_of(document["names"]) or line)
    deals: list[PartialDeal] = []
    for place, table in enumerate(tables, 1):
        with in_deal(place, table):
            if line_of(table) is None:
                raise RecordError(tr("The deal has nothing in it."))
            if "shown" in table:
                _check_lays_down(rules.declared, table["shown"])
            deals.append(_deal(table))
    return PartialRecord(name, rules.declared, line, given_notes(document), names, _options(rules), deals)


def _check_lays_down(declared: Definition, shown: Node) -> None:
    if declared.secrecy is None or not declared.secrecy.lays_down:
        message = tr(
            "A record of {game} cannot give shown. Write what is known of the dealt hands in hands.",
            game=declared.name,
        )
        raise RecordError(message, line=line_of(shown))


def _options(rules: GivenRules) -> dict[str, Given[Value]]:
    """A preset gives the options that it sets. The standard one sets them all."""
    declared = rules.declared
    named = {name: Given(value, line) for name, value, line in rules.options}
    if rules.preset is None:
        return named
    values = declared.resolve(rules.preset, {name: given.value for name, given in named.items()})
    preset = declared.preset(rules.preset)
    return {name: Given(values[name], rules.preset_line) for name in preset.options} | named


def _deal(table: Table) -> PartialDeal:
    first = line_of(table) or 0

    def given(node: Node, value: _Value) -> Given[_Value]:
        return Given(value, line_of(node) or first)

    dealer: Given[int | str] | None = None
    if "dealer" in table:
        typed = scalar(table["dealer"], "dealer").number()
        if isinstance(typed, int):
            number(table, "dealer", 0, MOST_SEATS - 1)
        dealer = given(table["dealer"], UNKNOWN if fold(str(typed)) == UNKNOWN else typed)
    carry = number(table, "carry", 0, MOST_CARRY)
    hands = table.get("hands", [])
    if not isinstance(hands, list) and fold(pieces_text(hands, "hands")) == UNKNOWN:
        hands = [hands]
    return PartialDeal(
        line=first,
        note=given_notes(table).note,
        names=given(table["names"], given_names(table)) if "names" in table else None,
        new_match=begins_match(table),
        dealer=dealer,
        carry=None if carry is None else given(table["carry"], carry),
        hands=[given(hand, pieces_text(hand, "hands")) for hand in listed(hands, "hands")],
        stock=given(table["stock"], pieces_text(table["stock"], "stock")) if "stock" in table else None,
        moves=[Given(text, line) for line, text in move_lines(table.get("moves", []))],
        shown=given(table["shown"], pieces_text(table["shown"], "shown")) if "shown" in table else None,
        payoffs=given(table["payoffs"], _payoffs(table["payoffs"])) if "payoffs" in table else None,
    )


def _payoffs(node: Node) -> list[int]:
    with at(node):
        typed = [scalar(chips, "payoffs").number() for chips in listed(node, "payoffs")]
        return [checks.number("payoffs", chips, -_MOST_CHIPS, _MOST_CHIPS) for chips in typed]
