"""The rules of Six Tigers: the opening, old cards, leading and claiming.

Wherever cards are one number here, they are a set of bits; see `plays.py`.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.counters import Counters
from woodpile.engine.definition import Options
from woodpile.engine.moves import UNLISTED, Move
from woodpile.engine.state import NONE, State
from woodpile.engine.story import EVERYONE, hand_of, won_by
from woodpile.rulebook.common.cards import HAKKA
from woodpile.rulebook.money.shared.plays import offer_singles
from woodpile.rulebook.money.shared.rules import MONEY_COUNTERS, MoneyRules, MoneyState
from woodpile.rulebook.money.six_tigers.payments import TARIFF_VALUES, TRICKS_TO_WIN, Tariff
from woodpile.rulebook.money.six_tigers.plays import (
    ALWAYS_OLD,
    CALL,
    CARDS_IN_PLAY,
    CLAIM,
    COMBINATIONS,
    EXTRA_ACE,
    HAND,
    PASS,
    SAME_RANK,
    TABLE,
    TIGERS,
    TRIOS,
    in_highest_suit,
    tops_of_suits,
)
from woodpile.words import mark, tr

#: Three always play. A fourth is the dreamer, who sits opposite the Master: two places on.
_ACTIVE_PLAYERS: Final = 3
_DREAMER_PLACE: Final = 2
_DREAMER_HAND: Final = 1

_FIVE_TIGERS_TEXT: Final = mark("{who} showed the Five Tigers.")
_PASSED_TEXT: Final = mark("{who} passed.")
_CALLED_TEXT: Final = mark("{who} called, and became vulnerable.")

COUNTERS: Final = Counters(after=MONEY_COUNTERS)
FIVE_TIGERS: Final = COUNTERS.add("five_tigers")
ALL_PASSED: Final = COUNTERS.add("all_passed")
CALLER_PAID: Final = COUNTERS.add("caller_paid")
TWO_REACHED: Final = COUNTERS.add("two_reached")
TWELVE: Final = COUNTERS.add("twelve")
RED_BONUS: Final = COUNTERS.add("red_bonus")
DREAMER_PAID: Final = COUNTERS.add("dreamer_paid")


@mypyc_attr(allow_interpreted_subclasses=True)
class TigersRules(MoneyRules):
    """Six Tigers under one set of options. The Extra Ace is used only if there is a dreamer."""

    def __init__(self, options: Options) -> None:
        self.has_dreamer: Final = int(options["players"]) > _ACTIVE_PLAYERS
        sizes, copies = [HAND] * _ACTIVE_PLAYERS, [piece.copies for piece in HAKKA.pieces]
        if self.has_dreamer:
            sizes.insert(_DREAMER_PLACE, _DREAMER_HAND)
        else:
            copies[EXTRA_ACE] = 0
        super().__init__(TABLE, sizes=sizes, copies=copies)
        self.must_beat = bool(options["must_beat"])
        self.tariff: Final = Tariff(
            str(options["tariff"]), red_bonus=bool(options["red_bonus"]), own=TARIFF_VALUES.numbers(options)
        )
        #: The tricks that Five Tigers are paid as.
        self.five_tigers: Final[i64] = int(options["five_tigers"])
        #: Where the dreamer's card lies in a dealt pack.
        self.dream_index: Final[i64] = self.hand_start(_DREAMER_PLACE, dealer=0)

    def old_cards(self, held: i64, face_up: i64) -> i64:
        """The old cards among those `held`, once the cards `face_up` have been played.

        Three cards are always old. Any other is old if every higher card of its suit has been played face up
        or is in the same hand. Cards that were put down do not count.
        """
        return held & (ALWAYS_OLD | tops_of_suits(held | face_up))

    def new_state(self, told: bool) -> State:
        return TigersState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class TigersState(MoneyState):
    """A deal of Six Tigers. The dealer is called the Master."""

    def __init__(self, rules: TigersRules, told: bool) -> None:
        super().__init__(rules, told)
        self.house: Final = rules
        #: The seat that sits out with one card, and the seat that called. Either may be `NONE`.
        self.dreamer: i64 = NONE
        self.vulnerable: i64 = NONE
        #: Whether the Master may still pass, and whether the others are being asked to call.
        self.opening = False
        self.asking = False
        #: The cards that have been played face up.
        self.face_up: i64 = 0
        #: The cards with which each seat has won tricks.
        self.winning: Final = bits.zeros(rules.seats)
        #: The seat that most lately reached six tricks, or `NONE`.
        self.last_to_reach_six: i64 = NONE

    # The play

    def open(self) -> None:
        super().open()
        self.vulnerable = self.last_to_reach_six = NONE
        self.opening = True
        self.asking = False
        self.face_up = 0
        for seat in range(self.seats):
            self.winning[seat] = 0
        if self.house.has_dreamer:
            self.dreamer = (self.dealer + _DREAMER_PLACE) % self.seats
            self.seat_players(self.everyone() & ~bits.only(self.dreamer))
            for seat in range(self.seats):
                if self.hands.held(seat) & TIGERS == TIGERS:
                    self.win_by_five_tigers(seat)

    def offer(self) -> None:
        if self.asking:
            self.choices.add(CALL)
            self.choices.add(PASS)
        else:
            super().offer()

    def offer_leads(self) -> None:
        held = self.hands.held(self.turn)
        old = self.house.old_cards(held, self.face_up)
        offer_singles(self.choices, self.single_leads(young=held & ~old, old=old))
        self.offer_plays(COMBINATIONS if self.may_lead_four_or_more() else TRIOS, start=0)
        can_claim = self.tricks[self.turn] + bits.count(old) >= TRICKS_TO_WIN
        if can_claim:
            self.choices.add(CLAIM)
        if self.opening:
            self.choices.add(PASS)

    def single_leads(self, young: i64, old: i64) -> i64:
        """The cards that the leader may lead alone, of those that are `old` and those that are not.

        A single that is not old must come from the highest suit that has one. A leader who is vulnerable,
        or holds nothing but old cards, may also lead any old card.
        """
        if self.turn == self.vulnerable or young == 0:
            return in_highest_suit(young) | old
        return in_highest_suit(young)

    def may_lead_four_or_more(self) -> bool:
        """After a call, the Master may never lead four or more cards at once."""
        return self.turn != self.dealer or self.vulnerable == NONE

    def apply(self, move: i64) -> None:
        self.opening = False
        if self.is_down(move):
            super().apply(move)
        elif self.table.is_play(move):
            self.face_up |= CARDS_IN_PLAY[move]
            super().apply(move)
        elif move == CLAIM:
            self._claim()
        elif move == CALL:
            self._call()
        else:
            self._pass()

    def _pass(self) -> None:
        """After the Master's pass, the other two are asked in turn. If all pass, the deal is void."""
        self.say(PASS, _PASSED_TEXT, audience=EVERYONE)
        self.asking = True
        self.turn = self.following[self.turn]
        if self.turn == self.dealer:
            self.tick(ALL_PASSED)
            self.finish(NONE)

    def _call(self) -> None:
        """The first call ends the asking and makes the caller vulnerable. The Master then leads."""
        self.say(CALL, _CALLED_TEXT, audience=EVERYONE)
        self.vulnerable = self.turn
        self.asking = False
        self.turn = self.dealer

    def won(self) -> None:
        self.winning[self.holder] |= CARDS_IN_PLAY[self.best]
        tricks = self.tricks[self.holder]
        if tricks - self.size < TRICKS_TO_WIN <= tricks:
            self.last_to_reach_six = self.holder

    # The three ways to win

    def win_by_five_tigers(self, seat: i64) -> None:
        """A player who is dealt all four 1s and the Extra Ace wins without a move."""
        self.tell.news(seat, _FIVE_TIGERS_TEXT)
        self.tick(FIVE_TIGERS)
        self.winning[seat] = TIGERS
        self.win(seat, tricks=self.house.five_tigers)

    def _claim(self) -> None:
        """All the claimer's old cards count as tricks won, and the claimer wins."""
        seat = self.turn
        old = self.house.old_cards(self.hands.held(seat), self.face_up)
        if self.told:
            self._tell_of_claim(bits.listed(old))
        for kind in range(self.hands.kinds):
            if bits.contains(old, kind):
                self.hands.remove(seat, kind)
        self.tricks[seat] += bits.count(old)
        self.winning[seat] |= old
        self.win(seat, self.tricks[seat])

    def settle(self) -> None:
        """If the cards run out, the last to reach six tricks wins. If nobody did, the deal is drawn."""
        winner = self.last_to_reach_six
        if winner == NONE:
            self.finish(NONE)
        else:
            self.win(winner, self.tricks[winner])

    # The payments

    def win(self, winner: i64, tricks: i64) -> None:
        """Both losers pay. A Master who wins deals again; otherwise the seat after the Master does."""
        for loser in range(self.seats):
            if loser != winner and self.plays(loser):
                self.pay_debts(loser, winner, tricks)
        self.finish(winner)
        if winner != self.dealer:
            self.next_dealer = self.after(self.dealer)

    def pay_debts(self, loser: i64, winner: i64, tricks: i64) -> None:
        """A loser owes the winner and the dreamer. A vulnerable loser makes the payments of both losers."""
        payer = self.vulnerable if self._caller_lost(winner) else loser
        cards, tariff = self.winning[winner], self.house.tariff
        tariff.pay_winner(self.ledger, loser, payer, winner, tricks, cards)
        if self.house.has_dreamer:
            tariff.pay_dreamer(self.ledger, loser, payer, self.dreamer, self.dream(), cards)

    def _caller_lost(self, winner: i64) -> bool:
        return self.vulnerable != NONE and self.vulnerable != winner

    def dream(self) -> i64:
        """The dreamer's card."""
        return self.dealt[self.house.dream_index]

    # What the lab counts

    def review(self) -> None:
        if self.winner == NONE:
            return
        cards = self.winning[self.winner]
        if self._caller_lost(self.winner):
            self.tick(CALLER_PAID)
        if self.tricks[self.winner] == HAND:
            self.tick(TWELVE)
        if self.house.tariff.reds(cards) > 0:
            self.tick(RED_BONUS)
        if self.house.has_dreamer and cards & SAME_RANK[self.dream()] != 0:
            self.tick(DREAMER_PAID)
        for seat in range(self.seats):
            if seat != self.winner and self.tricks[seat] >= TRICKS_TO_WIN:
                self.tick(TWO_REACHED)

    # What the players are told

    def _tell_of_claim(self, cards: list[int]) -> None:
        self.tell.transfer(
            self.turn,
            cards,
            mark("{who} claimed, with {pieces}.") if cards else mark("{who} claimed."),
            source=hand_of(self.turn),
            target=won_by(self.turn),
            audience=EVERYONE,
            move=self.spell(CLAIM),
        )

    def public(self) -> dict[str, int]:
        facts = super().public()
        facts["dreamer"] = self.dreamer
        facts["vulnerable"] = self.vulnerable
        facts["face_up"] = self.face_up
        for seat in range(self.seats):
            facts[f"winning{seat}"] = self.winning[seat]
        facts["asking"] = int(self.asking)
        return facts

    def refusal(self, move: Move) -> str:
        if self.asking:
            return self.other_phase(move)
        if move.number == CLAIM and self.size == 0:
            return tr("To claim, your tricks and your old cards must together make six.")
        if move.number == PASS:
            return tr("Only the Master may pass, and only before the first lead.")
        return super().refusal(move)

    def why_no_lead(self, move: Move) -> str:
        if move.number == UNLISTED:
            return tr(
                "Lead a single, three or four cards of one rank, or a run of three or more in one suit."
            )
        if len(move.kinds) > 1:
            return tr("A Master who passed may not lead four or more cards at once.")
        old = self.house.old_cards(self.hands.held(self.turn), self.face_up)
        if bits.contains(old, move.kinds[0]):
            return tr(
                "An old card may be led alone only by a player who is vulnerable, or has nothing "
                "but old cards."
            )
        return tr("A single must come from your highest suit that has a card that is not old.")
