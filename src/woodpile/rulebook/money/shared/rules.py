"""The rule that all the games for money cards share: a set of 1s that was led falls to no set but 9s."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from woodpile.engine import bits
from woodpile.engine.counters import Counters
from woodpile.engine.moves import UNLISTED, Move
from woodpile.engine.plays import Play, PlayTable
from woodpile.engine.trick.state import TRICK_COUNTERS, TrickRules, TrickState
from woodpile.rulebook.money.shared.plays import NINES, is_set, is_set_of_ones
from woodpile.words import tr

#: A game for money cards adds its own counters after these.
MONEY_COUNTERS: Final = Counters(after=TRICK_COUNTERS)
ONES_HELD_OFF: Final = MONEY_COUNTERS.add("ones_held_off")


@mypyc_attr(allow_interpreted_subclasses=True)
class MoneyRules(TrickRules):
    """Rules for a game of tricks with the sets and runs of money cards."""

    def __init__(
        self,
        table: PlayTable,
        sizes: Sequence[int],
        plays: Sequence[int] | None = None,
        copies: Sequence[int] | None = None,
    ) -> None:
        super().__init__(table, sizes, plays, copies)
        #: Like `beaters`, for a play that was led.
        self.beaters_of_lead: Final = _without(
            table,
            self.beaters,
            table.where(self.is_held_off_by_led_ones),
            against=table.where(is_set_of_ones),
        )

    def is_held_off_by_led_ones(self, play: Play) -> bool:
        """A set of 1s that was led falls to no set but 9s."""
        return is_set(play) and play.rank != NINES


@mypyc_attr(allow_interpreted_subclasses=True)
class MoneyState(TrickState):
    """A deal of tricks, with the exception for 1s that were led."""

    def __init__(self, rules: MoneyRules, told: bool) -> None:
        super().__init__(rules, told)
        self.money_rules: Final = rules

    def offer_beats(self) -> None:
        rules = self.money_rules
        beaters = rules.beaters_of_lead if self.best == self.lead else rules.beaters
        self.offer_plays(beaters, self.best * self.table.words)

    def watch(self, move: i64) -> None:
        super().watch(move)
        answers_led_combination = self.size > 1 and self.downed == 0 and self.best == self.lead
        if answers_led_combination and _holds_held_off_play(self):
            self.tick(ONES_HELD_OFF)

    def why_no_beat(self, move: Move) -> str:
        if move.number != UNLISTED and self.best == self.lead and _is_held_off(self, move.number):
            return tr("A set of 1s that was led falls to no set but 9s.")
        return super().why_no_beat(move)


def _without(table: PlayTable, beaters: vec[i64], barred: list[int], against: list[int]) -> vec[i64]:
    """A copy of `beaters` in which the `barred` plays beat none of the plays `against`."""
    fewer, unwanted = vec[i64](list(beaters)), table.select(barred)
    for play in against:
        for word in range(table.words):
            fewer[play * table.words + word] &= ~unwanted[word]
    return fewer


def _is_held_off(state: MoneyState, play: i64) -> bool:
    """Whether only the exception for led 1s keeps a play from beating the lead."""
    rules, row = state.money_rules, state.lead * state.table.words
    return bits.has(rules.beaters, row, play) and not bits.has(rules.beaters_of_lead, row, play)


def _holds_held_off_play(state: MoneyState) -> bool:
    """Whether the seat to move holds any play of which `_is_held_off` is true."""
    rules, words = state.money_rules, state.table.words
    row = state.lead * words
    for word in range(words):
        held_off = rules.beaters[row + word] & ~rules.beaters_of_lead[row + word]
        if held_off & state.hands.possible[state.turn * words + word] != 0:
            return True
    return False
