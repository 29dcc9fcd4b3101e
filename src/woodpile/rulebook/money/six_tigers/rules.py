"""The play of Six Tigers. Its cards are all different, so any set of them is one word of bits."""

from __future__ import annotations

from itertools import combinations
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.counters import Counters
from woodpile.engine.definition import Options
from woodpile.engine.moves import UNLISTED, Move, Verb
from woodpile.engine.plays import Ladder, Play, PlayTable, singles
from woodpile.engine.state import NONE, State
from woodpile.engine.story import EVERYONE, hand_of, won_by
from woodpile.engine.trick.state import DOWN, TRICK_COUNTERS, TrickRules, TrickState
from woodpile.rulebook.common.cards import HAKKA, RANKS
from woodpile.rulebook.money.shared import plays
from woodpile.rulebook.money.six_tigers.payments import ENOUGH, SAME_RANK, Tariff
from woodpile.words import mark, tr

_ALWAYS_OLD: Final[i64] = HAKKA.mask("1c 1t LI")
_SUIT: Final = 0x1FF
#: The four 1s and `LI`.
_TIGERS: Final[i64] = SAME_RANK[0]


def _table() -> PlayTable:
    alone = mark("Nothing beats 1 Coin, 1 Ten or the Extra Ace, and they beat no single.")
    cards = [
        Play(p.kinds, "", Ladder(alone), 0) if (_ALWAYS_OLD >> p.kinds[0]) & 1 else p for p in singles(HAKKA)
    ]
    by_rank = [(rank, range(rank - 1, 4 * RANKS, RANKS)) for rank in range(1, RANKS + 1)]
    members = [
        (rank, tuple(kinds))
        for size in (3, 4)
        for rank, four in by_rank
        for kinds in combinations(four, size)
    ]
    table = PlayTable(HAKKA, cards + plays.sets(members) + plays.runs(4, ranked=True))
    table.book.add_each(DOWN)
    return table


TABLE: Final = _table()
CLAIM: Final = TABLE.book.add(Verb("claim", mark("Claim")))
CALL: Final = TABLE.book.add(Verb("call", mark("Call")))
PASS: Final = TABLE.book.add(Verb("pass", mark("Pass")))
_CARDS: Final = vec[i64]([sum([1 << kind for kind in play.kinds]) for play in TABLE.plays])
_COMBINATIONS: Final = TABLE.select(TABLE.where(lambda play: len(play.kinds) > 1))
_THREES: Final = TABLE.select(TABLE.where(lambda play: len(play.kinds) == 3))

_FIVE_TIGERS: Final = mark("{who} showed the Five Tigers.")
_PASSED: Final = mark("{who} passed.")
_CALLED: Final = mark("{who} called, and became vulnerable.")

COUNTERS: Final = Counters(after=TRICK_COUNTERS)
FIVE_TIGERS: Final = COUNTERS.add("five_tigers")
ALL_PASSED: Final = COUNTERS.add("all_passed")
CALLER_PAID: Final = COUNTERS.add("caller_paid")
TWO_REACHED: Final = COUNTERS.add("two_reached")
TWELVE: Final = COUNTERS.add("twelve")
RED_BONUS: Final = COUNTERS.add("red_bonus")
DREAMER_PAID: Final = COUNTERS.add("dreamer_paid")
ONES_HELD_OFF: Final = COUNTERS.add("ones_held_off")


def old_cards(held: i64, face_up: i64) -> i64:
    """Those of the cards `held` that are old, when these have been played face up."""
    old = _ALWAYS_OLD
    for shift in range(0, 4 * RANKS, RANKS):
        # Smearing the highest card that is still out over all those below leaves the ones above it.
        out = ~((held | face_up) >> shift) & _SUIT
        out |= out >> 1
        out |= out >> 2
        out |= out >> 4
        out |= out >> 8
        old |= (~out & _SUIT) << shift
    return old & held


@mypyc_attr(allow_interpreted_subclasses=True)
class TigersRules(TrickRules):
    def __init__(self, options: Options) -> None:
        four = options["players"] == 4
        sizes, copies = [12, 12, 1, 12] if four else [12] * 3, [1] * (4 * RANKS) + [int(four)]
        super().__init__(TABLE, sizes, range(len(TABLE.plays)), copies)
        self.must_beat = bool(options["must_beat"])
        self.led_ones: Final = plays.LedOnes(TABLE, self.beaters)
        self.tariff: Final = Tariff(str(options["tariff"]), bool(options["red_bonus"]))
        self.five_tigers: Final[i64] = int(options["five_tigers"])

    def new_state(self, told: bool) -> State:
        return TigersState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class TigersState(TrickState):
    def __init__(self, rules: TigersRules, told: bool) -> None:
        super().__init__(rules, told)
        self.house: Final = rules
        self.dreamer: i64 = NONE
        self.vulnerable: i64 = NONE
        #: Whether the Master may still pass, and whether the others are being asked to call.
        self.opening = False
        self.asking = False
        self.face_up: i64 = 0
        #: The cards with which each seat has won tricks, and the seat that last reached six.
        self.winning: Final = bits.zeros(rules.seats)
        self._reached: i64 = NONE

    def open(self) -> None:
        super().open()
        self.vulnerable = self._reached = NONE
        self.opening, self.asking = True, False
        self.face_up = 0
        for seat in range(self.seats):
            self.winning[seat] = 0
        if self.seats == 4:
            self.dreamer = self.dealer ^ 2
            self.seat_players(self.everyone() ^ (i64(1) << self.dreamer))
            for seat in range(self.seats):
                if self.hands.held(seat) & _TIGERS == _TIGERS:
                    self.tell.news(seat, _FIVE_TIGERS)
                    self.tick(FIVE_TIGERS)
                    self.winning[seat] = _TIGERS
                    self.win(seat, self.house.five_tigers)

    def offer(self) -> None:
        if self.asking:
            self.choices.add_bits(CALL, 3)
        else:
            super().offer()

    def offer_leads(self) -> None:
        seat = self.turn
        held = self.hands.held(seat)
        old = old_cards(held, self.face_up)
        self.choices.add_bits(0, self._single_leads(held & ~old, old))
        self.offer_plays(_THREES if self._is_limited() else _COMBINATIONS, 0)
        if self.tricks[seat] + bits.count(old) >= ENOUGH:
            self.choices.add(CLAIM)
        if self.opening:
            self.choices.add(PASS)

    def _is_limited(self) -> bool:
        """Whether the leader is a Master who passed."""
        return self.vulnerable != NONE and self.turn == self.dealer

    def _single_leads(self, young: i64, old: i64) -> i64:
        if young == 0:
            return old
        suit = i64(_SUIT) << (3 * RANKS)
        while young & suit == 0:
            suit >>= RANKS
        if self.turn == self.vulnerable:
            return young & suit | old
        return young & suit

    def offer_beats(self) -> None:
        led = self.best == self.lead
        self.offer_plays(self.house.led_ones.beaters if led else self.house.beaters, self.best * TABLE.words)

    def apply(self, move: i64) -> None:
        self.opening = False
        if move < CLAIM:
            if move < self.first_down:
                self.face_up |= _CARDS[move]
            super().apply(move)
        elif move == CLAIM:
            self._claim()
        elif move == CALL:
            self.say(move, _CALLED, audience=EVERYONE)
            self.vulnerable = self.turn
            self.asking = False
            self.turn = self.dealer
        else:
            self.say(move, _PASSED, audience=EVERYONE)
            self.asking = True
            self.turn = self.following[self.turn]
            if self.turn == self.dealer:
                self.tick(ALL_PASSED)
                self.finish(NONE)

    def _claim(self) -> None:
        seat = self.turn
        old = old_cards(self.hands.held(seat), self.face_up)
        if self.told:
            cards = tuple([kind for kind in range(HAKKA.size) if (old >> kind) & 1 == 1])
            text = mark("{who} claimed, with {pieces}.") if cards else mark("{who} claimed.")
            self.tell.transfer(
                seat,
                cards,
                text,
                source=hand_of(seat),
                target=won_by(seat),
                audience=EVERYONE,
                move=self.spell(CLAIM),
            )
        for kind in range(self.hands.kinds):
            if (old >> kind) & 1 == 1:
                self.hands.remove(seat, kind)
        self.tricks[seat] += bits.count(old)
        self.winning[seat] |= old
        self.win(seat, self.tricks[seat])

    def won(self) -> None:
        self.winning[self.holder] |= _CARDS[self.best]
        if self.tricks[self.holder] - self.size < ENOUGH <= self.tricks[self.holder]:
            self._reached = self.holder

    def settle(self) -> None:
        if self._reached == NONE:
            self.finish(NONE)
        else:
            self.win(self._reached, self.tricks[self._reached])

    def win(self, winner: i64, tricks: i64) -> None:
        cards, tariff = self.winning[winner], self.house.tariff
        for loser in range(self.seats):
            if loser != winner and self.plays(loser):
                payer = loser
                if self.vulnerable != NONE and self.vulnerable != winner:
                    payer = self.vulnerable
                tariff.pay_winner(self.ledger, loser, payer, winner, tricks, cards)
                tariff.pay_dreamer(self.ledger, loser, payer, self.dreamer, self.dealt[24], cards)
        self.finish(winner)
        if winner != self.dealer:
            self.next_dealer = self.after(self.dealer)

    def watch(self, move: i64) -> None:
        super().watch(move)
        answering = self.size > 1 and self.downed == 0 and self.best == self.lead
        if answering and self.house.led_ones.hinders(self.hands, self.turn, self.lead):
            self.tick(ONES_HELD_OFF)

    def review(self) -> None:
        if self.winner == NONE:
            return
        cards = self.winning[self.winner]
        if self.vulnerable != NONE and self.vulnerable != self.winner:
            self.tick(CALLER_PAID)
        if self.tricks[self.winner] == 12:
            self.tick(TWELVE)
        if self.house.tariff.reds(cards) > 0:
            self.tick(RED_BONUS)
        if self.dreamer != NONE and cards & SAME_RANK[self.dealt[24]] != 0:
            self.tick(DREAMER_PAID)
        for seat in range(self.seats):
            if seat != self.winner and self.tricks[seat] >= ENOUGH:
                self.tick(TWO_REACHED)

    def public(self) -> dict[str, int]:
        facts = {"dreamer": self.dreamer, "vulnerable": self.vulnerable, "face_up": self.face_up}
        winning = {f"winning{seat}": int(self.winning[seat]) for seat in range(self.seats)}
        return (
            super().public()
            | {name: int(n) for name, n in facts.items()}
            | winning
            | {"asking": int(self.asking)}
        )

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
        if old_cards(self.hands.held(self.turn), self.face_up) & _CARDS[move.number] != 0:
            return tr(
                "An old card may be led alone only by a player who is vulnerable, or has nothing "
                "but old cards."
            )
        return tr("A single must come from your highest suit that has a card that is not old.")

    def why_no_beat(self, move: Move) -> str:
        if self.best == self.lead and self.house.led_ones.holds_off(move.number, self.lead):
            return tr(plays.LED_ONES_RULE)
        return super().why_no_beat(move)
