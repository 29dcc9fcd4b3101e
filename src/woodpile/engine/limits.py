"""How large a game may be. Whatever is past a limit is refused when the game is defined."""

from __future__ import annotations

from typing import Final

from woodpile.errors import DefinitionError
from woodpile.words import tr

MOST_SEATS: Final = 8
#: A hand's kinds are the bits of one machine word.
MOST_KINDS: Final = 60
#: Of one kind of piece.
MOST_COPIES: Final = 4
MOST_COUNTERS: Final = 48


def check_seats(seats: int) -> None:
    if not 2 <= seats <= MOST_SEATS:
        raise DefinitionError(tr("A game has 2 to {most} seats, not {n}.", most=MOST_SEATS, n=seats))


def check_kinds(kinds: int) -> None:
    if not 1 <= kinds <= MOST_KINDS:
        raise DefinitionError(tr("A pack has 1 to {most} kinds of piece, not {n}.", most=MOST_KINDS, n=kinds))


def check_copies(code: str, copies: int, least: int = 1, most: int = MOST_COPIES) -> None:
    if not least <= copies <= most:
        message = tr(
            "There may be {least} to {most} copies of the piece {code}, not {n}.",
            least=least,
            most=most,
            code=code,
            n=copies,
        )
        raise DefinitionError(message)
