"""The play of the Kanhu family."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from woodpile.engine.counters import Counters
from woodpile.engine.definition import Options
from woodpile.engine.ledger import Reason
from woodpile.engine.moves import UNLISTED, Move
from woodpile.engine.plays import Play
from woodpile.engine.state import State
from woodpile.engine.trick.state import TRICK_COUNTERS, TrickRules, TrickState
from woodpile.errors import OptionError
from woodpile.rulebook.common.payments import LAST_TRICK, MOST_TRICKS
from woodpile.rulebook.money.kanhu import plays as kanhu_plays
from woodpile.rulebook.money.kanhu.plays import HONOURS, SPECIALS
from woodpile.rulebook.money.shared import plays
from woodpile.words import mark, markn, tr

_SUIT_CARDS: Final = 0x7FFFFFF
#: The specials are the four plays after the 30 singles.
_FIRST_SPECIAL: Final = 30

_SPECIAL: Final = Reason(mark("for a trick won by a special"))
_SHORTFALL: Final = Reason(*markn("for being one trick behind", "for being {n} tricks behind"))
_COLLECTED: Final = mark("{who} collected for the special.")

COUNTERS: Final = Counters(after=TRICK_COUNTERS)
HONOUR_LED: Final = COUNTERS.add("honour_led")
HONOUR_WON: Final = COUNTERS.add("honour_won")
SPECIAL_PAID: Final = COUNTERS.add("special_paid")
ONES_HELD_OFF: Final = COUNTERS.add("ones_held_off")


def _bar(play: Play, options: Options) -> str:
    """The rule by which the options forbid a play, not yet translated; empty if they allow it."""
    size = len(play.kinds)
    if options["one_or_three"] and size != 1 and size != 3:
        return mark("In these house rules every play is of one card or three.")
    if play.ladder is SPECIALS and not options["specials"]:
        return mark("Specials are off in these house rules.")
    if plays.is_set(play) and options["sets"] == "plain" and size > 3:
        return mark("In these house rules a set is three cards, one of each suit.")
    if plays.is_set(play) and options["sets"] == "long" and play.rank == 0:
        return mark("In these house rules honours only join a set of 1s.")
    return ""


@mypyc_attr(allow_interpreted_subclasses=True)
class KanhuRules(TrickRules):
    """`copies` is how many packs of 30 are used. With `rotates`, the deal always passes to the next seat."""

    def __init__(self, options: Options, copies: int, rotates: bool) -> None:
        seats, hand = int(options["players"]), int(options["hand"])
        if seats * hand > 30 * copies:
            raise OptionError(
                tr(
                    "{players} hands of {hand} need more than the {pack} cards of this pack. Set "
                    "hand to {most} or less.",
                    players=seats,
                    hand=hand,
                    pack=30 * copies,
                    most=30 * copies // seats,
                )
            )
        table = kanhu_plays.table(copies, options["singles"] == "ranked", options["runs"] == "ranked")
        super().__init__(table, [hand] * seats, table.where(lambda play: not _bar(play, options)))
        self.must_beat = bool(options["must_beat"])
        self.options: Final = options
        self.led_ones: Final = plays.LedOnes(table, self.beaters)
        self.special_pay: Final[i64] = int(options["special_pay"])
        self.scoring: Final = str(options["scoring"])
        self.rotates: Final = rotates

    def new_state(self, told: bool) -> State:
        return KanhuState(self, told)


@mypyc_attr(allow_interpreted_subclasses=True)
class KanhuState(TrickState):
    def __init__(self, rules: KanhuRules, told: bool) -> None:
        super().__init__(rules, told)
        self.house: Final = rules

    def uncovered(self) -> bool:
        """Whether an honour was led, and nobody has yet played a suit card on it."""
        return HONOURS <= self.best < _FIRST_SPECIAL

    def must_beat(self) -> bool:
        return self.house.must_beat or self.uncovered()

    def offer_beats(self) -> None:
        if self.size > 1:
            led = self.best == self.lead
            self.offer_plays(
                self.house.led_ones.beaters if led else self.house.beaters, self.best * self.table.words
            )
        elif self.uncovered():
            self.choices.add_bits(0, self.hands.held(self.turn) & _SUIT_CARDS)
        else:
            # Singles are all in the first word, and the largest pack has over twenty.
            self.choices.add_bits(
                0, self.hands.held(self.turn) & self.house.beaters[self.best * self.table.words]
            )

    def beat_text(self) -> str:
        return mark("{who} covered it with {pieces}.") if self.uncovered() else super().beat_text()

    def won(self) -> None:
        if _FIRST_SPECIAL <= self.best < _FIRST_SPECIAL + 4 and self.house.special_pay > 0:
            self.ledger.collect(self.holder, self.everyone(), self.house.special_pay, _SPECIAL)
            self.tell.news(self.holder, _COLLECTED)
            self.tick(SPECIAL_PAID)
        elif self.uncovered():
            self.tick(HONOUR_WON)

    def settle(self) -> None:
        scoring = self.house.scoring
        winner = self.holder if scoring == "last-trick" else self.most_tricks()
        if scoring == "shortfall":
            for seat in range(self.seats):
                behind = self.tricks[winner] - self.tricks[seat]
                self.ledger.collect(winner, i64(1) << seat, behind, _SHORTFALL, behind)
        else:
            self.ledger.collect(
                winner, self.everyone(), 1, LAST_TRICK if scoring == "last-trick" else MOST_TRICKS
            )
        self.finish(winner)
        if self.house.rotates:
            self.next_dealer = self.after(self.dealer)

    def watch(self, move: i64) -> None:
        super().watch(move)
        if self.size == 0 and HONOURS <= move < _FIRST_SPECIAL:
            self.tick(HONOUR_LED)
        answering = self.size > 1 and self.downed == 0 and self.best == self.lead
        if answering and self.house.led_ones.hinders(self.hands, self.turn, self.lead):
            self.tick(ONES_HELD_OFF)

    def review(self) -> None:
        if self.house.scoring != "last-trick":
            self.review_tie()

    def why_no_down(self) -> str:
        return tr(self.table.plays[self.best].ladder.rule) if self.uncovered() else super().why_no_down()

    def why_no_lead(self, move: Move) -> str:
        if move.number == UNLISTED:
            if len(move.kinds) > kanhu_plays.LONGEST_SET and self.rules.copies[0] == 4:
                return tr("No play has more than nine cards.")
            return tr(
                "These cards are no combination. A set needs one rank in all three suits, and a run three "
                "cards in a row of one suit; the chart shows all that these house rules allow."
            )
        return tr(_bar(self.table.plays[move.number], self.house.options))

    def why_no_beat(self, move: Move) -> str:
        if move.number != UNLISTED and _bar(self.table.plays[move.number], self.house.options):
            return self.why_no_lead(move)
        if self.table.plays[self.best].ladder is SPECIALS:
            return tr(SPECIALS.rule)
        if HONOURS <= move.number < _FIRST_SPECIAL:
            return tr("A single honour beats nothing.")
        if self.best == self.lead and self.house.led_ones.holds_off(move.number, self.lead):
            return tr(plays.LED_ONES_RULE)
        return super().why_no_beat(move)
