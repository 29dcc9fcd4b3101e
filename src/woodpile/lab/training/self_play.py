"""The compiled loop of training: the network plays deals, and tries other moves beside its best one."""

from __future__ import annotations

from math import exp
from typing import Final, final

from mypy_extensions import i64

from woodpile.bots.evaluator import Evaluator, highest, uniform
from woodpile.bots.trials import play_on
from woodpile.encoding.tables import Table, advance
from woodpile.engine import bits
from woodpile.engine.observing.observer import Observer
from woodpile.engine.rng import Random
from woodpile.engine.state import NONE, OVER

#: The moves that are tried in a position: the best, up to three close rivals, and perhaps any other.
TRIED: Final = 5
#: How often any other move is tried, however bad it looks, and a position with no choice is recorded.
_CURIOSITY: Final = 0.05
#: How often the deal goes on with one of the other moves that were tried.
_STRAYING: Final = 0.3
#: A move is a rival as often as its odds against the best one, to this power.
_SPREAD: Final = 0.7


@final
class Tried:
    """Room for `most` positions: their observations, the `moves` tried or `NONE`, and what each won."""

    def __init__(self, most: int, width: int) -> None:
        self.most: Final[i64] = most
        self.count: i64 = 0
        self.words: Final = bits.zeros(most * width)
        self.moves: Final = bits.zeros(most * TRIED)
        self.chips: Final = [0.0] * (most * TRIED)


@final
class SelfPlay:
    """One table. `spare` is a second observer of its game, for the playouts."""

    def __init__(self, table: Table, spare: Observer) -> None:
        self._table: Final = table
        self._spare: Final = spare
        self._players: list[Evaluator] = []
        #: The payoffs of the playout that the table has followed so far, which need not be made again, and
        #: its luck.
        self._line: list[int] | None = None
        self._luck: Final = Random(0)
        self._stream: i64 = 0
        self.deals: i64 = 0
        self.choices: i64 = 0
        #: The sums, over the deals, of the mean squared payoff and of the payoff of the seat that learns.
        self.squares = 0.0
        self.won = 0.0

    def play(self, learner: Evaluator, rival: Evaluator | None, moves: i64, found: Tried) -> None:
        """Makes so many of the learner's choices. With a `rival`, the learner has one seat of each deal."""
        table, state = self._table, self._table.state
        self._seat(learner, rival)
        while moves > 0:
            if state.turn == OVER:
                table.next_luck()
                table.shuffle()
                self._seat(learner, rival)
            else:
                learns = self._players[state.turn] is learner
                moves -= i64(learns and state.choices.count > 1)
                move = self._next_move(learner, learns, found)
                table.observer.apply(move)
                table.steps.append(move)
            steps = len(table.steps)
            advance(table.observer, table.rng, False, table.steps)
            if len(table.steps) > steps:  # chance has moved
                self._line = None
            if state.turn == OVER:
                self._count_deal()

    def _seat(self, learner: Evaluator, rival: Evaluator | None) -> None:
        seats = self._table.state.seats
        self._players = [rival or learner] * seats
        self._players[self._table.begun % seats] = learner
        self._line = None

    def _count_deal(self) -> None:
        state = self._table.state
        self.deals += 1
        self.won += float(state.ledger.payoffs[self._table.begun % state.seats])
        for seat in range(state.seats):
            self.squares += float(state.ledger.payoffs[seat]) ** 2 / float(state.seats)

    def _next_move(self, learner: Evaluator, learns: bool, found: Tried) -> i64:
        table, state = self._table, self._table.state
        player = self._players[state.turn]
        if state.choices.count == 1:
            # There is nothing to choose, but a review shows what such a position is worth.
            if learns and uniform(table.rng) < _CURIOSITY:
                player.look(table.observer)
                self._try(learner, [state.choices.pick(0)], found)
            return state.choices.pick(0)
        self.choices += 1
        player.look(table.observer)
        if not learns:
            return player.best()
        moves = self._candidates(learner)
        return moves[0] if len(moves) == 1 else self._try(learner, moves, found)

    def _candidates(self, learner: Evaluator) -> list[int]:
        """The best move, and then its rivals."""
        rng, scores = self._table.rng, learner.scores()
        best, count = highest(scores), learner.count
        moves = [int(learner.moves[best])]
        start = rng.below(count)
        for step in range(count):
            index = (start + step) % count
            odds = exp(_SPREAD * (scores[index] - scores[best]))
            if index != best and len(moves) < TRIED - 1 and uniform(rng) < odds:
                moves.append(learner.moves[index])
        if uniform(rng) < _CURIOSITY:
            moves += [NONE] * (TRIED - 1 - len(moves))
            moves.append(learner.moves[(best + 1 + rng.below(count - 1)) % count])
        return moves

    def _try(self, learner: Evaluator, moves: list[int], found: Tried) -> i64:
        """Plays each move out with the same luck, and records the position. Returns the move to make."""
        if found.count == found.most:
            return moves[0]
        rng, first = self._table.rng, found.count * TRIED
        width: i64 = len(learner.words)
        for word in range(width):
            found.words[found.count * width + word] = learner.words[word]
        found.count += 1
        line = self._line
        if line is None:
            self._stream = rng.bits()
            line = self._play_out(moves[0])
        self._line, made = line, moves[0]
        followed = rng.below(len(moves) - 1) + 1 if len(moves) > 1 and uniform(rng) < _STRAYING else 0
        for slot in range(i64(TRIED)):
            move = moves[slot] if slot < len(moves) else NONE
            found.moves[first + slot] = move
            if move != NONE:
                if slot > 0:
                    line = self._play_out(move)
                found.chips[first + slot] = float(line[self._table.state.turn])
                if slot == followed:
                    self._line, made = line, move
        return made

    def _play_out(self, move: i64) -> list[int]:
        """The payoffs if all make their best moves after this one."""
        self._table.replay(self._spare)
        self._spare.apply(move)
        self._luck.select(self._stream, 0)
        play_on(self._spare, self._players, self._luck)
        return self._spare.state.ledger.chips()
