"""The compiled search of the solver: one seat against all the others and chance, with every hand open."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.state import CHANCE, OVER, Rules
from woodpile.engine.trick.state import TrickState

#: Beyond any payoff.
_ENDLESS: Final = 1 << 60
#: The most moves that a line may have. Each takes a frame of the stack.
_DEEPEST: Final = 400
#: The most bounds that are remembered, which keeps a search within about 100 MB.
_MOST_KNOWN: Final = 400_000


class ExhaustedError(Exception):
    """The search met more positions than it may, or a line that is too long."""


@final
class Search:
    """Finds what `seat` can force in the position that `steps` lead to, within `limit` positions in all.

    It asks "can the seat reach this many chips?" until the answers meet, which prunes far more than one
    search with a wide window does. A state is never copied: after each line, the deal is replayed.

    Where pieces that go face down stay out of play, it matters only which a seat has put down, not when.
    So a position is known by its `line`, the moves with every down alike, and its `downs`, a count of each
    seat's kinds. Both are whole numbers of any length: two positions are never confused.
    """

    def __init__(
        self, rules: Rules, dealt: vec[i64], dealer: i64, carry: i64, steps: list[int], seat: i64, limit: i64
    ) -> None:
        state = rules.new_state(False)
        self._state: Final = state
        self._tricks: Final[TrickState | None] = state if isinstance(state, TrickState) else None
        self._merges: Final = isinstance(state, TrickState) and not state.trick_rules.downs_return
        self._dealt: Final = dealt
        self._dealer: Final = dealer
        self._carry: Final = carry
        self._seat: Final = seat
        self._limit: Final = limit
        #: How many positions have been visited.
        self.nodes: i64 = 0
        #: The steps from the start of the deal, of which the first `_root` lead to the position.
        self._path: Final = vec[i64](steps + [0] * (_DEEPEST + 1))
        self._root: Final[i64] = len(steps)
        #: The moves of every position on the path, one list after another.
        self._moves = bits.zeros(64)
        #: For each seat and for chance, how much searching each move has cut short. The best go first.
        self._width: Final[i64] = len(rules.book.moves)
        self._move_bits: Final = len(rules.book.moves).bit_length()
        self._merit: Final = bits.zeros((rules.seats + 1) * len(rules.book.moves))
        #: What each seat's down of each kind adds to `downs`.
        self._weights: Final[dict[int, int]] = {}
        #: The least and the most that positions are known to be worth.
        self._known: Final[dict[tuple[int, int], tuple[int, int]]] = {}
        self._guess: i64 = 0

    def value_after(self, move: i64) -> i64:
        """The chips that the seat can be sure of, once this legal move has been made."""
        low: i64 = -_ENDLESS
        high: i64 = _ENDLESS
        goal = self._guess
        while low < high:
            bound = self._bound_after(move, goal)
            if bound >= goal:
                low = bound
                goal = bound + 1
            else:
                high = goal = bound
        self._guess = low
        return low

    def reaches(self, move: i64, goal: i64) -> bool:
        """Whether `value_after` is at least `goal`, which is quicker to tell."""
        return self._bound_after(move, goal) >= goal

    def _bound_after(self, move: i64, goal: i64) -> i64:
        self._replay(self._root)
        self._moves[0] = move
        return self._try(self._root, 0, 1, goal, 1, 0)

    def _replay(self, length: i64) -> None:
        state = self._state
        path = self._path
        state.begin(self._dealt, self._dealer, self._carry)
        for index in range(length):
            state.apply(path[index])

    def _bound(self, length: i64, first: i64, goal: i64, line: int, downs: int) -> i64:
        """At least `goal` if the seat can reach that, and then it can reach the result too; or else less
        than `goal`, and then it can get no more. The state is `length` steps on, and is left anywhere.
        """
        self.nodes += 1
        if self.nodes > self._limit or length - self._root > _DEEPEST:
            raise ExhaustedError
        if self._state.turn == OVER:
            return self._state.ledger.payoffs[self._seat]
        return self._try(length, first, self._list_moves(length, first), goal, line, downs)

    def _try(self, length: i64, first: i64, stop: i64, goal: i64, line: int, downs: int) -> i64:
        """`_bound`, if the only moves are those listed from `first` to `stop`."""
        state, tricks = self._state, self._tricks
        mine = state.turn == self._seat
        row = (state.turn - CHANCE) * self._width
        first_down: i64 = _ENDLESS
        completes = False
        if tricks is not None and self._merges and tricks.size > 0:
            first_down = tricks.first_down
            completes = tricks.downed + 1 == tricks.size and tricks.left > tricks.size
        before = self.nodes
        moved = False
        best: i64 = _ENDLESS
        if mine:
            best = -_ENDLESS
        for index in range(first, stop):
            move = self._moves[index]
            next_line, next_downs = line, downs
            is_down = first_down <= move < first_down + state.hands.kinds
            if is_down:
                next_line = (line << self._move_bits) + int(first_down)
                next_downs = downs + self._weight(row + move)
            elif self._merges:
                next_line = (line << self._move_bits) + int(move)
            low: i64 = -_ENDLESS
            high: i64 = _ENDLESS
            if is_down and completes:
                known = self._known.get((next_line, next_downs))
                if known is not None:
                    low, high = known
            if low >= goal:
                bound = low
            elif high < goal:
                bound = high
            else:
                if moved:
                    self._replay(length)
                moved = True
                self._path[length] = move
                state.apply(move)
                bound = self._bound(length + 1, stop, goal, next_line, next_downs)
                if is_down and completes:
                    if len(self._known) == _MOST_KNOWN:
                        self._known.clear()
                    if bound >= goal:
                        low = bound
                    else:
                        high = bound
                    self._known[next_line, next_downs] = (int(low), int(high))
            if (bound >= goal) == mine:
                if index > first:
                    self._merit[row + move] += self.nodes - before
                return bound
            if (bound > best) == mine:
                best = bound
        return best

    def _weight(self, down: i64) -> int:
        weight = self._weights.get(down)
        if weight is None:
            weight = self._weights[down] = 1 << (3 * len(self._weights))
        return weight

    def _list_moves(self, length: i64, first: i64) -> i64:
        """Lists the moves worth trying from `first` on, by their merit, and returns where the list ends."""
        legal = self._state.legal()
        if first + legal.count > len(self._moves):
            longer = bits.zeros(2 * (first + legal.count))
            for index in range(first):
                longer[index] = self._moves[index]
            self._moves = longer
        moves = self._moves
        row = (self._state.turn - CHANCE) * self._width
        stop = first
        for index in range(legal.count):
            move = legal.pick(index)
            if self._in_order(move, length):
                merit = self._merit[row + move]
                place = stop
                while place > first and self._merit[row + moves[place - 1]] < merit:
                    moves[place] = moves[place - 1]
                    place -= 1
                moves[place] = move
                stop += 1
        return stop

    def _in_order(self, move: i64, length: i64) -> bool:
        """The order in which a seat puts several pieces down changes nothing, so only the rising one is
        tried. The move that is being valued, and those before it, bind nothing.
        """
        state = self._tricks
        if state is None or state.size < 2:
            return True
        kind = move - state.first_down
        if kind < 0 or kind >= state.hands.kinds:
            return True
        if state.downed > 0 and length > self._root + 1 and move < self._path[length - 1]:
            return False
        enough: i64 = 0
        for later in range(kind, state.hands.kinds):
            enough += state.hands.count(state.turn, later)
        return enough >= state.size - state.downed
