"""Bagchen before its first lead: the dice, the redeal, the four chiefs, and the seeking of mother and son."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.counters import Counters
from woodpile.engine.moves import Move
from woodpile.engine.pack import Kinds
from woodpile.engine.state import CHANCE, NONE
from woodpile.engine.story import EVERYONE, hand_of
from woodpile.engine.trick.state import TRICK_COUNTERS, TrickRules, TrickState
from woodpile.rulebook.bagchen import plays
from woodpile.rulebook.bagchen.plays import CHIEF, DICE, HAND, MOTHER, SEATS, SKY_COPIES, SON, THROWS, TWIN
from woodpile.words import mark, tr

#: The phases of a deal, by what it waits for.
PLAYING: Final = 0  # a move in a trick
NAMING: Final = 1  # the dice that name the point tiles
REDEALING: Final = 2  # a player with no high tile, to redeal or keep
SEEKING: Final = 3  # a player, to show a mother or a son, or pass
ANSWERING: Final = 4  # another, to accept by showing the other tile, or pass
TOSSING: Final = 5  # the toss for which of those two gets both tiles
GIVING: Final = 6  # the dice that name the tile to give in return
PHASES: Final = GIVING + 1

_NAMED: Final = mark("The dice made {pieces} the point.")
_PASSED: Final = mark("{who} passed.")
_ASKED: Final = mark("{who} had no high tile, and could ask for a new deal.")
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
    """A deal up to its first lead. Without `openings`, that follows straight after the dice."""

    def __init__(self, rules: TrickRules, told: bool, openings: bool) -> None:
        super().__init__(rules, told)
        self._openings: Final = openings
        self.phase: i64 = NAMING
        #: The tile that the first dice named, and what follows from it.
        self.point: i64 = NONE
        self.throw = THROWS[0]
        #: The seat whose turn it is to seek, the tile that it showed, and the seat that accepted.
        self._seeker: i64 = 0
        self.sought_with: i64 = 0
        self._accepter: i64 = 0
        #: Which of those two seats won the toss, and which lost it.
        self._toss_winner: i64 = 0
        self._toss_loser: i64 = 0

    def open(self) -> None:
        self.phase = NAMING
        super().open()
        self.point = NONE
        self.turn = CHANCE

    def holds(self, seat: i64, kind: i64) -> bool:
        return self.hands.count(seat, kind) > 0

    def wanted(self) -> i64:
        """The tile that the seeker asks for."""
        return plays.other_of_pair(self.sought_with)

    # What is legal

    def offer_opening(self) -> None:
        if self.phase == NAMING:
            self.offer_dice(plays.ANY_TILE)
        elif self.phase == REDEALING:
            self.choices.add(plays.REDEAL)
            self.choices.add(plays.KEEP)
        elif self.phase == SEEKING:
            if self.holds(self.turn, MOTHER):
                self.choices.add(plays.SEEK_WITH_MOTHER)
            if self.holds(self.turn, SON):
                self.choices.add(plays.SEEK_WITH_SON)
            self.choices.add(plays.PASS)
        elif self.phase == ANSWERING:
            if self.holds(self.turn, self.wanted()):
                self.choices.add(plays.ACCEPT)
            self.choices.add(plays.PASS)
        elif self.phase == TOSSING:
            self.choices.add(plays.TOSS + min(self._seeker, self._accepter))
            self.choices.add(plays.TOSS + max(self._seeker, self._accepter))
        else:
            self.offer_dice(self.givable(self._toss_winner))

    def offer_dice(self, kinds: i64) -> None:
        """Offers the throws that name these kinds, each once for every way in which two dice can fall so."""
        self.choices.add_bits(DICE, kinds)
        self.choices.add_bits(DICE, kinds & plays.UNEVEN)

    def givable(self, seat: i64) -> i64:
        """The kinds that the dice may name for a seat to give in return, as bits.

        It must hold that tile or the other of its rank of earth, and gives no mother, son or point tile.
        """
        held = self.hands.held(seat) & ~(self.throw.points | plays.MOTHER_AND_SON)
        named = held
        while held != 0:
            kind = bits.lowest(held)
            held &= ~bits.only(kind)
            named |= bits.only(TWIN[kind])
        return named

    def may_redeal(self, seat: i64) -> bool:
        """A player who holds no high tile may have the tiles dealt again."""
        return self.hands.held(seat) & self.throw.high == 0

    def shows_chiefs(self, seat: i64) -> bool:
        """A player with all four Chiefs shows them, unless they are point tiles."""
        return self.hands.count(seat, CHIEF) == SKY_COPIES and self.point != CHIEF

    # What the moves do

    def apply_opening(self, move: i64) -> None:
        if self.phase == NAMING:
            self.say(move, _NAMED, audience=EVERYONE)
            self._name_point(move - DICE)
        elif move == plays.REDEAL:
            self.say(move, _REDEALT, audience=EVERYONE)
            self.finish(NONE)
            self.next_dealer = self.dealer
        elif move == plays.KEEP:
            self.say(move, _KEPT, audience=EVERYONE)
            self._ask_to_redeal(first_place=(self.turn - self.dealer) % SEATS + 1)
        elif move == plays.PASS:
            self.say(move, _PASSED, audience=EVERYONE)
            self.turn = self.after(self.turn)
            if self.phase == SEEKING or self.turn == self._seeker:
                self._next_seeker()
        elif self.phase == SEEKING:
            self._seek(move)
        elif self.phase == ANSWERING:
            self._accept(move)
        elif self.phase == TOSSING:
            self._toss(move)
        else:
            self._give_in_return(move)

    def _name_point(self, tile: i64) -> None:
        self.point = tile
        self.throw = THROWS[tile]
        if self._openings:
            self._ask_to_redeal(first_place=0)
        else:
            self._begin_play()

    def _ask_to_redeal(self, first_place: i64) -> None:
        """Asks the next player who may redeal, from so many places after the dealer; or else goes on."""
        for place in range(first_place, SEATS):
            seat = (self.dealer + place) % SEATS
            if self.may_redeal(seat):
                self.show(seat)
                self.tell.news(seat, _ASKED)
                self.phase, self.turn = REDEALING, seat
                return
        self._show_chiefs()
        if self.throw.points == plays.MOTHER_AND_SON:
            self._begin_play()
        else:
            self.phase = SEEKING
            self.turn = self._seeker = self.dealer

    def _show_chiefs(self) -> None:
        for seat in range(self.seats):
            if self.shows_chiefs(seat):
                # A seat's own number already stands for its having no high tile.
                self.show(SEATS + seat)
                self.tick(FOUR_CHIEFS)
                self.tell_of_showing(seat, (int(CHIEF),) * SKY_COPIES, _CHIEFS)

    def _seek(self, move: i64) -> None:
        seat = self.turn
        self.sought_with = MOTHER if move == plays.SEEK_WITH_MOTHER else SON
        if self.told:
            self.tell_of_showing(seat, (int(self.sought_with),), _SOUGHT, self.spell(move))
        self.phase, self.turn = ANSWERING, self.after(seat)

    def _accept(self, move: i64) -> None:
        self._accepter = self.turn
        if self.told:
            self.tell_of_showing(self._accepter, (int(self.wanted()),), _ACCEPTED, self.spell(move))
        self.phase, self.turn = TOSSING, CHANCE

    def _toss(self, move: i64) -> None:
        """The winner of the toss takes the tile that the loser showed."""
        self._toss_winner = move - plays.TOSS
        if self._toss_winner == self._seeker:
            self._toss_loser, tile = self._accepter, self.wanted()
        else:
            self._toss_loser, tile = self._seeker, self.sought_with
        self._hand_over(tile, move, _TOSSED, giver=self._toss_loser, taker=self._toss_winner)
        self.phase = GIVING

    def _give_in_return(self, move: i64) -> None:
        """The winner of the toss gives the tile that the dice name; lacking it, the other of its rank."""
        tile = move - DICE
        if not self.holds(self._toss_winner, tile):
            tile = TWIN[tile]
        self.show(tile)
        self._hand_over(tile, move, _GAVE, giver=self._toss_winner, taker=self._toss_loser)
        self._next_seeker()

    def _hand_over(self, tile: i64, move: i64, text: str, *, giver: i64, taker: i64) -> None:
        """Passes a tile in the open. In `text`, `{who}` is the winner of the toss."""
        if self.told:
            who, tiles, spelled = self._toss_winner, [int(tile)], self.spell(move)
            source, target = hand_of(giver), hand_of(taker)
            self.tell.transfer(
                who, tiles, text, source=source, target=target, audience=EVERYONE, move=spelled
            )
        self.hands.remove(giver, tile)
        self.hands.add(taker, tile)

    def _next_seeker(self) -> None:
        """Each player, from the dealer on, has one turn to seek."""
        self.phase = SEEKING
        self.turn = self._seeker = self.after(self._seeker)
        if self._seeker == self.dealer:
            self._begin_play()

    def _begin_play(self) -> None:
        self.phase = PLAYING
        self.start_trick(self.dealer)

    def distance_from_legal(self, seat: i64, move: i64) -> i64:
        """Few hands may redeal. When a seat was seen to be asked, the sampler rids it of high tiles."""
        high_tiles: i64 = 0
        if move == NONE and seat >= 0 and self.left == HAND:
            for kind in range(self.hands.kinds):
                if bits.contains(self.throw.high, kind):
                    high_tiles += self.hands.count(seat, kind)
        return high_tiles

    # Telling

    def tell_of_showing(self, seat: int, tiles: Kinds, text: str, move: Move | None = None) -> None:
        """Tells that a seat shows some tiles to everyone, and keeps them."""
        if self.told:
            hand = hand_of(seat)
            self.tell.transfer(seat, tiles, text, source=hand, target=hand, audience=EVERYONE, move=move)

    def why_not_in_opening(self, move: Move) -> str:
        if self.phase == SEEKING and move.verb == plays.SEEK_VERB.word:
            return self.hands.lacks(self.turn, move) or tr(
                "Only a mother or a son can be shown to seek the other."
            )
        if self.phase == ANSWERING and move.number == plays.ACCEPT:
            return tr("To accept, you must hold {piece}.", piece=plays.PACK.name(self.wanted()))
        if self.phase == GIVING and move.verb == "dice":
            return tr("These dice must name a tile that can be given, and no mother, son or point tile.")
        if self.phase == TOSSING and move.verb == "toss":
            return tr("The toss is between the seeker and the player who accepted.")
        return self.other_phase(move)
