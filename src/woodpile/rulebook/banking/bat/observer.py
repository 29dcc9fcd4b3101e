"""What a seat knows in Bất, as bits for the bots. `docs/research.md` describes each field."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from woodpile.authoring import BitWriter, Frame, bits
from woodpile.rulebook.banking.bat.rules import TEN, BatState
from woodpile.rulebook.banking.shared.observer import BankObserver

#: The most cards in a hand, and the most chips bet on hands of one size, that a row tells apart.
_MOST_HELD: Final = 5
_MOST_STAKED: Final = 20
#: Bets are added up for the hands of one card, of two, and of this many or more.
_LONG_HAND: Final = 3


@final
class BatObserver(BankObserver):
    """Of another seat's hand, only its size is known."""

    def __init__(self, state: BatState, frame: Frame) -> None:
        super().__init__(state, frame)
        self._game: Final = state
        self._held: Final = bits.zeros(state.seats)

    def describe(self, seat: i64, out: BitWriter) -> None:
        super().describe(seat, out)
        state = self._game
        for other in range(state.seats):
            self._held[other] = bits.count(state.hands.held(other))
        self.put_amounts(out, "held", self._held, _MOST_HELD, seat)
        out.amount("total", state.points[seat], TEN + 1)
        out.amount("strongest", state.strongest[seat] + 1, self.kinds)
        for size in range(i64(1), _LONG_HAND + 1):
            staked: i64 = 0
            for other in range(state.seats):
                if min(self._held[other], i64(_LONG_HAND)) == size:
                    staked += state.bets[other]
            out.amount("staked", staked, _MOST_STAKED)
