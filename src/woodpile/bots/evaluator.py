"""Asking a network about one position after another, from compiled code."""

from __future__ import annotations

from collections.abc import Callable
from math import exp
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine import bits
from woodpile.engine.observing.bit_writer import BitWriter
from woodpile.engine.observing.observer import Observer
from woodpile.engine.rng import Random
from woodpile.engine.state import NONE

#: How far an unknown play is put ahead of the known move that stands for it, and an unknown call behind all.
_AHEAD: Final = 0.5
_BEHIND: Final = 3.0
_NO_CHANCES: Final[list[float]] = []


@final
class Wiring:
    """How a game's actions meet a network's outputs. `scores` is that method of its `Kernel`.

    `outputs` has the output that scores each action, or `NONE` if the network has never seen it. For such an
    action, `parts` gives the known moves of the same verb that take some of its pieces, and no others. A
    network that knows what moves are worth has two more rows of outputs, as `Network` says.
    """

    def __init__(
        self,
        scores: Callable[[object, object, int], list[float]],
        words: int,
        extras: bool,
        known: int,
        outputs: list[int],
        parts: Callable[[int], list[int]],
    ) -> None:
        self.scores: Final = scores
        #: The length of an observation, and whether it has the extras.
        self.words: Final = words
        self.extras: Final = extras
        #: How many actions the network knows.
        self.known: Final[i64] = known
        self.outputs: Final = vec[i64](outputs)
        self.parts: Final = parts


@final
class Evaluator:
    """Takes in a position with `look` or `read`, and then answers questions about its legal `moves`.

    A search meets many positions again, so it remembers up to `memory` of them, which is a power of two.
    """

    def __init__(self, wiring: Wiring, memory: int) -> None:
        self._wiring: Final = wiring
        self._row: Final = BitWriter(wiring.words)
        self.words: Final = self._row.words
        self.moves: Final = bits.zeros(len(wiring.outputs))
        self.count: i64 = 0
        self._wanted: Final = bits.zeros(len(wiring.outputs) + 1)
        #: The kernel takes these as objects, which would otherwise be made anew for every call.
        self._words_object: Final[object] = self.words
        self._wanted_object: Final[object] = self._wanted
        #: A positive number that stands for the position that was last looked at.
        self.digest: i64 = 0
        #: Each place in the memory has a position's digest, its best move, and its chances if asked for.
        self._digests: Final = bits.zeros(memory)
        self._bests: Final = bits.zeros(memory)
        self._chances: Final[list[list[float]]] = [[]] * memory

    def look(self, observer: Observer) -> None:
        """Takes in what the seat to move knows. The state's `choices` must be up to date."""
        self._row.used = 0
        observer.write_with(observer.state.turn, self._row, self._wiring.extras)
        self.count = observer.state.choices.write(self.moves)
        digest = self.count
        for word in self.words:
            digest = folded(digest, word)
        for index in range(self.count):
            digest = folded(digest, self.moves[index])
        self.digest = folded(digest, 0) + 1

    def read(self, words: list[int], moves: list[int]) -> None:
        """Takes in a sight's observation, and its legal moves."""
        for index in range(len(self.words)):
            self.words[index] = words[index]
        for index, move in enumerate(moves):
            self.moves[index] = move
        self.count = len(moves)

    def _want(self, first: i64) -> bool:
        """Asks for each move's output in the row that starts at `first`. Returns whether all are known."""
        outputs = self._wiring.outputs
        all_known = True
        for index in range(self.count):
            output = outputs[self.moves[index]]
            if output == NONE:
                all_known = False
                output = 0
            self._wanted[index] = first + output
        return all_known

    def _ask(self, count: i64) -> list[float]:
        return self._wiring.scores(self._words_object, self._wanted_object, count)

    def scores(self) -> list[float]:
        """The log of each move's chance by the network, plus some constant."""
        all_known = self._want(0)
        scores = self._ask(self.count)
        if not all_known:
            self._guess_unknown(scores)
        return scores

    def _guess_unknown(self, scores: list[float]) -> None:
        """Scores the moves that the network has never seen.

        A new combination is liked a little more than the best legal play of some of its pieces. If there is
        none, it can only be an answer to a trick, and then beating is preferred. Any other new move, such
        as a call, is made only if nothing else is legal.
        """
        moves = [int(self.moves[index]) for index in range(self.count)]
        known = {move: scores[n] for n, move in enumerate(moves) if self._wiring.outputs[move] != NONE}
        for index, move in enumerate(moves):
            if move not in known:
                parts = self._wiring.parts(move)
                legal = [known[part] for part in parts if part in known]
                if not known:
                    scores[index] = 0.0
                elif parts:
                    scores[index] = max(legal or known.values()) + _AHEAD
                else:
                    scores[index] = min(known.values()) - _BEHIND

    def best(self) -> i64:
        """The move that `expert` makes in the position that was looked at."""
        place = self.digest & (len(self._digests) - 1)
        if self._digests[place] != self.digest:
            self._remember(place, self.scores(), _NO_CHANCES)
        return self._bests[place]

    def chances(self) -> list[float]:
        """Each move's chance in the position that was looked at. The list must not be changed."""
        place = self.digest & (len(self._digests) - 1)
        if self._digests[place] != self.digest or len(self._chances[place]) == 0:
            chances = self.scores()
            top, total = chances[self._remember(place, chances, chances)], 0.0
            for index in range(self.count):
                chances[index] = exp(chances[index] - top)
                total += chances[index]
            for index in range(self.count):
                chances[index] /= total
        return self._chances[place]

    def _remember(self, place: i64, scores: list[float], chances: list[float]) -> i64:
        best = highest(scores)
        self._digests[place] = self.digest
        self._bests[place] = self.moves[best]
        self._chances[place] = chances
        return best

    def worths(self) -> list[float]:
        """The chips to expect after each move, from a network that knows. Of a move that it has never seen,
        it expects as much as of the known move that it likes best.
        """
        self._want(0)
        self._wanted[self.count] = 2 * self._wiring.known
        scores, outputs = self._ask(self.count + 1), self._wiring.outputs
        value = scores.pop()
        for index in range(self.count):
            if outputs[self.moves[index]] == NONE:
                scores[index] = -1e30
        best = highest(scores)
        self._want(self._wiring.known)
        gains = self._ask(self.count)
        return [
            value if outputs[self.moves[index]] == NONE else value + gain - gains[best]
            for index, gain in enumerate(gains)
        ]


def folded(digest: i64, number: i64) -> i64:
    """A digest of 62 bits that stands for an earlier one and for a number.

    The product wraps when compiled, which changes no bit that is kept.
    """
    product = (digest ^ number) * 0x1E3779B97F4A7C15 & 0x3FFFFFFFFFFFFFFF
    return product ^ product >> 31


def highest(scores: list[float]) -> i64:
    """The place of the highest score, or of the first of several."""
    best: i64 = 0
    top = scores[0]
    for index in range(1, i64(len(scores))):
        score = scores[index]
        if score > top:
            best = index
            top = score
    return best


def uniform(rng: Random) -> float:
    """A number from 0 up to 1."""
    return float(rng.bits()) / 4294967296.0
