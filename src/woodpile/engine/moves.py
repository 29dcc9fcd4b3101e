"""Moves, and the numbered list of all the moves that a game has."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine.pack import HIDDEN, Kinds, Pack
from woodpile.errors import DefinitionError
from woodpile.words import tr
from woodpile.words.typed import quoted


@final
class Verb:
    """The first word of a move, and its `label` on a button.

    A verb that `repeats` takes one piece a move, and people may give it several at once. A `chance` verb is
    nobody's choice. An `ordered` one names many pieces in order: the book has a step for each piece, and a
    state is `midway` until the last. `veil` is the word that others see, if even the verb is a secret.
    """

    def __init__(
        self,
        word: str,
        label: str = "",
        repeats: bool = False,
        chance: bool = False,
        ordered: bool = False,
        veil: str = "",
    ) -> None:
        if not (word.isascii() and word.isalpha() and word.islower()):
            raise DefinitionError(
                tr("A verb is one word in small letters, unlike {word}.", word=quoted(word))
            )
        self.word: Final = word
        self.label: Final = label or ("" if chance else word.capitalize())
        self.repeats: Final = repeats
        self.chance: Final = chance
        self.ordered: Final = ordered
        self.veil: Final = veil

    def __reduce__(self) -> tuple[object, ...]:
        return Verb, (self.word, self.label, self.repeats, self.chance, self.ordered, self.veil)


@final
class Move:
    """One move. `str(move)` is its notation, and moves are equal when that is.

    `verb` is its first word, such as "play". `pieces` are the codes of the pieces that it names;
    in a view's history, a piece that the seat has not seen is "?". `suffix` is a last word, such as a seat.
    """

    def __init__(
        self, verb: str, pieces: tuple[str, ...], kinds: Kinds, number: i64, suffix: str = ""
    ) -> None:
        self.verb: Final = verb
        self.pieces: Final = pieces
        self.kinds: Final = kinds
        self.number: Final = number
        self.suffix: Final = suffix
        self.text: Final = " ".join([verb, *pieces, suffix]).rstrip()

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[object, ...]:
        return Move, (self.verb, self.pieces, self.kinds, self.number, self.suffix)


#: The number of a move that is not in the game's list: one that is veiled, ordered, or never allowed.
UNLISTED: Final = -1


@final
class MoveBook:
    """Every move that a game has under any of its first options. A move's number is its place here.

    Moves for an option that was added later go at the end of a copy; see `PlayTable.extended`.
    """

    def __init__(self, pack: Pack) -> None:
        self.pack: Final = pack
        self.moves: Final[list[Move]] = []
        self.by_text: Final[dict[str, Move]] = {}
        self.verbs: Final[dict[str, Verb]] = {}
        self.suffixes: Final[dict[str, set[str]]] = {}

    def copy(self) -> MoveBook:
        """A book with the same moves, to which more can be added."""
        return _book_of(self.pack, self.moves, self.verbs)

    def __reduce__(self) -> tuple[object, ...]:
        return _book_of, (self.pack, self.moves, self.verbs)

    def add(self, verb: Verb, kinds: Kinds = (), suffix: str = "") -> i64:
        """Enters a move, and returns its number."""
        move = self.make(verb.word, kinds, len(self.moves), suffix)
        if move.text in self.by_text:
            raise DefinitionError(tr("The move {move} is listed twice.", move=quoted(move.text)))
        self.verbs[verb.word] = verb
        self.suffixes.setdefault(verb.word, set()).add(suffix)
        self.moves.append(move)
        self.by_text[move.text] = move
        return move.number

    def add_each(self, verb: Verb, suffix: str = "") -> i64:
        """Enters a move for each kind of piece. A kind's move has the returned number plus the kind."""
        first: i64 = len(self.moves)
        for kind in range(self.pack.size):
            self.add(verb, (kind,), suffix)
        return first

    def reserve(self, name: str) -> i64:
        """Keeps a number for a move whose pieces depend on the position; see `State.spell`."""
        self.moves.append(self.make(name, (), len(self.moves)))
        return len(self.moves) - 1

    def make(self, verb: str, kinds: Kinds, number: i64, suffix: str = "") -> Move:
        return Move(verb, tuple(self.pack.codes(kinds)), kinds, number, suffix)

    def find(self, verb: str, kinds: Kinds, suffix: str = "") -> Move:
        """The move of these pieces, which may be `UNLISTED`. Their order counts only for an ordered verb."""
        if self.verbs[verb].ordered:
            return self.make(verb, kinds, UNLISTED)
        move = self.make(verb, tuple(sorted(kinds)), UNLISTED, suffix)
        return self.by_text.get(move.text, move)

    def first(self, verb: str, suffix: str = "") -> i64:
        """What `add_each` returned for this verb."""
        return self.by_text[self.make(verb, (0,), UNLISTED, suffix).text].number

    def steps(self, move: Move) -> list[int]:
        """The numbers that a state is given to make a legal move."""
        if move.number != UNLISTED:
            return [move.number]
        first: int = self.first(move.verb)
        return [first + kind for kind in move.kinds]

    def veiled(self, move: Move) -> Move:
        """A secret move as it looks to the others."""
        if self.verbs[move.verb].veil:
            return Move(self.verbs[move.verb].veil, ("?",), (), UNLISTED)
        return (
            self.make(move.verb, (HIDDEN,) * len(move.kinds), UNLISTED, move.suffix) if move.kinds else move
        )

    def repeats(self, move: Move) -> bool:
        return move.verb in self.verbs and self.verbs[move.verb].repeats


def _book_of(pack: Pack, moves: list[Move], verbs: dict[str, Verb]) -> MoveBook:
    book = MoveBook(pack)
    for move in moves:
        if move.verb in verbs:
            book.add(verbs[move.verb], move.kinds, move.suffix)
        else:
            book.reserve(move.verb)
    return book
