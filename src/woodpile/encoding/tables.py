"""The compiled loop of `Batch`."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.encoding.rows import Rows
from woodpile.engine import bits
from woodpile.engine.observing.observer import Observer
from woodpile.engine.rng import Random
from woodpile.engine.state import CHANCE, NONE, OVER

#: A position: the dealt pack, the dealer, the carry and the steps so far.
Position = tuple[list[int], int, int, list[int]]
#: More tables than this outgrow a core's cache, and are fetched into it so many at a time.
_CACHED: Final = 512
_TOUCHED: Final = 16


def advance(observer: Observer, rng: Random, forced: bool, steps: list[int] | None) -> None:
    """Makes the moves of chance, and the `forced` ones if asked, and adds them to `steps`.

    Unless the deal is then over, its state's `choices` are up to date.
    """
    state = observer.state
    while state.turn != OVER:
        legal = state.legal()
        if state.turn == CHANCE:
            move = legal.pick(rng.below(legal.count))
        elif forced and legal.count == 1:
            move = legal.pick(0)
        else:
            return
        observer.apply(move)
        if steps is not None:
            steps.append(move)


@final
class Table:
    """One deal after another. Their luck depends only on the key, the table's `index` and their number."""

    def __init__(self, observer: Observer, key: int, index: i64) -> None:
        self.observer: Final = observer
        self.state: Final = observer.state
        self.index: Final = index
        self.rng = Random(key)
        self.begun: i64 = 0
        self.steps: Final[list[int]] = []
        self._dealt: Final = bits.zeros(len(observer.state.rules.pieces))

    def next_luck(self) -> None:
        self.rng.select(self.index, self.begun & 0xFFFFFFFF)
        self.begun += 1

    def shuffle(self) -> None:
        """Starts the deal that follows from the last."""
        state = self.state
        dealer, carry = state.next_dealer, state.next_carry
        if state.ends_match:
            dealer = carry = 0
        state.rules.shuffle(self.rng, self._dealt)
        if dealer == NONE or state.rules.die_picks_dealer:
            dealer = self.rng.below(state.seats)
        self.steps.clear()
        self.observer.begin(self._dealt, dealer, carry)

    def position(self) -> Position:
        return [int(kind) for kind in self._dealt], self.state.dealer, self.state.carry, list(self.steps)

    def resume(self, position: Position) -> None:
        dealt, dealer, carry, steps = position
        for index, kind in enumerate(dealt):
            self._dealt[index] = kind
        self.steps[:] = steps
        self.observer.begin(self._dealt, dealer, carry)
        for step in steps:
            self.observer.apply(step)

    def replay(self, observer: Observer) -> None:
        """Brings another observer of the game to this table's position."""
        observer.begin(self._dealt, self.state.dealer, self.state.carry)
        for step in self.steps:
            observer.apply(step)


@final
class Tables:
    """Tables that each wait for a move. They take the `starts` in turn, if there are any."""

    def __init__(
        self, tables: list[Table], rows: Rows, seats: int, starts: list[Position], skip_forced: bool
    ) -> None:
        self.tables: Final = tables
        self.rows: Final = rows
        self.turns: Final = bits.zeros(len(tables))
        self.done: Final = bits.zeros(len(tables))
        self.rewards: Final = bits.zeros(len(tables) * seats)
        self._seats: Final[i64] = seats
        self._starts: Final = starts
        self._skip_forced: Final = skip_forced
        #: This is stored only so that the compiler keeps the reading.
        self._touched: i64 = 0

    def start(self, table: Table) -> None:
        """Deals until a seat has a move to make."""
        while table.state.turn == OVER:
            if self._starts:
                table.resume(self._starts[(table.begun * len(self.tables) + table.index) % len(self._starts)])
                table.next_luck()
            else:
                table.next_luck()
                table.shuffle()
            advance(table.observer, table.rng, self._skip_forced, table.steps)

    def show(self) -> None:
        self.rows.clear()
        for table in self.tables:
            table.state.legal()
            self.rows.add(table.observer)
            self.turns[table.index] = table.state.turn

    def first_illegal(self, actions: vec[i64]) -> i64:
        """The first table at which its action is not legal, or `NONE`."""
        masks, width = self.rows.masks, self.rows.mask_width
        for index in range(i64(len(actions))):
            action = actions[index]
            if not 0 <= action < 32 * width or masks[index * width + (action >> 5)] >> (action & 31) & 1 == 0:
                return index
        return NONE

    def step(self, actions: vec[i64]) -> None:
        """Makes a legal move at each table."""
        self.rows.clear()
        for table in self.tables:
            index, state = table.index, table.state
            if index & (_TOUCHED - 1) == 0 and len(self.tables) > _CACHED:
                self._touch(index)
            table.observer.apply(actions[index])
            table.steps.append(actions[index])
            advance(table.observer, table.rng, self._skip_forced, table.steps)
            over = i64(state.turn == OVER)
            if over != 0 or self.done[index] != 0:
                self.done[index] = over
                for seat in range(state.seats):
                    self.rewards[index * self._seats + seat] = over * state.ledger.payoffs[seat]
                self.start(table)
            self.rows.add(table.observer)
            self.turns[index] = state.turn

    def _touch(self, first: i64) -> None:
        """Reads from the next few tables. With no branch to guess, the processor fetches them all at once."""
        total: i64 = 0
        for index in range(first, min(first + _TOUCHED, i64(len(self.tables)))):
            table = self.tables[index]
            total += table.observer.touch()
            if len(table.steps) > 0:
                total += i64(table.steps[-1])
        self._touched = total
