"""Who pays whom in Six Tigers. Nothing here needs a deal, only its outcome."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.ledger import Ledger, Reason
from woodpile.engine.state import NONE
from woodpile.rulebook.common.cards import HAKKA, HAKKA_REDS, RANKS
from woodpile.words import mark, markn

#: The tricks that win.
ENOUGH: Final = 6
#: What each loser pays for six to twelve tricks.
TARIFFS: Final = {
    "tsoi": (1, 2, 3, 4, 5, 6, 7),
    "pang": (1, 2, 3, 4, 10, 12, 21),
    "doubling": (1, 2, 4, 8, 16, 32, 128),
}
_REDS: Final[i64] = HAKKA.mask(" ".join(HAKKA_REDS))
#: For each card, those of its rank, as bits. `LI` is a 1.
SAME_RANK: Final = vec[i64](
    [sum([1 << k for k in range(kind % RANKS, HAKKA.size, RANKS)]) for kind in range(HAKKA.size)]
)

_TRICKS: Final = Reason(*markn("for one trick", "for {n} tricks"))
_RED: Final = Reason(*markn("for a red among the winning cards", "for {n} reds among the winning cards"))
_ALL_REDS: Final = Reason(mark("for twelve tricks with all eight reds"))
_DREAM: Final = Reason(
    *markn("for a winning card of the dreamer’s rank", "for {n} winning cards of the dreamer’s rank")
)


@final
class Tariff:
    def __init__(self, name: str, red_bonus: bool) -> None:
        self._amounts: Final = vec[i64](TARIFFS[name])
        self.doubling: Final = name == "doubling"
        self.red_bonus: Final = red_bonus

    def base(self, tricks: i64) -> i64:
        return self._amounts[tricks - ENOUGH]

    def reds(self, cards: i64) -> i64:
        """How many of the winning `cards` earn the red bonus."""
        if self.red_bonus:
            return bits.count(cards & _REDS)
        return 0

    def pay_winner(
        self, ledger: Ledger, loser: i64, payer: i64, winner: i64, tricks: i64, cards: i64
    ) -> None:
        """One loser's debt, which `payer` settles. `cards` are the winning cards, as bits."""
        reds = self.reds(cards)
        factor: i64 = 1
        if tricks == 12 and reds == 8:
            factor = 2
        ledger.charge(self.base(tricks), _TRICKS, tricks)
        ledger.times(factor, _ALL_REDS)
        ledger.pay_for(loser, payer, winner)
        if reds > 0:
            ledger.charge(reds, _RED, reds)
            ledger.times(factor, _ALL_REDS)
            ledger.pay_for(loser, payer, winner)

    def pay_dreamer(
        self, ledger: Ledger, loser: i64, payer: i64, dreamer: i64, dream: i64, cards: i64
    ) -> None:
        """One loser's debt to the dreamer, if there is one, whose card is `dream`."""
        if dreamer != NONE:
            matches = amount = bits.count(cards & SAME_RANK[dream])
            if matches > 0:
                if self.doubling:
                    amount = i64(1) << (matches - 1)
                ledger.charge(amount, _DREAM, matches)
                ledger.pay_for(loser, payer, dreamer)
