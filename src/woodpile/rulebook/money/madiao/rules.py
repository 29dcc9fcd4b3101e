"""The rules of Madiao: the upcard, winning hands, the redeal, and eight tricks against the banker.

Wherever cards are one number here, they are a set of bits; see `plays.py`. The amounts are in `payments.py`.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from woodpile.authoring import (
    EVERYONE,
    MADIAO,
    NO_SEAT,
    NOBODY,
    NONE,
    STOCK,
    TRICK_COUNTERS,
    Counters,
    Move,
    Options,
    State,
    TrickRules,
    TrickState,
    bits,
    hand_of,
    mark,
    tr,
)
from woodpile.rulebook.money.madiao.payments import (
    FOUR_BOTTOMS,
    PAR,
    Outcome,
    Tariff,
    WinningHand,
    pay_winning_hand,
    winning_hand,
)
from woodpile.rulebook.money.madiao.plays import (
    COINS,
    GREAT_TENS,
    HAND,
    HUNDRED,
    KEEP,
    LEADER_PLACE,
    REDEAL,
    SEATS,
    TABLE,
    TOPS,
    ZERO_CASH,
    longest_suit,
    second_under,
    tops_with,
)

#: So many cards of one suit allow a redeal.
SUIT_FOR_REDEAL: Final = 5

#: The places of the last card of the stock and of the one before it, and where they lie in a dealt pack.
UPCARD: Final = "upcard"
UNDER_CARD: Final = "under"
_UPCARD_INDEX: Final[i64] = MADIAO.size - 1
_UNDER_INDEX: Final[i64] = MADIAO.size - 2

_KEPT_TEXT: Final = mark("{who} kept the hand.")

COUNTERS: Final = Counters(after=TRICK_COUNTERS)
WON_BY_HAND: Final = COUNTERS.add("won_by_hand")
SECOND_PROMOTED: Final = COUNTERS.add("second_promoted")
ALL_AT_PAR: Final = COUNTERS.add("all_at_par")
LIVE_HUNDRED: Final = COUNTERS.add("live_hundred")
LONG_HUNDRED: Final = COUNTERS.add("long_hundred")
KNOCKED: Final = COUNTERS.add("knocked")
WON_WITH_GREAT_TENS: Final = COUNTERS.add("won_with_great_tens")
ALL_TRICKS: Final = COUNTERS.add("all_tricks")
FINED: Final = COUNTERS.add("fined")


@mypyc_attr(allow_interpreted_subclasses=True)
class MadiaoRules(TrickRules):
    """Madiao under one set of options."""

    def __init__(self, options: Options) -> None:
        super().__init__(TABLE, sizes=[HAND] * SEATS)
        self.melds: Final = bool(options["melds"])
        self.redeal: Final = bool(options["redeal"])
        self.under_card: Final = bool(options["under_card"])
        self.tariff: Final = Tariff(
            shared=options["tricks"] == "shared", exactly_two=options["hundred"] == "exactly-two"
        )

    def new_state(self, told: bool) -> State:
        return MadiaoState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class MadiaoState(TrickState):
    """A deal of Madiao. The dealer is called the banker."""

    def __init__(self, rules: MadiaoRules, told: bool) -> None:
        super().__init__(rules, told)
        self.house: Final = rules
        self.upcard: i64 = NONE
        #: The cards that are paid as tops in this deal.
        self.tops: i64 = 0
        #: Whether the players are still being asked if they keep their hands.
        self.asking = False
        #: By seat: the cards that it played face up, and those with which it won tricks.
        self.face_up: Final = bits.zeros(SEATS)
        self.winning: Final = bits.zeros(SEATS)
        #: The seat that was dealt the Hundred, or `NONE` if it is in the stock. This is a secret.
        self.hundred: i64 = NONE
        self.outcome: Final = Outcome(self.tricks)

    # Before the play

    def open(self) -> None:
        super().open()
        self.hundred = NONE
        for seat in range(self.seats):
            self.face_up[seat] = self.winning[seat] = 0
            if bits.contains(self.hands.held(seat), HUNDRED):
                self.hundred = seat
        self.upcard = self.dealt[_UPCARD_INDEX]
        self.tops = tops_with(self.upcard)
        self.start_trick((self.dealer + LEADER_PLACE[self.upcard]) % SEATS)
        if self.told:
            self._tell_of_upcard()
        self.asking = False
        if self.house.melds and self._look_for_winning_hand():
            return
        if self.house.redeal:
            self.asking = True
            self.turn = self.dealer

    def _look_for_winning_hand(self) -> bool:
        """The dearest winning hand ends the deal. Of equals, the first from the banker on wins."""
        best: WinningHand | None = None
        winner: i64 = NONE
        most: i64 = 0
        for place in range(self.seats):
            seat = (self.dealer + place) % SEATS
            hand = winning_hand(self.hands.held(seat))
            if hand is not None and hand.worth(seat == self.hundred) > most:
                best, winner, most = hand, seat, hand.worth(seat == self.hundred)
        if best is None:
            return False
        self._show_hand(winner, mark("{who} showed a winning hand."), None)
        self.tick(WON_BY_HAND)
        self.win_by_hand(winner, best)
        return True

    def win_by_hand(self, winner: i64, hand: WinningHand) -> None:
        """Nothing else is paid. The winner banks next, but after the four bottoms a lot is drawn."""
        pay_winning_hand(self.ledger, winner, hand, self.hundred)
        self.finish(winner)
        if hand is FOUR_BOTTOMS:
            self.next_dealer = NONE

    def _keep(self) -> None:
        """Everyone is asked, from the banker on. When all have kept, the seat that the upcard names leads."""
        self.say(KEEP, _KEPT_TEXT, audience=EVERYONE)
        self.turn = self.after(self.turn)
        if self.turn == self.dealer:
            self.asking = False
            self.turn = self.leader

    def _redeal(self) -> None:
        """The hand is shown, the deal is void, and the same player banks again."""
        self._show_hand(
            self.turn, mark("{who} showed a long suit, and asked for a redeal."), self.spell(REDEAL)
        )
        self.finish(NONE)
        self.next_dealer = self.dealer

    # The play

    def offer(self) -> None:
        if self.asking:
            self.choices.add(KEEP)
            if longest_suit(self.hands.held(self.turn)) >= SUIT_FOR_REDEAL:
                self.choices.add(REDEAL)
        else:
            super().offer()

    def offer_beats(self) -> None:
        if self.may_beat(self.turn):
            super().offer_beats()

    def may_beat(self, seat: i64) -> bool:
        """In the eighth trick, a player who has no trick may only put a card down."""
        return self.left > 1 or self.tricks[seat] > 0

    def apply(self, move: i64) -> None:
        if move == KEEP:
            self._keep()
        elif move == REDEAL:
            self._redeal()
        else:
            if not self.is_down(move):
                self.face_up[self.turn] |= bits.only(move)
            super().apply(move)

    def won(self) -> None:
        self.winning[self.holder] |= bits.only(self.best)

    # The end

    def settle(self) -> None:
        """Shows the under card, notes what each player has earned, and pays."""
        outcome = self.outcome
        fined_card: i64 = 0
        if self.house.under_card:
            fined_card = second_under(self.dealt[_UNDER_INDEX])
            if self.told:
                self._tell_of_under_card()
        outcome.fined = NONE
        for seat in range(self.seats):
            outcome.tops[seat] = bits.count(self.winning[seat] & self.tops)
            if self.face_up[seat] & fined_card != 0:
                outcome.fined = seat
        cards: i64 = 0
        if self.hundred != NONE:
            cards = self.winning[self.hundred]
        outcome.hundred_won = bits.contains(cards, HUNDRED)
        outcome.great_tens = cards & GREAT_TENS == GREAT_TENS
        outcome.zero_cash = bits.contains(cards, ZERO_CASH)
        self.pay_outcome()

    def pay_outcome(self) -> None:
        """A banker with the live Hundred banks again. Otherwise the next seat does, whoever has won."""
        outcome, tariff = self.outcome, self.house.tariff
        outcome.banker = self.dealer
        outcome.hundred = self.hundred
        tariff.pay(self.ledger, outcome)
        self.finish(self._top_gainer())
        self.next_dealer = self.after(self.dealer)
        if tariff.live_hundred(outcome) == self.dealer:
            self.next_dealer = self.dealer

    def _top_gainer(self) -> i64:
        """The seat that gained most, and of equals the first from the banker on; `NONE` if nobody gained."""
        top: i64 = NONE
        most: i64 = 0
        for place in range(self.seats):
            seat = (self.dealer + place) % SEATS
            if self.ledger.payoffs[seat] > most:
                top, most = seat, self.ledger.payoffs[seat]
        return top

    # What the lab counts

    def review(self) -> None:
        if self.left > 0:
            return
        outcome = self.outcome
        live = self.house.tariff.live_hundred(outcome)
        most = self.tricks[self.most_tricks()]
        if self.tops != TOPS:
            self.tick(SECOND_PROMOTED)
        if most == PAR:
            self.tick(ALL_AT_PAR)
        if most == HAND:
            self.tick(ALL_TRICKS)
        if live != NONE:
            self.tick(LIVE_HUNDRED)
            if live != self.dealer:
                self.tick(KNOCKED)
        if outcome.hundred_won and self.tricks[self.hundred] > PAR:
            self.tick(LONG_HUNDRED)
        if outcome.great_tens:
            self.tick(WON_WITH_GREAT_TENS)
        if outcome.fined != NONE:
            self.tick(FINED)

    # What the players are told

    def _tell_of_upcard(self) -> None:
        """Cards are drawn from the top of the stock, so those above the two that matter go under it first."""
        first_apart = _UNDER_INDEX if self.house.under_card else _UPCARD_INDEX
        above = [int(card) for card in self.dealt[self.rules.stock_start() : first_apart]]
        self.tell.draw(NO_SEAT, above, "", source=STOCK, target=STOCK, audience=NOBODY, kind="deal")
        if self.house.under_card:
            under = [int(self.dealt[_UNDER_INDEX])]
            self.tell.draw(NO_SEAT, under, "", source=STOCK, target=UNDER_CARD, audience=NOBODY, kind="deal")
        text = mark("{who} got the first lead from the upcard, {pieces}.")
        self.tell.draw(
            self.leader, [int(self.upcard)], text, source=STOCK, target=UPCARD, audience=EVERYONE, kind="note"
        )

    def _tell_of_under_card(self) -> None:
        under, text = [int(self.dealt[_UNDER_INDEX])], mark("The under card was {pieces}.")
        self.tell.draw(
            NO_SEAT, under, text, source=UNDER_CARD, target=UNDER_CARD, audience=EVERYONE, kind="note"
        )

    def _show_hand(self, seat: i64, text: str, move: Move | None) -> None:
        if self.told:
            hand = hand_of(seat)
            self.tell.transfer(
                seat, self.hands.pieces(seat), text, source=hand, target=hand, audience=EVERYONE, move=move
            )

    def public(self) -> dict[str, int]:
        facts = super().public()
        facts["asking"] = int(self.asking)
        facts["leader"] = self.leader
        facts["upcard"] = self.upcard
        facts["tops"] = self.tops
        for seat in range(self.seats):
            facts[f"winning{seat}"] = self.winning[seat]
        return facts

    def refusal(self, move: Move) -> str:
        if self.asking:
            if move.number == REDEAL:
                return tr("A redeal needs five or more cards of one suit.")
            return tr("Before the first lead, each player says whether they keep their hand.")
        if move.number == KEEP or move.number == REDEAL:
            if self.house.redeal:
                return tr("Everyone has kept their hand, so the deal is played out.")
            return tr("These house rules have no redeal.")
        return super().refusal(move)

    def why_no_lead(self, move: Move) -> str:
        return tr("Madiao has no combinations. Lead one card.")

    def why_no_beat(self, move: Move) -> str:
        if not self.may_beat(self.turn):
            return tr("A player who has won no trick may not beat in the eighth, and must put the card down.")
        reason = super().why_no_beat(move)
        if bits.contains(COINS, self.best) and bits.contains(COINS, move.kinds[0]):
            return tr("{reason} The Coins rank backwards: the fewer, the higher.", reason=reason)
        return reason
