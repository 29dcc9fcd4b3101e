"""Who pays whom in Madiao. Nothing here needs a deal, only its outcome.

The rules count in stakes. A stake is two chips, since one may have to be halved.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.authoring import NONE, Ledger, Reason, bits, mark, markn
from woodpile.rulebook.money.madiao.plays import BOTTOMS, HAND, REDS, SEATS, TOPS, longest_suit

STAKE: Final = 2
#: With fewer tricks than par a player is short, and with more, long.
PAR: Final = 2

_EVERY_SEAT: Final[i64] = bits.below(SEATS)


@final
class WinningHand:
    """A hand that wins without a move. Its worth is given in stakes, without and with the Hundred."""

    def __init__(self, name: str, title: str, reason: str, stakes: int, with_hundred: int) -> None:
        self.name: Final = name
        self.title: Final = title
        self.reason: Final = Reason(reason)
        self.chips: Final[i64] = stakes * STAKE
        self.chips_with_hundred: Final[i64] = with_hundred * STAKE

    def worth(self, has_hundred: bool) -> i64:
        if has_hundred:
            return self.chips_with_hundred
        return self.chips


TOPS_AND_BOTTOMS: Final = WinningHand(
    "tops-and-bottoms",
    mark("The tops and the bottoms"),
    mark("for the tops and the bottoms"),
    stakes=8,
    with_hundred=8,
)
EIGHT_REDS: Final = WinningHand(
    "eight-reds", mark("Eight reds"), mark("for eight reds"), stakes=6, with_hundred=7
)
FOUR_TOPS: Final = WinningHand(
    "four-tops", mark("The four tops"), mark("for the four tops"), stakes=4, with_hundred=5
)
ONE_SUIT: Final = WinningHand(
    "one-suit", mark("Eight of one suit"), mark("for eight of one suit"), stakes=4, with_hundred=5
)
FOUR_BOTTOMS: Final = WinningHand(
    "four-bottoms", mark("The four bottoms"), mark("for the four bottoms"), stakes=1, with_hundred=1
)
#: From the best.
WINNING_HANDS: Final = [TOPS_AND_BOTTOMS, EIGHT_REDS, FOUR_TOPS, ONE_SUIT, FOUR_BOTTOMS]


def winning_hand(cards: i64) -> WinningHand | None:
    """The best of the winning hands that these eight cards make, if any."""
    if cards == TOPS | BOTTOMS:
        return TOPS_AND_BOTTOMS
    if cards & REDS == cards:
        return EIGHT_REDS
    if cards & TOPS == TOPS:
        return FOUR_TOPS
    if longest_suit(cards) == HAND:
        return ONE_SUIT
    if cards & BOTTOMS == BOTTOMS:
        return FOUR_BOTTOMS
    return None


_WITH_HUNDRED: Final = Reason(mark("for having the Hundred in the winning hand"))


def pay_winning_hand(ledger: Ledger, winner: i64, hand: WinningHand, hundred: i64) -> None:
    """All pay, but the seat that holds the `hundred` is let off, unless the hand is the four bottoms."""
    payers = _EVERY_SEAT
    if hundred != NONE and hand is not FOUR_BOTTOMS:
        payers &= ~bits.only(hundred)
    ledger.collect(winner, payers, hand.chips, hand.reason)
    extra = hand.worth(hundred == winner) - hand.chips
    if extra > 0:
        ledger.collect(winner, payers, extra, _WITH_HUNDRED)


@final
class Outcome:
    """All that the payments need to know of a deal that was played to its end."""

    def __init__(self, tricks: vec[i64]) -> None:
        self.banker: i64 = 0
        #: By seat: its tricks, and how many of them it won with tops.
        self.tricks: Final = tricks
        self.tops: Final = bits.zeros(SEATS)
        #: The seat that was dealt the Hundred, or `NONE`, and whether that card won a trick.
        self.hundred: i64 = NONE
        self.hundred_won = False
        #: Whether that seat won tricks with all three great Tens, and whether with Zero Cash.
        self.great_tens = False
        self.zero_cash = False
        #: The seat that played face up the second to an under card that is a top, or `NONE`.
        self.fined: i64 = NONE


#: The merits, in chips.
FOR_TOP: Final = 1 * STAKE
FOR_SHORT_HUNDRED: Final = 1 * STAKE
FOR_IDLE_HUNDRED: Final = 2 * STAKE
FOR_LIVE_HUNDRED: Final = 3 * STAKE
FOR_GREAT_TENS: Final = 3 * STAKE
FOR_ZERO_CASH_TOO: Final = 1 * STAKE
FOR_ALL_TRICKS: Final = 8 * STAKE

_SHORT: Final = Reason(mark("for being short of two tricks"))
_LONG: Final = Reason(*markn("for being long, with one trick", "for being long, with {n} tricks"))
_ONLY_LONG: Final = Reason(
    *markn(
        "for being the only one long, with one player short",
        "for being the only one long, with {n} players short",
    )
)
_BOTH_LONG: Final = Reason(
    *markn(
        "for being one of two long, with one player short",
        "for being one of two long, with {n} players short",
    )
)
_TOP: Final = Reason(*markn("for a trick won with a top", "for {n} tricks won with tops"))
_SHORT_HUNDRED: Final = Reason(mark("for being dealt the Hundred, though short"))
_IDLE_HUNDRED: Final = Reason(mark("for making par with a Hundred that won no trick"))
_LIVE_HUNDRED: Final = Reason(mark("for the live Hundred"))
_GREAT_TENS: Final = Reason(mark("for winning with all three great Tens"))
_GREAT_TENS_AND_ZERO: Final = Reason(mark("for winning with all three great Tens and Zero Cash"))
_ALL_TRICKS: Final = Reason(mark("for all eight tricks"))
_KNOCK: Final = Reason(mark("for the live Hundred’s knock"))
_UNDER_CARD: Final = Reason(mark("for playing a second face up when its top was the under card"))


@final
class Tariff:
    """The payments of a deal that was played out, under one reading of each of the two disputed rules."""

    def __init__(self, shared: bool, exactly_two: bool) -> None:
        #: Whether the long players share what the short ones lose, rather than get a stake each.
        self.shared: Final = shared
        #: Whether a long player cannot have the live Hundred.
        self.exactly_two: Final = exactly_two

    def live_hundred(self, outcome: Outcome) -> i64:
        """The seat whose Hundred won a trick, if that seat has the tricks that it needs; or else `NONE`."""
        if not outcome.hundred_won:
            return NONE
        tricks = outcome.tricks[outcome.hundred]
        if tricks < PAR or (self.exactly_two and tricks > PAR):
            return NONE
        return outcome.hundred

    def pay(self, ledger: Ledger, outcome: Outcome) -> None:
        """Makes all four kinds of payment: for tricks, for merits, for a knock and for the under card."""
        self._pay_tricks(ledger, outcome)
        for seat in range(i64(SEATS)):
            self._pay_merits(ledger, outcome, seat)
        live = self.live_hundred(outcome)
        if live != NONE and live != outcome.banker:
            ledger.collect(live, _EVERY_SEAT & ~bits.only(outcome.banker), STAKE, _KNOCK)
        if outcome.fined != NONE:
            for seat in range(i64(SEATS)):
                if seat != outcome.fined:
                    ledger.charge(STAKE, _UNDER_CARD)
                    ledger.pay(outcome.fined, seat)

    def _pay_tricks(self, ledger: Ledger, outcome: Outcome) -> None:
        """A short player pays the banker, and the banker pays a long one."""
        for seat in range(i64(SEATS)):
            if seat == outcome.banker:
                continue
            if outcome.tricks[seat] < PAR:
                ledger.charge(STAKE, _SHORT)
                ledger.pay(seat, outcome.banker)
            elif outcome.tricks[seat] > PAR:
                self._charge_for_long(ledger, outcome.tricks, seat)
                ledger.pay(outcome.banker, seat)

    def _charge_for_long(self, ledger: Ledger, tricks: vec[i64], seat: i64) -> None:
        """If it is shared, there is a stake for each short player. The banker counts as short or long too."""
        if not self.shared:
            ledger.charge(STAKE, _LONG, n=tricks[seat])
            return
        short: i64 = 0
        long: i64 = 0
        for count in tricks:
            if count < PAR:
                short += 1
            elif count > PAR:
                long += 1
        ledger.charge(short * STAKE // long, _ONLY_LONG if long == 1 else _BOTH_LONG, n=short)

    def _pay_merits(self, ledger: Ledger, outcome: Outcome, seat: i64) -> None:
        """The banker pays another player's merits, and all three pay the banker's."""
        payers = bits.only(outcome.banker)
        if seat == outcome.banker:
            payers = _EVERY_SEAT
        tricks, tops = outcome.tricks[seat], outcome.tops[seat]
        if tops > 0 and tricks >= PAR:
            ledger.collect(seat, payers, tops * FOR_TOP, _TOP, n=tops)
        if seat == outcome.hundred:
            self._pay_hundred(ledger, outcome, payers)
        if tricks == HAND:
            ledger.collect(seat, payers, FOR_ALL_TRICKS, _ALL_TRICKS)

    def _pay_hundred(self, ledger: Ledger, outcome: Outcome, payers: i64) -> None:
        """The merits that only the player who was dealt the Hundred can have."""
        seat = outcome.hundred
        if outcome.tricks[seat] < PAR:
            ledger.collect(seat, payers, FOR_SHORT_HUNDRED, _SHORT_HUNDRED)
        elif not outcome.hundred_won:
            ledger.collect(seat, payers, FOR_IDLE_HUNDRED, _IDLE_HUNDRED)
        elif self.live_hundred(outcome) == seat:
            ledger.collect(seat, payers, FOR_LIVE_HUNDRED, _LIVE_HUNDRED)
        if outcome.great_tens and outcome.zero_cash:
            ledger.collect(seat, payers, FOR_GREAT_TENS + FOR_ZERO_CASH_TOO, _GREAT_TENS_AND_ZERO)
        elif outcome.great_tens:
            ledger.collect(seat, payers, FOR_GREAT_TENS, _GREAT_TENS)
