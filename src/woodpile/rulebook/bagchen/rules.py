"""The tricks and payments of Bagchen."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.counters import Counters
from woodpile.engine.definition import Options
from woodpile.engine.ledger import Reason
from woodpile.engine.moves import UNLISTED, Move
from woodpile.engine.state import CHANCE, NONE, State
from woodpile.engine.story import EVERYONE
from woodpile.engine.trick.state import TrickRules
from woodpile.rulebook.bagchen import plays
from woodpile.rulebook.bagchen.opening_rules import OPENING_COUNTERS, PLAYING, OpeningState
from woodpile.rulebook.bagchen.passport_rules import Passport
from woodpile.rulebook.bagchen.plays import CHARITY, DICE, EARTH, PACK, SKY, TABLE
from woodpile.words import mark, markn, tr

HAND: Final = 16
#: The tricks that earn a passport, and with which a loser neither pays nor is paid.
PASSPORT: Final = 6

_POINTS: Final = Reason(*markn("for a point led", "for {n} points led"))
_SHORT: Final = Reason(*markn("for being one trick short of six", "for being {n} tricks short of six"))
_LEVEL: Final = Reason(mark("for taking exactly six tricks"))
_AHEAD: Final = Reason(*markn("for the loser’s one trick over six", "for the loser’s {n} tricks over six"))
_JUMP: Final = Reason(*markn("for a jump of one point", "for a jump of {n} points"))
_SWEEP: Final = Reason(mark("for all sixteen tricks"))
_PARTNER: Final = Reason(mark("as their partners do"))
_COLLECTED: Final = mark("{who} broke off the jump, and collected for its points.")
_EARNED: Final = mark("{who} earned a passport.")
_SHOWED: Final = mark("{who} had no lead that a passport allows, and showed the hand.")
_SUIT_NAMED: Final = mark("The dice named {pieces}, so its suit must be led.")
_CHARITIES: Final = [
    mark("{who} led {pieces} face down, as a charity."),
    mark("{who} led {pieces} face down, as a charity for sky."),
    mark("{who} led {pieces} face down, as a charity for earth."),
]

COUNTERS: Final = Counters(after=OPENING_COUNTERS)
POINTS_LED: Final = COUNTERS.add("points_led")
JUMP_BROKEN: Final = COUNTERS.add("jump_broken")
JUMP_WON: Final = COUNTERS.add("jump_won")
PASSPORT_EARNED: Final = COUNTERS.add("passport_earned")
BOUND_LEAD: Final = COUNTERS.add("bound_lead")
HAND_SHOWN: Final = COUNTERS.add("hand_shown")
CHARITY_WON: Final = COUNTERS.add("charity_won")
SWEEP: Final = COUNTERS.add("sweep")
LOSER_PAID: Final = COUNTERS.add("loser_paid")


@mypyc_attr(allow_interpreted_subclasses=True)
class BagchenRules(TrickRules):
    def __init__(self, options: Options) -> None:
        super().__init__(TABLE, [HAND] * 4, range(len(TABLE.plays)))
        self.partners: Final = bool(options["partners"])
        self.jump_factor: Final[i64] = int(options["jump_factor"])
        self.passport_leads: Final = bool(options["passport_leads"])
        self.charity: Final = bool(options["charity"])
        self.openings: Final = bool(options["openings"])

    def new_state(self, told: bool) -> State:
        return BagchenState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class BagchenState(OpeningState):
    def __init__(self, rules: BagchenRules, told: bool) -> None:
        super().__init__(rules, told, rules.openings)
        self.house: Final = rules
        self.passport: Final = Passport(self.hands)
        #: Whether the leader is held to `passport.leads`.
        self.bound = False
        #: As bits: the singles that a leader who showed the hand may lead, or those that beat a charity.
        self.singles: i64 = 0
        #: The points of the unbroken series of leads up to now. They are paid only if it breaks.
        self.jump: i64 = 0

    def open(self) -> None:
        super().open()
        self.passport.clear()
        self.jump = 0

    def start_trick(self, leader: i64) -> None:
        super().start_trick(leader)
        self.singles = 0
        self.bound = self.house.passport_leads and self.tricks[leader] >= PASSPORT
        if self.bound and not self.passport.work_out(leader, self.throw):
            self.show(leader)
            self.tick(HAND_SHOWN)
            if self.told:
                self.tell_of_tiles(leader, _SHOWED, self.hands.pieces(leader), leader, leader, NONE)
            self.singles = self.hands.held(leader)
            if self.singles & SKY != 0 and self.singles & EARTH != 0:
                self.turn = CHANCE

    def offer(self) -> None:
        if self.phase != PLAYING:
            self.offer_opening()
        elif self.turn == CHANCE:
            self.offer_dice(SKY | EARTH)
        else:
            super().offer()

    def offer_leads(self) -> None:
        if self.singles != 0:
            self.choices.add_bits(0, self.singles)
            return
        self.offer_plays(self.passport.leads if self.bound else self.throw.leads, 0)
        if self.house.charity and self.tricks[self.turn] < PASSPORT:
            for lot in range(3):
                self.choices.add_bits(CHARITY + lot * self.hands.kinds, self.hands.held(self.turn))

    def offer_beats(self) -> None:
        if self.best == NONE:
            self.choices.add_bits(0, self.hands.held(self.turn) & self.singles)
        elif self.lead == NONE or self.throw.worth[self.lead] == 0:
            words = TABLE.words
            for word in range(words):
                beaters = TABLE.beaters[self.best * words + word] & self.throw.plain[word]
                self.choices.add_bits(
                    word * bits.WORD, beaters & self.hands.possible[self.turn * words + word]
                )

    def apply(self, move: i64) -> None:
        if self.phase != PLAYING:
            self.apply_opening(move)
        elif move >= DICE:
            self.say(move, _SUIT_NAMED, audience=EVERYONE)
            self.singles &= SKY if (SKY >> (move - DICE)) & 1 == 1 else EARTH
            self.turn = self.leader
        elif move >= CHARITY:
            self.count_points(0)
            self._lead_charity(move)
        else:
            if move < self.first_down:
                if self.size == 0:
                    self.count_points(self.throw.worth[move])
                for index in range(TABLE.starts[move], TABLE.starts[move + 1]):
                    self.passport.face_up[TABLE.pieces[index]] += 1
            super().apply(move)

    def _lead_charity(self, move: i64) -> None:
        seat = self.leader
        lot = (move - CHARITY) // self.hands.kinds
        if self.told:
            led = self.spell(move)
            self.tell.play(seat, led, _CHARITIES[lot], audience=seat)
        self.hands.remove(seat, move - CHARITY - lot * self.hands.kinds)
        self.singles = (SKY | EARTH if lot == 0 else SKY if lot == 1 else EARTH) & ~self.throw.points
        self.lead_otherwise(1)

    def count_points(self, points: i64) -> None:
        """Nothing beats a lead with points, so a series has one leader, and nobody else gains a passport."""
        if points > 0:
            self.jump += points
            self.tick(POINTS_LED)
        elif self.jump > 0:
            for seat in range(self.seats):
                if seat != self.leader and self.tricks[seat] < PASSPORT:
                    self.ledger.charge(self.jump, _POINTS, self.jump)
                    self._pay(seat, self.leader)
            self.tell.news(self.leader, _COLLECTED)
            self.tick(JUMP_BROKEN)
            self.jump = 0

    def won(self) -> None:
        if self.tricks[self.holder] - self.size < PASSPORT <= self.tricks[self.holder] and self.left > 0:
            self.tell.news(self.holder, _EARNED)
            self.tick(PASSPORT_EARNED)
        if self.best == NONE:
            self.tick(CHARITY_WON)

    def settle(self) -> None:
        winner = self.holder
        self.ends_match = self.tricks[winner] == HAND
        for seat in range(self.seats):
            if seat != winner:
                short = PASSPORT - self.tricks[seat]
                self.ledger.charge(
                    short, _SHORT if short > 0 else _LEVEL if short == 0 else _AHEAD, abs(short)
                )
                if self.jump > 0:
                    self.ledger.times(self.house.jump_factor * self.jump, _JUMP, self.jump)
                if self.ends_match:
                    self.ledger.times(2, _SWEEP)
                self._pay(seat, winner)
        self.finish(winner)

    def _pay(self, payer: i64, payee: i64) -> None:
        """Each partner has the sum of the pair's results: so nothing passes within a pair, and
        twice between.
        """
        if not self.house.partners:
            self.ledger.pay(payer, payee)
        elif payer % 2 != payee % 2:
            self.ledger.pay(payer, payee)
            if self.ledger.amount != 0:
                self.ledger.charge(self.ledger.amount, _PARTNER)
                self.ledger.pay(payer ^ 2, payee ^ 2)

    def watch(self, move: i64) -> None:
        if self.phase == PLAYING and self.bound and self.size == 0 and move < self.first_down:
            self.tick(BOUND_LEAD)

    def review(self) -> None:
        if self.jump > 0:
            self.tick(JUMP_WON)
        if self.ends_match:
            self.tick(SWEEP)
        for seat in range(self.seats):
            if seat != self.winner and self.tricks[seat] > PASSPORT:
                self.tick(LOSER_PAID)

    def distance_from_legal(self, seat: i64, move: i64) -> i64:
        if self.phase == PLAYING and self.bound and self.size == 0 and 0 <= move < self.first_down:
            return min(self.passport.threats(move, self.throw), self.legal().count)
        return super().distance_from_legal(seat, move)

    def public(self) -> dict[str, int]:
        facts = {"phase": self.phase, "point": self.point, "jump": self.jump, "sought_with": self.sought_with}
        shown = self.size == 0 and self.singles != 0
        return super().public() | {name: int(n) for name, n in facts.items()} | {"shown": int(shown)}

    def refusal(self, move: Move) -> str:
        if self.phase != PLAYING:
            return self.why_not_in_opening(move)
        if self.turn == CHANCE:
            return self.other_phase(move)
        if move.verb != plays.CHARITY_VERB.word or self.size > 0:
            return super().refusal(move)
        if not self.house.charity:
            return tr("Charity is off in these house rules.")
        if self.tricks[self.turn] >= PASSPORT:
            return tr("A player with a passport may not lead a charity.")
        return self.hands.lacks(self.turn, move) or tr("A charity is one tile.")

    def _points_in(self, move: Move) -> int:
        return len([kind for kind in move.kinds if (self.throw.points >> kind) & 1 == 1])

    def why_no_lead(self, move: Move) -> str:
        if 0 < self._points_in(move) < len(move.kinds):
            return tr("A point tile never joins a play with a tile that is not one.")
        if move.number != UNLISTED and not bits.has(self.throw.leads, 0, move.number):
            return tr("More than one mother and son are no combination, unless they are point tiles.")
        if move.number == UNLISTED:
            return tr(
                "{tiles} are no combination. The chart shows those that there are.",
                tiles=PACK.spell(move.kinds),
            )
        if self.singles != 0:
            return tr("Having shown your hand, you must lead a single tile, of the suit that the dice named.")
        return tr(
            "With a passport you may lead only points, what nothing can beat, mixed ministers, or a "
            "set of sky "
            "above the people; or leave yourself only points. With no chief you may also lead any special "
            "or set of sky, and with no other lead a set of earth."
        )

    def why_no_beat(self, move: Move) -> str:
        if self._points_in(move):
            return tr("A point tile beats nothing.")
        if self.best == NONE:
            return tr("This charity falls only to a tile of the suit that was named.")
        if self.lead != NONE and self.throw.worth[self.lead] > 0:
            return tr("Nothing beats a lead with points.")
        return super().why_no_beat(move)
