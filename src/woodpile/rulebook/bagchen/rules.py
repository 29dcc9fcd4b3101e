"""The tricks and payments of Bagchen. What comes before the first lead is in `opening_rules`.

A "passport" is six tricks. A "charity" is a lead of one tile, face down. A "jump" is an unbroken series of
leads with points, which multiplies the final payments if it lasts to the end of the deal.
"""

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
from woodpile.rulebook.bagchen.plays import DICE, EARTH, HAND, PACK, SEATS, SINGLE, SKY, TABLE
from woodpile.words import mark, markn, tr

#: The tricks that earn a passport, and with which a loser neither pays nor is paid.
PASSPORT: Final = 6
#: What winning all the tricks multiplies the final payments by.
SWEEP_FACTOR: Final = 2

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
#: By the suit that a charity names.
_CHARITIES: Final = {
    "": mark("{who} led {pieces} face down, as a charity."),
    "sky": mark("{who} led {pieces} face down, as a charity for sky."),
    "earth": mark("{who} led {pieces} face down, as a charity for earth."),
}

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


def partner_of(seat: i64) -> i64:
    """The seat opposite."""
    return (seat + SEATS // 2) % SEATS


@mypyc_attr(allow_interpreted_subclasses=True)
class BagchenRules(TrickRules):
    """Bagchen under one set of options."""

    def __init__(self, options: Options) -> None:
        super().__init__(TABLE, sizes=[HAND] * SEATS)
        self.partners: Final = bool(options["partners"])
        self.jump_factor: Final[i64] = int(options["jump_factor"])
        self.passport_leads: Final = bool(options["passport_leads"])
        self.charity: Final = bool(options["charity"])
        self.openings: Final = bool(options["openings"])

    def new_state(self, told: bool) -> State:
        return BagchenState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class BagchenState(OpeningState):
    """A deal of Bagchen: the common trick, with points, charities and passports."""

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

    def has_passport(self, seat: i64) -> bool:
        return self.tricks[seat] >= PASSPORT

    def start_trick(self, leader: i64) -> None:
        super().start_trick(leader)
        self.singles = 0
        self.bound = self.house.passport_leads and self.has_passport(leader)
        if self.bound and not self.passport.work_out(leader, self.throw):
            self.show_hand(leader)

    def show_hand(self, leader: i64) -> None:
        """A leader whose passport allows no lead shows the hand, and leads a single tile.

        If the hand has both suits, the dice first name the suit.
        """
        self.show(leader)
        self.tick(HAND_SHOWN)
        if self.told:
            self.tell_of_showing(leader, self.hands.pieces(leader), _SHOWED)
        self.singles = self.hands.held(leader)
        if self.singles & SKY != 0 and self.singles & EARTH != 0:
            self.turn = CHANCE

    def hand_is_shown(self) -> bool:
        """Whether the leader has shown the hand, and has yet to lead."""
        return self.size == 0 and self.singles != 0

    def charity_is_best(self) -> bool:
        """Whether the trick was led with a charity, which nobody has beaten."""
        return self.best == NONE

    def lead_has_points(self) -> bool:
        """Nothing beats such a lead."""
        return self.lead != NONE and self.throw.worth[self.lead] > 0

    # What is legal

    def offer(self) -> None:
        if self.phase != PLAYING:
            self.offer_opening()
        elif self.turn == CHANCE:
            self.offer_dice(plays.ANY_TILE)
        else:
            super().offer()

    def offer_leads(self) -> None:
        if self.hand_is_shown():
            self.choices.add_bits(SINGLE, self.singles)
            return
        self.offer_plays(self.passport.leads if self.bound else self.throw.leads, start=0)
        if self.house.charity and not self.has_passport(self.turn):
            self.offer_charities()

    def offer_charities(self) -> None:
        """Any tile may be led as a charity, naming no suit or either one."""
        held = self.hands.held(self.turn)
        self.choices.add_bits(plays.CHARITY, held)
        self.choices.add_bits(plays.CHARITY_FOR_SKY, held)
        self.choices.add_bits(plays.CHARITY_FOR_EARTH, held)

    def offer_beats(self) -> None:
        if self.charity_is_best():
            self.choices.add_bits(SINGLE, self.hands.held(self.turn) & self.singles)
        elif not self.lead_has_points():
            self.offer_plays(self.throw.beaters, start=self.best * TABLE.words)

    # What the moves do

    def apply(self, move: i64) -> None:
        if self.phase != PLAYING:
            self.apply_opening(move)
        elif plays.is_dice(move):
            self.say(move, _SUIT_NAMED, audience=EVERYONE)
            self.singles &= plays.suit_of(move - DICE)
            self.turn = self.leader
        elif plays.is_charity(move):
            self.lead_charity(move)
        else:
            if TABLE.is_play(move):
                if self.size == 0:
                    self.count_points(self.throw.worth[move])
                self.passport.see_play(move)
            super().apply(move)

    def lead_charity(self, move: i64) -> None:
        """A charity has no points. Any tile of the suit that it names beats it, but for a point tile."""
        seat = self.leader
        self.count_points(0)
        if self.told:
            led = self.spell(move)
            self.tell.play(seat, led, _CHARITIES[led.suffix], audience=seat)
        self.hands.remove(seat, plays.charity_tile(move))
        self.singles = plays.charity_suit(move) & ~self.throw.points
        self.lead_otherwise(size=1)

    def won(self) -> None:
        tricks = self.tricks[self.holder]
        if tricks - self.size < PASSPORT <= tricks and self.left > 0:
            self.tell.news(self.holder, _EARNED)
            self.tick(PASSPORT_EARNED)
        if self.charity_is_best():
            self.tick(CHARITY_WON)

    # Payments

    def count_points(self, points: i64) -> None:
        """A lead with points adds them to the jump. A lead with none breaks it off."""
        if points > 0:
            self.jump += points
            self.tick(POINTS_LED)
        elif self.jump > 0:
            self.break_jump()

    def break_jump(self) -> None:
        """For each point led, every other player who has no passport pays the leader 1.

        Paying only now changes nothing: no lead with points can be beaten, so all of them were the same
        leader's, and nobody else has gained a passport since.
        """
        for seat in range(self.seats):
            if seat != self.leader and not self.has_passport(seat):
                self.ledger.charge(self.jump, _POINTS, n=self.jump)
                self.pay(seat, self.leader)
        self.tell.news(self.leader, _COLLECTED)
        self.tick(JUMP_BROKEN)
        self.jump = 0

    def settle(self) -> None:
        """The last trick wins the deal. All sixteen also end the match."""
        winner = self.holder
        self.ends_match = self.tricks[winner] == HAND
        for seat in range(self.seats):
            if seat != winner:
                self.charge_loser(seat)
                self.pay(seat, winner)
        self.finish(winner)

    def charge_loser(self, seat: i64) -> None:
        """A loser owes six minus their own tricks, which a jump multiplies, and a sweep doubles."""
        short = PASSPORT - self.tricks[seat]
        reason = _SHORT if short > 0 else _LEVEL if short == 0 else _AHEAD
        self.ledger.charge(short, reason, n=abs(short))
        if self.jump > 0:
            self.ledger.times(self.house.jump_factor * self.jump, _JUMP, n=self.jump)
        if self.ends_match:
            self.ledger.times(SWEEP_FACTOR, _SWEEP)

    def pay(self, payer: i64, payee: i64) -> None:
        """Pays what has been charged. With partners, each gets the sum of the pair's two results.

        So nothing passes within a pair, and what passes between the pairs passes between the partners too.
        """
        if not self.house.partners:
            self.ledger.pay(payer, payee)
        elif payee != partner_of(payer):
            self.ledger.pay(payer, payee)
            if self.ledger.amount != 0:
                self.ledger.charge(self.ledger.amount, _PARTNER)
                self.ledger.pay(partner_of(payer), partner_of(payee))

    # For the lab and the sampler

    def _is_bound_lead(self, move: i64) -> bool:
        """Whether a move is a lead that a passport limits."""
        return self.phase == PLAYING and self.bound and self.size == 0 and TABLE.is_play(move)

    def watch(self, move: i64) -> None:
        if self._is_bound_lead(move):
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
        """A passport allows a lead once nothing can beat it, or once there is no other."""
        if move != NONE and self._is_bound_lead(move):
            return min(self.passport.threats(move, self.throw), self.legal().count)
        return super().distance_from_legal(seat, move)

    # Telling

    def public(self) -> dict[str, int]:
        return super().public() | {
            "phase": int(self.phase),
            "point": int(self.point),
            "jump": int(self.jump),
            "sought_with": int(self.sought_with),
            "shown": int(self.hand_is_shown()),
        }

    def refusal(self, move: Move) -> str:
        if self.phase != PLAYING:
            return self.why_not_in_opening(move)
        if self.turn == CHANCE:
            return self.other_phase(move)
        if move.verb != plays.CHARITY_VERB.word or self.size > 0:
            return super().refusal(move)
        if not self.house.charity:
            return tr("Charity is off in these house rules.")
        if self.has_passport(self.turn):
            return tr("A player with a passport may not lead a charity.")
        return self.hands.lacks(self.turn, move) or tr("A charity is one tile.")

    def _point_tiles_in(self, move: Move) -> int:
        return len([kind for kind in move.kinds if self.throw.is_point(kind)])

    def why_no_lead(self, move: Move) -> str:
        if 0 < self._point_tiles_in(move) < len(move.kinds):
            return tr("A point tile never joins a play with a tile that is not one.")
        if move.number != UNLISTED and not bits.has(self.throw.leads, 0, move.number):
            return tr("More than one mother and son are no combination, unless they are point tiles.")
        if move.number == UNLISTED:
            return tr(
                "{tiles} are no combination. The chart shows those that there are.",
                tiles=PACK.spell(move.kinds),
            )
        if self.hand_is_shown():
            return tr("Having shown your hand, you must lead a single tile, of the suit that the dice named.")
        return tr(
            "With a passport you may lead only points, what nothing can beat, mixed ministers, or a set of "
            "sky above the people; or leave yourself only points. With no chief you may also lead any "
            "special or set of sky, and with no other lead a set of earth."
        )

    def why_no_beat(self, move: Move) -> str:
        if self._point_tiles_in(move):
            return tr("A point tile beats nothing.")
        if self.charity_is_best():
            return tr("This charity falls only to a tile of the suit that was named.")
        if self.lead_has_points():
            return tr("Nothing beats a lead with points.")
        return super().why_no_beat(move)
