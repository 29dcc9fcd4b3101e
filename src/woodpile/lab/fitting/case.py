"""One deal of a record, under one set of rules and from one start."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from random import Random

from woodpile.engine.lending import lent
from woodpile.engine.moves import Move
from woodpile.engine.pack import HIDDEN
from woodpile.engine.state import NONE, Rules, State
from woodpile.lab.fitting.clues import Clues, Fault, Guess, Start
from woodpile.lab.fitting.sightings import Step

#: Starting a deal costs as much as so many steps.
_BEGINNING = 4
#: So many guesses at one deal are kept, to be tried under other rules.
_KEPT = 6


def remember(guesses: list[Guess], guess: Guess) -> None:
    guesses[:] = [guess, *guesses[: _KEPT - 1]]


class CapReachedError(Exception):
    """All the effort that was allowed has been spent."""


class Effort:
    """Counts work in steps of play, and never in time, so that an answer is the same on any machine."""

    def __init__(self, cap: int | None = None) -> None:
        self.spent = 0
        self._cap = cap

    def within_cap(self, steps: int) -> int:
        return steps if self._cap is None else min(steps, self._cap - self.spent)

    def start(self, cost: int) -> None:
        """Counts a piece of work that is about to begin, unless the cap has been reached."""
        if self._cap is not None and self.spent > self._cap:
            raise CapReachedError
        self.spent += cost


class Case:
    """`known` is the dealt pack as far as the record gives it. All replays share the one `state`."""

    def __init__(self, state: State, clues: Clues, start: Start, known: list[int], effort: Effort) -> None:
        self.state = state
        self.rules: Rules = state.rules
        self.clues = clues
        self.steps = clues.steps
        self.start = start
        self.known = known
        self.effort = effort

    @cached_property
    def unseen(self) -> list[int]:
        """The pieces that fill the unknown places of the dealt pack."""
        return sorted((Counter(self.rules.pieces) - Counter(self.known)).elements())

    @cached_property
    def unknown_places(self) -> list[int]:
        return [place for place, kind in enumerate(self.known) if kind == HIDDEN]

    def hand_places(self, seat: int) -> range:
        start = self.rules.hand_start(seat, self.start.dealer)
        return range(start, start + self.rules.hand_size(seat, self.start.dealer))

    def shuffled(self, rng: Random) -> list[int]:
        """A dealt pack that has the known pieces in their places."""
        pieces = rng.sample(self.unseen, len(self.unseen))
        return [pieces.pop() if kind == HIDDEN else kind for kind in self.known]

    def begin(self, dealt: list[int]) -> State:
        """The state may be used until the next deal is begun, by this case or another."""
        self.effort.start(_BEGINNING)
        self.state.begin(lent(dealt), *self.start)
        return self.state

    def legal(self, step: Step) -> list[int]:
        """The legal moves that `step` may have been."""
        state = self.state
        choices = state.legal()
        self.effort.spent += 1 + len(step.numbers) // 4
        numbers = [number for number in step.numbers if choices.has(number)]
        return numbers + [n for n in self.clues.reserved if choices.has(n) and step.fits(state.spell(n))]

    def refused(self, index: int) -> Fault:
        """The rules' own words for why a step cannot be made in the state as it is."""
        return self.clues.fault(index, self.state.refusal(self._likeliest(self.steps[index])))

    def _likeliest(self, step: Step) -> Move:
        """A refusal is most to the point for a reading whose pieces are at least in the hand."""
        state, book = self.state, self.rules.book
        moves = [book.moves[number] for number in step.numbers]
        if not moves:
            hand = state.hands.pieces(state.turn) if state.turn >= 0 else ()
            seen = step.moves[0]
            spare = [*(Counter(hand) - Counter(seen.kinds)).elements(), *[0] * len(seen.kinds)]
            kinds = tuple(spare.pop(0) if kind == HIDDEN else kind for kind in seen.kinds)
            return book.find(seen.verb, kinds, seen.suffix)
        if state.turn < 0:
            return moves[0]
        return max(moves, key=lambda move: all(state.hands.count(state.turn, kind) for kind in move.kinds))

    def replays(self, guess: Guess) -> bool:
        """Whether a guess makes every step by the rules. The state is then at their end."""
        state, before, reserved = self.begin(guess.dealt), NONE, self.clues.reserved
        for index, (step, number) in enumerate(zip(self.steps, guess.steps, strict=True)):
            turn = state.turn
            if (
                not state.legal().has(number)
                or (step.continues and turn != before)
                or (step.sighting.seats and turn >= 0 and turn not in step.sighting.seats)
                or (number in reserved and not step.fits(state.spell(number)))
            ):
                self.effort.spent += index
                return False
            state.apply(number)
            if state.midway != step.midway:
                return False
            before = turn
        self.effort.spent += len(self.steps)
        return True

    def is_witness(self, guess: Guess) -> bool:
        """Whether a guess is a real deal that agrees with all the clues."""
        return self.replays(guess) and self.clues.ending(self.state) is None

    def handed_on(self) -> Start:
        """What the state, at the end of a deal, gives the next one."""
        return Start(self.state.next_dealer, self.state.next_carry)
