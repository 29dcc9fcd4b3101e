"""A game's options, as data from which a page makes its form."""

from __future__ import annotations

from woodpile.art import style_of
from woodpile.engine.list_options import (
    HIGHEST,
    LOWEST,
    ListOption,
    NumberList,
    NumberTable,
    PieceList,
    PlayList,
)
from woodpile.engine.options import Choice, Option, spell
from woodpile.table.picture import Data
from woodpile.words import tr


def of_option(option: Option, graded: bool) -> Data:
    """A game with no sources is its author's own, so its options are not `graded`."""
    meanings = option.choices if isinstance(option, Choice) else {}
    values = option.values()
    sources = "; ".join(tr(source.name) for source in option.sources)
    unattested = tr("reconstructed") if option.given is None else tr("your own")
    grade = tr("attested: {sources}", sources=sources) if sources else unattested * graded
    data: Data = {
        "name": option.name,
        "title": tr(option.title),
        "text": tr(option.text),
        "default": option.default,
        "values": values if isinstance(option, Choice) else [values[0], values[-1]],
        "choices": isinstance(option, Choice),
        "labels": {spell(value): option.in_words(value) for value in meanings},
        "meanings": {spell(value): tr(meaning) for value, meaning in meanings.items()},
        "grade": tr("{grade}; in part reconstructed", grade=grade)
        if sources and option.partly_reconstructed
        else grade,
    }
    if option.given is not None:
        data["given"] = [option.default, *option.given]
    if isinstance(option, ListOption):
        data["list"] = _members(option)
    return data


def _members(option: ListOption) -> Data:
    """What a list or a table may have in it."""
    numbers = {"low": LOWEST, "high": HIGHEST}
    if isinstance(option, NumberList):
        return {"kind": "numbers", "labels": [tr(label) for label in option.labels], **numbers}
    if isinstance(option, NumberTable):
        keys = [[key, tr(title)] for key, title in option.keys.items()]
        return {"kind": "table", "keys": keys, "pairs": option.pairs, **numbers}
    assert isinstance(option, (PieceList, PlayList))
    pieces = [
        {"code": each.code, "name": tr(each.name), "copies": each.copies} for each in option.pack.pieces
    ]
    pack = {"art": option.pack.art, "ratio": style_of(option.pack).ratio, "pieces": pieces}
    if isinstance(option, PlayList):
        return {"kind": "plays", "size": option.size, "most": option.most, **pack}
    return {"kind": "pieces", **pack}
