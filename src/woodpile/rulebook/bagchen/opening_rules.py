"""Bagchen before its first lead: the dice, the redeal, the four chiefs, and the seeking of mother and son."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.counters import Counters
from woodpile.engine.moves import Move
from woodpile.engine.state import CHANCE, NONE
from woodpile.engine.story import EVERYONE, hand_of
from woodpile.engine.trick.state import TRICK_COUNTERS, TrickRules, TrickState
from woodpile.rulebook.bagchen import plays
from woodpile.rulebook.bagchen.plays import CHIEF, DICE, MOTHER, SON, THROWS, TWIN
from woodpile.words import mark, tr

#: What the deal waits for.
PLAYING: Final = 0
NAMING: Final = 1
REDEALING: Final = 2
SEEKING: Final = 3
ANSWERING: Final = 4
TOSSING: Final = 5
GIVING: Final = 6

_NAMED: Final = mark("The dice made {pieces} the point.")
_PASSED: Final = mark("{who} passed.")
_KEPT: Final = mark("{who} kept a hand with no high tile.")
_REDEALT: Final = mark("{who} showed a hand with no high tile.")
_CHIEFS: Final = mark("{who} showed all four Chiefs.")
_SOUGHT: Final = mark("{who} showed {pieces}, seeking its partner.")
_ACCEPTED: Final = mark("{who} accepted, showing {pieces}.")
_TOSSED: Final = mark("{who} won the toss, and took {pieces}.")
_GAVE: Final = mark("{who} gave {pieces} in return, as the dice said.")

OPENING_COUNTERS: Final = Counters(after=TRICK_COUNTERS)
FOUR_CHIEFS: Final = OPENING_COUNTERS.add("four_chiefs")


@mypyc_attr(allow_interpreted_subclasses=True)
class OpeningState(TrickState):
    """Plays the openings, and then starts the first trick."""

    def __init__(self, rules: TrickRules, told: bool, openings: bool) -> None:
        super().__init__(rules, told)
        self._openings: Final = openings
        self.phase: i64 = NAMING
        #: The tile that the first dice named, and what follows from it.
        self.point: i64 = NONE
        self.throw = THROWS[0]
        #: The seat whose turn it is to seek, the tile that it showed, and the two sides of the toss.
        self._seeker: i64 = 0
        self.sought_with: i64 = 0
        self._taker: i64 = 0
        self._giver: i64 = 0

    def open(self) -> None:
        self.phase = NAMING
        super().open()
        self.point = NONE
        self.turn = CHANCE

    def offer_dice(self, kinds: i64) -> None:
        self.choices.add_bits(DICE, kinds)
        self.choices.add_bits(DICE, kinds & plays.UNEVEN)

    def offer_opening(self) -> None:
        if self.phase == NAMING:
            self.offer_dice(plays.SKY | plays.EARTH)
        elif self.phase == REDEALING:
            self.choices.add_bits(plays.REDEAL, 3)
        elif self.phase == TOSSING:
            self.choices.add(plays.TOSS + min(self._seeker, self._giver))
            self.choices.add(plays.TOSS + max(self._seeker, self._giver))
        elif self.phase == GIVING:
            self.offer_dice(self._givable())
        else:
            held = self.hands.held(self.turn)
            if self.phase == SEEKING:
                self.choices.add_bits(plays.SEEK_WITH_MOTHER, (held >> MOTHER) & 1 | ((held >> SON) & 1) << 1)
            elif (held >> (MOTHER + SON - self.sought_with)) & 1 == 1:
                self.choices.add(plays.ACCEPT)
            self.choices.add(plays.PASS)

    def _givable(self) -> i64:
        one: i64 = 1
        named: i64 = 0
        held = self.hands.held(self._taker) & ~(self.throw.points | plays.MOTHER_AND_SON)
        while held != 0:
            kind = bits.lowest(held)
            held &= held - 1
            named |= one << kind | one << TWIN[kind]
        return named

    def apply_opening(self, move: i64) -> None:
        seat = self.turn
        if self.phase == NAMING:
            self.say(move, _NAMED, audience=EVERYONE)
            self.point = move - DICE
            self.throw = THROWS[self.point]
            if self._openings:
                self._ask_to_redeal(0)
            else:
                self._begin_play()
        elif move == plays.REDEAL:
            self.say(move, _REDEALT, audience=EVERYONE)
            self.finish(NONE)
            self.next_dealer = self.dealer
        elif move == plays.KEEP:
            self.say(move, _KEPT, audience=EVERYONE)
            self._ask_to_redeal((seat - self.dealer) % 4 + 1)
        elif move == plays.PASS:
            self.say(move, _PASSED, audience=EVERYONE)
            self.turn = self.after(seat)
            if self.phase == SEEKING or self.turn == self._seeker:
                self._next_seeker()
        else:
            self._exchange(move)

    def _ask_to_redeal(self, first: i64) -> None:
        for place in range(first, 4):
            seat = (self.dealer + place) % 4
            if self.hands.held(seat) & self.throw.high == 0:
                self.show(seat)
                self.phase, self.turn = REDEALING, seat
                return
        for seat in range(self.seats):
            if self.hands.count(seat, CHIEF) == 4 and self.point != CHIEF:
                self.show(4 + seat)
                self.tick(FOUR_CHIEFS)
                self.tell_of_tiles(seat, _CHIEFS, (int(CHIEF),) * 4, seat, seat, NONE)
        if self.throw.points == plays.MOTHER_AND_SON:
            self._begin_play()
        else:
            self.phase = SEEKING
            self.turn = self._seeker = self.dealer

    def _next_seeker(self) -> None:
        self.phase = SEEKING
        self.turn = self._seeker = self.after(self._seeker)
        if self._seeker == self.dealer:
            self._begin_play()

    def _begin_play(self) -> None:
        self.phase = PLAYING
        self.start_trick(self.dealer)

    def _exchange(self, move: i64) -> None:
        seat = self.turn
        if self.phase == SEEKING:
            self.sought_with = MOTHER if move == plays.SEEK_WITH_MOTHER else SON
            self._tell_of_tile(seat, _SOUGHT, self.sought_with, seat, seat, move)
            self.phase, self.turn = ANSWERING, self.after(seat)
        elif self.phase == ANSWERING:
            self._tell_of_tile(seat, _ACCEPTED, MOTHER + SON - self.sought_with, seat, seat, move)
            self._giver = seat
            self.phase, self.turn = TOSSING, CHANCE
        elif self.phase == TOSSING:
            self._taker = move - plays.TOSS
            tile = MOTHER + SON - self.sought_with
            if self._taker != self._seeker:
                self._giver, tile = self._seeker, self.sought_with
            self._pass_tile(_TOSSED, tile, self._giver, self._taker, move)
            self.phase = GIVING
        else:
            tile = move - DICE
            if self.hands.count(self._taker, tile) == 0:
                tile = TWIN[tile]
            self.show(tile)
            self._pass_tile(_GAVE, tile, self._taker, self._giver, move)
            self._next_seeker()

    def _pass_tile(self, text: str, tile: i64, source: i64, target: i64, move: i64) -> None:
        self._tell_of_tile(self._taker, text, tile, source, target, move)
        self.hands.remove(source, tile)
        self.hands.add(target, tile)

    def _tell_of_tile(self, seat: i64, text: str, tile: i64, source: i64, target: i64, move: i64) -> None:
        if self.told:
            self.tell_of_tiles(seat, text, (int(tile),), source, target, move)

    def tell_of_tiles(
        self, seat: i64, text: str, tiles: tuple[int, ...], source: i64, target: i64, move: i64
    ) -> None:
        """Tells of tiles that go openly from hand to hand, or are only shown. `move` may be `NONE`."""
        if self.told:
            spelled = None if move == NONE else self.spell(move)
            self.tell.transfer(
                seat,
                tiles,
                text,
                source=hand_of(source),
                target=hand_of(target),
                audience=EVERYONE,
                move=spelled,
            )

    def distance_from_legal(self, seat: i64, move: i64) -> i64:
        """Nearly all hands have a high tile, so the way to one that is asked to redeal needs showing."""
        high: i64 = 0
        if move == NONE and seat >= 0 and self.left == 16:
            for kind in range(self.hands.kinds):
                high += self.hands.count(seat, kind) * ((self.throw.high >> kind) & 1)
        return high

    def why_not_in_opening(self, move: Move) -> str:
        if self.phase == SEEKING and move.verb == plays.SEEK_VERB.word:
            return self.hands.lacks(self.turn, move) or tr(
                "Only a mother or a son can be shown to seek the other."
            )
        if self.phase == ANSWERING and move.number == plays.ACCEPT:
            return tr(
                "To accept, you must hold {piece}.", piece=plays.PACK.name(MOTHER + SON - self.sought_with)
            )
        if self.phase == GIVING and move.verb == "dice":
            return tr("These dice must name a tile that can be given, and no mother, son or point tile.")
        if self.phase == TOSSING and move.verb == "toss":
            return tr("The toss is between the seeker and the player who accepted.")
        return self.other_phase(move)
