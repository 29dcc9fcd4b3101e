"""The compiled inner loop of `simulate`: it plays matches and keeps exact sums."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.rng import Random, derive
from woodpile.engine.state import Rules, State

#: Given a dealt pack, its dealer, its carry and its number in the block, returns the steps of a whole deal.
Players = Callable[[list[int], int, int, int], list[int]]


@final
class Tally:
    """Sums over matches. They are integers, so the order of adding up makes no difference.

    A match gives one total for each column: first the seats as they sit, then the seats from the dealer.
    """

    def __init__(self, seats: int) -> None:
        self.moves = 0
        self.matches = 0
        self.deals = 0
        self.deals_squared = 0
        self.chips: Final = [0] * (2 * seats)
        self.chips_squared: Final = [0] * (2 * seats)
        self.chips_by_deals: Final = [0] * (2 * seats)

    def add_match(self, totals: vec[i64], deals: int) -> None:
        """Counts a match, and empties `totals`."""
        self.matches += 1
        self.deals += deals
        self.deals_squared += deals * deals
        for column in range(len(self.chips)):
            total: int = totals[column]
            totals[column] = 0
            self.chips[column] = self.chips[column] + total
            self.chips_squared[column] = self.chips_squared[column] + total * total
            self.chips_by_deals[column] = self.chips_by_deals[column] + total * deals

    def add(self, other: Tally) -> None:
        self.moves += other.moves
        self.matches += other.matches
        self.deals += other.deals
        self.deals_squared += other.deals_squared
        for column in range(len(self.chips)):
            self.chips[column] += other.chips[column]
            self.chips_squared[column] += other.chips_squared[column]
            self.chips_by_deals[column] += other.chips_by_deals[column]

    def __reduce__(self) -> tuple[object, ...]:
        counts = [self.moves, self.matches, self.deals, self.deals_squared]
        return _restore, (counts, self.chips, self.chips_squared, self.chips_by_deals)


def _restore(counts: list[int], chips: list[int], squared: list[int], by_deals: list[int]) -> Tally:
    tally = Tally(len(chips) // 2)
    tally.moves, tally.matches, tally.deals, tally.deals_squared = counts
    tally.chips[:] = chips
    tally.chips_squared[:] = squared
    tally.chips_by_deals[:] = by_deals
    return tally


@final
class Runner:
    """Plays numbered blocks of deals. A block's deals depend only on the seed and its number."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self.tally: Final = Tally(rules.seats)
        self._rules: Final = rules
        self._state: Final = rules.new_state(False)
        self._dealt: Final = bits.zeros(len(rules.pieces))
        self._totals: Final = bits.zeros(2 * rules.seats)
        self._shuffles: Final = Random(derive(seed, "shuffle"))
        self._play: Final = Random(derive(seed, "play"))

    def run(self, block: i64, deals: i64, players: Players | None) -> None:
        """Plays a match of `deals` deals, at random if there are no `players`.

        If a rule ends the match early, another is played with the deals that are left.
        """
        state = self._state
        self._play.select(block, 0)
        dealer: i64 = 0
        carry: i64 = 0
        played: i64 = 0
        for number in range(deals):
            self._shuffles.select(block, number)
            self._rules.shuffle(self._shuffles, self._dealt)
            if self._rules.die_picks_dealer:
                dealer = self._shuffles.below(state.seats)
            state.begin(self._dealt, dealer, carry)
            if players is None:
                moves: int = state.play_out(self._play)
                self.tally.moves += moves
            else:
                for move in players(list(self._dealt), dealer, carry, number):
                    state.apply(move)
                    if not state.midway:
                        self.tally.moves += 1
            last = state.ends_match or number + 1 == deals
            self._count(state, last)
            dealer, carry = state.next_dealer, state.next_carry
            played += 1
            if last:
                self.tally.add_match(self._totals, played)
                dealer = carry = played = 0

    def _count(self, state: State, last: bool) -> None:
        seat = state.dealer
        for place in range(state.seats):
            chips = state.till.payoffs[seat]
            if last:
                chips += self._rules.share(state.next_carry, seat)
            self._totals[seat] += chips
            self._totals[state.seats + place] += chips
            seat = state.after(seat)
