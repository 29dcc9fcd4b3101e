"""The lab's compiled inner loop: it plays matches, and keeps exact sums."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.rng import Random, derive
from woodpile.engine.state import NONE, OVER, Rules, State

#: Given a dealt pack, its dealer, its carry and its number in the block, returns the steps of a whole deal.
Players = Callable[[list[int], int, int, int], list[int]]

#: The first columns of a block's row of totals.
MATCHES: Final = 0
MOVES: Final = 1
DRAWS: Final = 2
STAKES: Final = 3
_FIRST_TOPIC: Final = 4
#: Then each topic has two: the deals in which it came up, and how many times. See `topic_column`.
DEALS: Final = 0
TIMES: Final = 1
#: Then each seat has four. They come last, so that the rows of tables of different sizes begin alike.
CHIPS: Final = 0
WINS: Final = 1
CHIPS_FROM_DEALER: Final = 2
WINS_FROM_DEALER: Final = 3

#: The squares of 2**32 totals below this add up within a machine word.
_SMALL: Final = 1 << 15


def topic_column(topic: i64) -> i64:
    return _FIRST_TOPIC + 2 * topic


def seat_column(topics: i64, seat: i64) -> i64:
    return topic_column(topics) + 4 * seat


@final
class Tally:
    """For each column, the sums over rows of its total, of its square, and of its product with the deals."""

    def __init__(self, columns: int) -> None:
        self.rows = 0
        self.deals = 0
        self.deals_squared = 0
        self._columns: Final[i64] = columns
        self._small: Final = bits.zeros(3 * columns)
        self._large: Final = [0] * (3 * columns)
        self._difference: Final = bits.zeros(columns)

    def add(self, row: vec[i64], deals: i64) -> None:
        count: int = deals
        self.rows += 1
        self.deals += count
        self.deals_squared += count * count
        for column in range(self._columns):
            total, place = row[column], 3 * column
            if total == 0:
                continue
            if -_SMALL < total < _SMALL:
                self._small[place] += total
                self._small[place + 1] += total * total
                self._small[place + 2] += total * deals
            else:
                large: int = total
                self._large[place] = self._large[place] + large
                self._large[place + 1] = self._large[place + 1] + large * large
                self._large[place + 2] = self._large[place + 2] + large * count

    def add_difference(self, row: vec[i64], base: vec[i64], deals: i64) -> None:
        for column in range(self._columns):
            self._difference[column] = row[column] - base[column]
        self.add(self._difference, deals)

    def sums(self) -> list[int]:
        """The three sums of each column, in a row."""
        sums: list[int] = []
        for place in range(len(self._large)):
            small: int = self._small[place]
            sums.append(small + self._large[place])
        return sums


@final
class Runner:
    """Plays numbered blocks of deals. A block's deals depend only on the seed and its number.

    Each topic is read from one of the state's `counters`, or with −1 is counted by `topics_of_moves`, which
    has a topic or −1 for each move. If `paired`, a deal's random play does not depend on the deals before.
    """

    def __init__(
        self, rules: Rules, seed: int, counters: list[int], topics_of_moves: list[int], paired: bool
    ) -> None:
        #: The totals of the block that was last played.
        self.row: Final = bits.zeros(seat_column(len(counters), rules.seats))
        self._rules: Final = rules
        self._state: Final = rules.new_state(False)
        self._dealt: Final = bits.zeros(len(rules.pieces))
        self._counters: Final = vec[i64](counters)
        self._topics_of_moves: Final = vec[i64](topics_of_moves)
        #: How often each topic's moves were made in this deal.
        self._made: Final = bits.zeros(len(counters))
        self._paired: Final = paired
        self._shuffles: Final = Random(derive(seed, "shuffle"))
        self._play: Final = Random(derive(seed, "play"))

    def run(self, block: i64, deals: i64, players: Players | None) -> None:
        """Plays a match of `deals` deals, at random if there are no `players`.

        If a rule ends the match early, another is played with the deals that are left.
        """
        state = self._state
        for column in range(len(self.row)):
            self.row[column] = 0
        dealer: i64 = 0
        carry: i64 = 0
        for number in range(deals):
            if number == 0 or self._paired:
                self._play.select(block, number)
            self._shuffles.select(block, number)
            self._rules.shuffle(self._shuffles, self._dealt)
            if dealer == NONE or self._rules.die_picks_dealer:
                dealer = self._shuffles.below(state.seats)
            state.begin(self._dealt, dealer, carry)
            if players is None:
                self._play_out(state)
            else:
                for move in players(list(self._dealt), dealer, carry, number):
                    state.legal()
                    self.row[MOVES] += self._step(state, move)
            last = state.ends_match or number + 1 == deals
            self._count_topics(state)
            self._count_seats(state, last)
            dealer, carry = state.next_dealer, state.next_carry
            if last:
                self.row[MATCHES] += 1
                dealer = carry = 0

    def _play_out(self, state: State) -> None:
        moves: i64 = 0
        while state.turn != OVER:
            moves += self._step(state, state.random_move(self._play))
        self.row[MOVES] += moves

    def _step(self, state: State, move: i64) -> i64:
        """Makes a step, and returns 1 if that ends a move."""
        topic = self._topics_of_moves[move]
        if topic >= 0:
            self._made[topic] += 1
        state.watch(move)
        state.apply(move)
        if state.midway:
            return 0
        return 1

    def _count_topics(self, state: State) -> None:
        state.review()
        ticks = state.ticks
        for topic in range(len(self._counters)):
            counter, times = self._counters[topic], self._made[topic]
            if counter >= 0:
                times = ticks[counter]
                ticks[counter] = 0
            if times > 0:
                self._made[topic] = 0
                self.row[topic_column(topic) + DEALS] += 1
                self.row[topic_column(topic) + TIMES] += times

    def _count_seats(self, state: State, last: bool) -> None:
        topics: i64 = len(self._counters)
        winners, seat = state.winning_seats(), state.dealer
        if winners == 0:
            self.row[DRAWS] += 1
        for place in range(state.seats):
            chips, won = state.ledger.payoffs[seat], (winners >> seat) & 1
            if chips > 0:
                self.row[STAKES] += chips
            if last:
                chips += self._rules.share(state.next_carry, seat)
            self.row[seat_column(topics, seat) + CHIPS] += chips
            self.row[seat_column(topics, seat) + WINS] += won
            self.row[seat_column(topics, place) + CHIPS_FROM_DEALER] += chips
            self.row[seat_column(topics, place) + WINS_FROM_DEALER] += won
            seat = state.after(seat)
