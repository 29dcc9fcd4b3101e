"""Packs: the kinds of piece that a game uses, with their names and ranking."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final, final

from woodpile.engine.limits import check_copies, check_kinds
from woodpile.errors import DefinitionError
from woodpile.words import listing, mark, markn, tr, trn
from woodpile.words.typed import quoted

#: Stands for the kind of a piece that a seat has not seen.
HIDDEN: Final = -1

#: Pieces, each as its kind: its index in the pack's listed order.
Kinds = tuple[int, ...]

#: Codes are typed in moves, and are part of the addresses of pictures, where "back" is taken.
CODE: Final = re.compile(r"(?=.{1,8}$)[A-Za-z0-9]+(-[A-Za-z0-9]+)*")
_UNSEEN: Final = markn("a piece", "{n} pieces")


@final
class Piece:
    """One kind of piece. `spellings` are the ways to type it, besides its code and its names."""

    def __init__(
        self, code: str, name: str, native: str = "", copies: int = 1, spellings: Sequence[str] = ()
    ) -> None:
        if not CODE.fullmatch(code) or code == "back":
            message = tr(
                "A piece’s code is 1 to 8 letters or digits, perhaps with hyphens between, unlike {code}.",
                code=quoted(code),
            )
            raise DefinitionError(message)
        check_copies(code, copies)
        self.code: Final = code
        self.name: Final = name
        self.native: Final = native
        self.copies: Final = copies
        self.spellings: Final = tuple(spellings)

    def __reduce__(self) -> tuple[object, ...]:
        return Piece, (self.code, self.name, self.native, self.copies, self.spellings)


@final
class Pack:
    """The pieces of a game, in listed order.

    `suits` maps each suit's name to its ranks from high to low, written as in "6-3=5-4 6-2=5-3 4-2"; by
    default there is one suit, ranked as listed. `art` names the drawings to use. `unseen` is how to speak of
    face-down pieces, for `trn`. `groups` are names for several pieces at once, which people may type.
    """

    def __init__(
        self,
        pieces: Sequence[Piece],
        suits: dict[str, str] | None = None,
        art: str = "plain",
        unseen: tuple[str, str] = _UNSEEN,
        groups: dict[str, str] | None = None,
    ) -> None:
        check_kinds(len(pieces))
        codes = [piece.code for piece in pieces]
        suits = suits or {mark("Pieces"): " ".join(codes)}
        if len({code.lower() for code in codes}) < len(codes):
            raise DefinitionError(
                tr("Every kind of piece needs a code of its own, whatever the letter case.")
            )
        if sorted(" ".join(suits.values()).replace("=", " ").split()) != sorted(codes):
            raise DefinitionError(tr("A pack’s suits must rank each of its pieces exactly once."))
        self._arguments: Final = (list(pieces), suits, art, unseen, groups)
        self.art: Final = art
        self.unseen: Final = unseen
        self.pieces: Final = list(pieces)
        self.size: Final = len(pieces)
        self._kinds: Final = {piece.code: kind for kind, piece in enumerate(pieces)}
        self.suits: Final[dict[str, list[Kinds]]] = {}
        for suit, ranks in suits.items():
            self.suits[suit] = [self.kinds(rank.replace("=", " ")) for rank in ranks.split()]
        self._ranking: Final = [kind for ranks in self.suits.values() for rank in ranks for kind in rank]
        self.groups: Final = {name: self.kinds(codes) for name, codes in (groups or {}).items()}

    def __reduce__(self) -> tuple[object, ...]:
        return Pack, self._arguments

    def kind(self, code: str) -> int:
        if code not in self._kinds:
            raise DefinitionError(tr("The pack has no piece {code}.", code=quoted(code)))
        return self._kinds[code]

    def kinds(self, codes: str) -> Kinds:
        """The pieces of a clean list of codes, in listed order."""
        return tuple(sorted([self.kind(code) for code in codes.split()]))

    def ranked(self, kinds: Sequence[int]) -> list[int]:
        """The pieces by suit, and from high to low."""
        return sorted(kinds, key=self._ranking.index)

    def mask(self, codes: str) -> int:
        """The kinds of a clean list of codes, as bits."""
        return sum([1 << kind for kind in set(self.kinds(codes))])

    def codes(self, kinds: Sequence[int]) -> list[str]:
        return ["?" if kind == HIDDEN else self.pieces[kind].code for kind in kinds]

    def spell(self, kinds: Sequence[int]) -> str:
        """The pieces by their codes, in the order given."""
        return " ".join(self.codes(kinds))

    def name(self, kind: int) -> str:
        return tr(self.pieces[kind].name)

    def names(self, kinds: Sequence[int]) -> str:
        """The pieces in words: "Heaven and Plum", or "2 tiles" if they are hidden."""
        if HIDDEN in kinds:
            return trn(self.unseen[0], self.unseen[1], len(kinds))
        return listing([self.name(kind) for kind in kinds])
