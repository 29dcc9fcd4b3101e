"""Reading pieces and moves as people type them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from woodpile.engine.moves import UNLISTED, Move, MoveBook
from woodpile.engine.pack import Kinds, Pack
from woodpile.errors import AmbiguousMoveError, NotationError
from woodpile.words import alternatives, language, template, tr
from woodpile.words.typed import did_you_mean, fold, quoted

#: The most characters in one move or one hand.
LONGEST = 2000

_JOINT = re.compile(r"(?<=\d) ?[-:|/_] ?(?=\d)")
_SEPARATORS = re.compile(r"[\s,;、。+&()\[\]{}【】]+|(?<=[a-z])[-_](?=[a-z])|(?<=[a-z]):|\.$")
_MOST_READINGS = 256


def _tidy(text: str) -> str:
    if len(text) > LONGEST:
        raise NotationError(tr("A move or a hand has at most {n:,} characters.", n=LONGEST))
    return " ".join(_SEPARATORS.sub(" ", _JOINT.sub("-", fold(text))).split())


class _Vocabulary:
    """Every way to write a pack's pieces, with all that each could mean."""

    def __init__(self, pack: Pack) -> None:
        self.meanings: dict[str, list[Kinds]] = {}
        for kind, piece in enumerate(pack.pieces):
            for spelling in (piece.code, piece.name, template(piece.name), piece.native, *piece.spellings):
                self._enter(spelling, (kind,))
        for name, kinds in pack.groups.items():
            self._enter(name, kinds)
        longest_first = sorted(self.meanings, key=len, reverse=True)
        # Chinese names and domino characters need no space after them.
        words = [re.escape(word) + (r"(?![a-z0-9-])" if word.isascii() else "") for word in longest_first]
        self.pattern = re.compile(f"({'|'.join(words)})|[^ ]+")

    def _enter(self, spelling: str, kinds: Kinds) -> None:
        for form in {_tidy(spelling), _tidy(spelling).replace(" ", "")} - {""}:
            if kinds not in self.meanings.setdefault(form, []):
                self.meanings[form].append(kinds)


@cache
def _vocabulary(pack: Pack, _language: str) -> _Vocabulary:
    return _Vocabulary(pack)


def _readings(pack: Pack, text: str, verbs: Sequence[str] = ()) -> list[Kinds]:
    """The different sets of pieces that tidy `text` could name, each in the order typed."""
    vocabulary = _vocabulary(pack, language())
    readings: list[Kinds] = [()]
    for found in vocabulary.pattern.finditer(text):
        if found[1] is None:
            if found[0] in ("and", "with", "for"):
                continue
            if found[0] in verbs:
                raise NotationError(
                    tr("Write one move at a time: {word} starts another.", word=quoted(found[0]))
                )
            names = [piece.code for piece in pack.pieces] + [tr(piece.name) for piece in pack.pieces]
            message = tr("{word} is not a piece of this game.", word=quoted(found[0]))
            # Among tiles the fourth is the first whose ends differ. A small pack may have no fourth.
            example = " " + tr("Write a piece like {code}, or by its name.", code=pack.pieces[:4][-1].code)
            raise NotationError(message + ((len(found[0]) > 2 and did_you_mean(found[0], names)) or example))
        longer = [reading + meaning for reading in readings for meaning in vocabulary.meanings[found[1]]]
        if len(longer) > 1:
            possible = [r for r in longer if all(r.count(kind) <= pack.pieces[kind].copies for kind in r)]
            longer = list({tuple(sorted(r)): r for r in reversed(possible)}.values())[::-1] or longer[:1]
        readings = longer[:_MOST_READINGS]
    return readings


def _as_written(pack: Pack, words: list[str]) -> Kinds:
    """The pieces, if the words are all exact codes, as in a record; otherwise none.

    So what Woodpile writes is read back however long it is, and whatever else the words could mean.
    """
    kinds = {piece.code: kind for kind, piece in enumerate(pack.pieces)}
    if len(words) <= sum(piece.copies for piece in pack.pieces) and all(word in kinds for word in words):
        return tuple(kinds[word] for word in words)
    return ()


def read_pieces(pack: Pack, text: str) -> Kinds:
    """The pieces that `text` names, in the order typed."""
    if written := _as_written(pack, text.split()):
        return written
    readings = _readings(pack, _tidy(text))
    if len(readings) > 1:
        unsure = sorted({kind for r in readings for kind in r if r.count(kind) != readings[0].count(kind)})
        others = [kind for kind in readings[0] if readings[1].count(kind) != readings[0].count(kind)]
        codes = alternatives(pack.codes(sorted({*unsure, *others})))
        raise NotationError(
            tr("A name in {text} fits more than one piece. Write {codes}.", text=quoted(text), codes=codes)
        )
    return readings[0]


def read_moves(book: MoveBook, text: str, legal: Sequence[Move]) -> list[Move]:
    """The move that `text` means, or several of a verb that repeats. They need not be legal.

    `legal` settles what the text leaves open: which piece a name means, and a verb that is left out.
    """
    verb, _, codes = text.partition(" ")
    if verb in book.verbs and book.verbs[verb].ordered and (written := _as_written(book.pack, codes.split())):
        return [book.find(verb, written)]
    tidy = _tidy(text)
    if not tidy:
        raise NotationError(tr("The move is empty."))
    typed_verb = next((word for word in book.verbs if re.match(rf"{word}(?![a-z])", tidy)), None)
    if typed_verb is not None:
        verbs = [typed_verb]
        words = tidy[len(typed_verb) :].split()
        suffix = next((word for word in words if word in book.suffixes[typed_verb]), "")
        if suffix:
            words.remove(suffix)
        rest = " ".join(words)
        if rest.strip() and "" not in book.suffixes[typed_verb]:
            raise NotationError(_example(book, typed_verb, legal))
        readings = _readings(book.pack, rest, list(book.verbs))
    else:
        verbs, suffix = list(dict.fromkeys(move.verb for move in legal if move.kinds)), ""
        readings = _without_verb(book, tidy, bool(verbs))

    candidates = [_moves(book, verb, kinds, suffix) for verb in verbs for kinds in readings]
    if typed_verb is not None and not readings[0] and candidates[0][0].number == UNLISTED:
        raise NotationError(_example(book, typed_verb, legal))
    fitting = [moves for moves in candidates if all(move in legal for move in moves)]
    if len(fitting) > 1:
        spelled = [
            quoted(" ".join([m[0].verb, *[code for move in m for code in move.pieces]])) for m in fitting
        ]
        raise AmbiguousMoveError(
            tr("{text} could mean {moves}.", text=quoted(text), moves=alternatives(spelled))
        )
    if fitting:
        return fitting[0]
    # The refusal is most to the point for a reading whose pieces are at least in the hand.
    held = {kind for move in legal for kind in move.kinds}
    return max(candidates, key=lambda moves: sum(kind in held for move in moves for kind in move.kinds))


def _example(book: MoveBook, verb: str, legal: Sequence[Move]) -> str:
    example = next(move for move in [*legal, *book.moves] if move.verb == verb)
    if book.verbs[verb].chance and legal and legal[0].verb != verb:
        return tr("“{verb}” is a move of chance, and it is not chance’s turn.", verb=verb)
    if example.kinds:
        return tr("Say which pieces, as in “{example}”.", example=example)
    return tr("Write this move as in “{example}”.", example=example)


def _without_verb(book: MoveBook, tidy: str, pieces_wanted: bool) -> list[Kinds]:
    first = tidy.split()[0]
    suggestion = did_you_mean(first, book.verbs)
    found = _vocabulary(book.pack, language()).pattern.match(tidy)
    starts_with_piece = found is not None and found[1] is not None
    if pieces_wanted and (starts_with_piece or first[0].isdigit()):
        return _readings(book.pack, tidy)
    message = tr(
        "A move starts with {verbs}, not {word}.", verbs=alternatives(list(book.verbs)), word=quoted(first)
    )
    if not suggestion and "down" in book.verbs and first in ("pass", "discard", "fold"):
        suggestion = " " + tr("A player who does not beat the trick puts pieces down.")
    raise NotationError(message + suggestion)


def _moves(book: MoveBook, verb: str, kinds: Kinds, suffix: str) -> list[Move]:
    if book.verbs[verb].repeats and kinds:
        return [book.find(verb, (kind,)) for kind in kinds]
    return [book.find(verb, kinds, suffix)]
