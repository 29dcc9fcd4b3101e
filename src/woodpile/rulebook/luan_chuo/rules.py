"""The play of Luan Chuo."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.counters import Counters
from woodpile.engine.definition import Options
from woodpile.engine.ledger import Reason
from woodpile.engine.moves import UNLISTED, Move
from woodpile.engine.plays import PLAY
from woodpile.engine.state import NONE, Rules, State
from woodpile.engine.story import EVERYONE, STOCK, hand_of, played_by, won_by
from woodpile.rulebook.luan_chuo.plays import (
    CONTINUE,
    DECLARE,
    FIRST_MIXED,
    HARD,
    LEADS,
    LOW,
    PASS,
    TABLE,
    TAKE,
)
from woodpile.words import mark, markn, tr, trn

#: The place of beaten cards.
ASIDE: Final = "aside"

#: What the deal waits for.
PLAYING: Final = 0
TALON: Final = 1
DECLARING: Final = 2

_CARDS: Final = Reason(*markn("for one card won", "for {n} cards won"))
_SETS: Final = Reason(mark("for the threes and fours that won rounds"))
_PASSED: Final = mark("{who} passed.")
_DECLARED: Final = mark("{who} declared.")
_CONTINUED: Final = mark("{who} could have declared, but played on.")
_RAN_OUT: Final = mark("{who} had no cards left, and so declared.")

COUNTERS: Final = Counters()
HAD_TO_BEAT: Final = COUNTERS.add("had_to_beat")
LOW_LEAD: Final = COUNTERS.add("low_lead")
RAN_OUT: Final = COUNTERS.add("ran_out")
LEAD_PASSED: Final = COUNTERS.add("lead_passed")
MULTIPLIED: Final = COUNTERS.add("multiplied")


@mypyc_attr(allow_interpreted_subclasses=True)
class LuanRules(Rules):
    def __init__(self, options: Options) -> None:
        super().__init__(TABLE, [27 if options["talon"] else 28] * 3)
        self.has_tricks = True
        self.talon: Final = bool(options["talon"])
        self.must_beat: Final = bool(options["must_beat"])
        self.multipliers: Final = bool(options["multipliers"])
        self.target: Final[i64] = int(options["target"])

    def new_state(self, told: bool) -> State:
        return LuanState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class LuanState(State):
    def __init__(self, rules: LuanRules, told: bool) -> None:
        super().__init__(rules, told)
        self.house: Final = rules
        self.phase: i64 = PLAYING
        #: The best play of the round, `NONE` before its lead, and its seat.
        self.best: i64 = NONE
        self.holder: i64 = 0
        #: Each seat's cards won, and what multiplies its winnings.
        self.cards: Final = bits.zeros(3)
        self.factor: Final = bits.zeros(3)

    def open(self) -> None:
        self.best = NONE
        for seat in range(self.seats):
            self.cards[seat] = 0
            self.factor[seat] = 1
        self.phase = TALON
        if not self.house.talon:
            self._lay_out_hard_cards()

    def _lay_out_hard_cards(self) -> None:
        for step in range(self.seats):
            seat = (self.dealer + step) % 3
            if self.told and self.hands.held(seat) & HARD != 0:
                hard = tuple([kind for kind in self.hands.pieces(seat) if (HARD >> kind) & 1 == 1])
                text = mark("{who} laid out hard cards: {n}.")
                self.tell.transfer(
                    seat,
                    hard,
                    text,
                    source=hand_of(seat),
                    target=won_by(seat),
                    audience=EVERYONE,
                    n=len(hard),
                    kind="fetch",
                )
            while self.hands.held(seat) & HARD != 0:
                self.hands.remove(seat, bits.lowest(self.hands.held(seat) & HARD))
                self.cards[seat] += 1
            self.show(self.cards[seat])
        self.phase, self.turn = PLAYING, self.dealer

    def offer(self) -> None:
        if self.phase == TALON:
            self.choices.add_bits(PASS, 3)
        elif self.phase == DECLARING:
            self.choices.add_bits(DECLARE, 3)
        elif self.best == NONE:
            self.offer_plays(LEADS, 0)
            if self.choices.count == 0:
                self.choices.add_bits(0, self.hands.held(self.turn) & LOW)
        else:
            self.offer_plays(TABLE.beaters, self.best * TABLE.words)
            if self.choices.count == 0 or not self.house.must_beat:
                self.choices.add(PASS)

    def apply(self, move: i64) -> None:
        if move < PASS:
            self._play(move)
            self._go_round()
        elif move == TAKE:
            self._take_talon()
        elif move == DECLARE:
            self.say(move, _DECLARED, audience=EVERYONE)
            self.declare()
        elif move == CONTINUE:
            self.say(move, _CONTINUED, audience=EVERYONE)
            self.phase = PLAYING
        else:
            self.say(move, _PASSED, audience=EVERYONE)
            if self.phase == PLAYING:
                self._go_round()
            else:
                self.turn = self.after(self.turn)
                if self.turn == self.dealer:
                    self._lay_out_hard_cards()

    def _take_talon(self) -> None:
        seat, talon = self.turn, self.dealt[81:]
        for kind in talon:
            self.hands.add(seat, kind)
        if self.told:
            cards, text = tuple([int(kind) for kind in talon]), mark("{who} took the talon: {pieces}.")
            self.tell.draw(
                seat, cards, text, source=STOCK, target=hand_of(seat), audience=seat, move=self.spell(TAKE)
            )
        self._lay_out_hard_cards()

    def _play(self, move: i64) -> None:
        seat = self.turn
        if self.told:
            played, leads = self.spell(move), self.best == NONE
            kind, text = (
                ("lead", mark("{who} led {pieces}."))
                if leads
                else ("beat", mark("{who} beat it with {pieces}."))
            )
            if not leads:
                self.tell.gather(seat, "", sources=(played_by(self.holder),), target=ASIDE, kind="clear")
            self.tell.play(seat, played, text, audience=EVERYONE, kind=kind)
        for index in range(TABLE.starts[move], TABLE.starts[move + 1]):
            self.hands.remove(seat, TABLE.pieces[index])
        self.best, self.holder = move, seat

    def _go_round(self) -> None:
        self.turn = self.after(self.turn)
        while self.turn != self.holder and self.hands.held(self.turn) == 0:
            self.turn = self.after(self.turn)
        if self.turn == self.holder:
            self.close_round()

    def close_round(self) -> None:
        seat, size = self.holder, TABLE.size(self.best)
        self.cards[seat] += size
        if self.house.multipliers and self.best < FIRST_MIXED and size >= 3:
            self.factor[seat] += size - 2
        self.best = NONE
        if self.told:
            text = mark("{who} won the round.")
            self.tell.gather(seat, text, sources=(played_by(seat),), target=won_by(seat))
        if self.cards[seat] >= self.house.target:
            self.phase = DECLARING
            if self.hands.held(seat) == 0:
                self.tell.news(seat, _RAN_OUT)
                self.tick(RAN_OUT)
                self.declare()
            return
        while self.hands.held(self.turn) == 0:
            self.turn = self.after(self.turn)
            if self.turn == seat:
                self.finish(NONE)
                self.next_dealer = self.dealer
                return
        if self.turn != seat:
            self.tick(LEAD_PASSED)

    def worth(self, seat: i64) -> i64:
        """What each would pay a seat that declared now, before its factor."""
        return self.cards[seat] - self.house.target + 1

    def declare(self) -> None:
        winner = self.holder
        for seat in range(self.seats):
            if seat != winner:
                self.ledger.charge(self.worth(winner), _CARDS, self.cards[winner])
                self.ledger.times(self.factor[winner], _SETS)
                self.ledger.pay(seat, winner)
        self.finish(winner)

    def watch(self, move: i64) -> None:
        if move >= PASS:
            return
        if self.best == NONE:
            if not bits.has(LEADS, 0, move):
                self.tick(LOW_LEAD)
        elif self.house.must_beat:
            self.tick(HAD_TO_BEAT)

    def review(self) -> None:
        if self.winner != NONE and self.factor[self.winner] > 1:
            self.tick(MULTIPLIED)

    def public(self) -> dict[str, int]:
        size = 0 if self.best == NONE else int(TABLE.size(self.best))
        facts = {"phase": int(self.phase), "size": size, "holder": int(self.holder)}
        for seat in range(self.seats):
            facts[f"cards{seat}"] = self.cards[seat]
            facts[f"factor{seat}"] = self.factor[seat]
            facts[f"worth{seat}"] = self.worth(seat) * self.factor[seat]
        return facts

    def refusal(self, move: Move) -> str:
        if self.phase == PLAYING and move.number == DECLARE:
            return tr(
                "You may declare only right after winning a round, with at least {n} cards won.",
                n=self.house.target,
            )
        if self.phase == PLAYING and move.number == PASS:
            return (
                tr("A leader never passes.")
                if self.best == NONE
                else tr("A player who can beat the best play must.")
            )
        if self.phase != PLAYING or move.verb != PLAY.word:
            return super().refusal(move)
        return self.hands.lacks(self.turn, move) or self._why_no_play(move)

    def _why_no_play(self, move: Move) -> str:
        if self.best != NONE and len(move.kinds) != TABLE.size(self.best):
            return trn(
                "A single falls only to a single.",
                "It takes exactly {n} cards to beat {n}.",
                TABLE.size(self.best),
            )
        if self.best != NONE:
            return TABLE.why_no_beat(move, self.best)
        if move.number == UNLISTED:
            return tr(
                "Lead up to four identical cards, or cards of one family with at least one civil and one not."
            )
        return tr("A low civil card may be led alone only if you have no other lead.")
