"""Moves, and the numbered list of all the moves that a game has."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.engine.pack import HIDDEN, Kinds, Pack


@final
class Verb:
    """The first word of a move, and its `label` on a button.

    A verb that `repeats` takes one piece a move, and people may give it several at once.
    A `chance` verb is nobody's choice.
    """

    def __init__(self, word: str, label: str, repeats: bool = False, chance: bool = False) -> None:
        self.word: Final = word
        self.label: Final = label
        self.repeats: Final = repeats
        self.chance: Final = chance


@final
class Move:
    """One move. `str(move)` is its notation, and moves are equal when that is.

    `verb` is its first word, such as "play". `pieces` are the codes of the pieces that it names;
    in a view's history, a piece that the seat has not seen is "?".
    """

    def __init__(self, verb: str, pieces: tuple[str, ...], kinds: Kinds, number: i64) -> None:
        self.verb: Final = verb
        self.pieces: Final = pieces
        self.kinds: Final = kinds
        self.number: Final = number
        self.text: Final = " ".join([verb, *pieces])

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[object, ...]:
        return Move, (self.verb, self.pieces, self.kinds, self.number)


#: The number of a move that is not in the game's list: one that is veiled, or that no rule ever allows.
UNLISTED: Final = -1


def veiled(move: Move) -> Move:
    """`move` as it looks to a seat that does not see its pieces."""
    count = len(move.kinds)
    return Move(move.verb, ("?",) * count, (HIDDEN,) * count, UNLISTED)


@final
class MoveBook:
    """Every move that a game has under any of its options. A move's number is its place here."""

    def __init__(self, pack: Pack) -> None:
        self.pack: Final = pack
        self.moves: Final[list[Move]] = []
        self.by_text: Final[dict[str, Move]] = {}
        self.verbs: Final[dict[str, Verb]] = {}

    def add(self, verb: Verb, kinds: Kinds = ()) -> i64:
        """Enters a move, and returns its number."""
        move = Move(verb.word, tuple(self.pack.codes(kinds)), kinds, len(self.moves))
        self.verbs[verb.word] = verb
        self.moves.append(move)
        self.by_text[move.text] = move
        return move.number

    def add_each(self, verb: Verb) -> i64:
        """Enters a move for each kind of piece. A kind's move has the returned number plus the kind."""
        first: i64 = len(self.moves)
        for kind in range(self.pack.size):
            self.add(verb, (kind,))
        return first

    def find(self, verb: str, kinds: Kinds) -> Move:
        """The move of these pieces, in whatever order they are given. It may be `UNLISTED`."""
        kinds = tuple(sorted(kinds))
        move = Move(verb, tuple(self.pack.codes(kinds)), kinds, UNLISTED)
        return self.by_text.get(move.text, move)
