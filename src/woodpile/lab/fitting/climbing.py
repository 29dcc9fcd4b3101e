"""Looking for a deal that agrees with a record, in any game: swap pieces, and keep what replays further."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from woodpile.engine.pack import HIDDEN, Kinds
from woodpile.engine.state import NONE, OVER
from woodpile.lab.fitting.case import Case
from woodpile.lab.fitting.clues import Fault, Guess, Part

#: After so many changes in a row that get no further, the climb starts again from a new shuffle.
_PATIENCE = 1500
#: A change that is a little worse is kept once in so many times, and one that loses steps far more seldom.
_LITTLE_WORSE = 12
_MUCH_WORSE = 300
_STEPS_BACK = 12
#: How far an attempt is from its next step if it lacks a piece, and if the wrong seat is to move.
_LACKING = 100
_FAR = 1000
#: An unseen move looks so many steps ahead for the pieces that its seat will want.
_FORESIGHT = 60
#: Making a change costs as much as so many steps.
_CHANGING = 25


@dataclass(slots=True)
class Attempt:
    """How far a dealt pack got. `picks` are its steps, and after those the ones that an earlier attempt made.

    `seats` has the mover of each step and of the one that failed. That seat's `hand` `lacks` some pieces.
    """

    dealt: list[int]
    picks: list[int]
    seats: list[int]
    made: int
    distance: int = 0
    hand: Kinds = ()
    lacks: Kinds = ()

    @property
    def score(self) -> tuple[int, int]:
        return self.made, -self.distance


class Climb:
    """`furthest` is the best attempt so far, from which a climb under other rules can go on."""

    def __init__(self, case: Case, rng: Random) -> None:
        self._case = case
        self._rng = rng
        self._moves = case.rules.book.moves
        self._named = [tuple(kind for kind in step.moves[0].kinds if kind != HIDDEN) for step in case.steps]
        if case.clues.held_last:
            self._named[-1] = case.clues.held_last
        aside = () if case.clues.secrecy is None else case.clues.secrecy.set_aside(case.rules)
        self._aside = [place for place in aside if case.known[place] == HIDDEN]
        self._last_named = {kind: index for index, kinds in enumerate(self._named) for kind in kinds}
        self._unclear = [index for index, step in enumerate(case.steps) if len(step.numbers) > 1]
        self._seats: list[int] = []
        self.furthest: Guess | None = None

    def run(self, guesses: list[Guess], effort: int) -> Guess | None:
        """A witness, if one is found within about this `effort`. The best of the `guesses` is the start."""
        case, rng = self._case, self._rng
        limit = case.effort.spent + effort
        starts = [self._try(list(dealt), list(steps)) for dealt, steps in guesses]
        current = best = max([*starts, self._fresh()], key=lambda attempt: attempt.score)
        stale = 0
        while best.made <= len(case.steps) and case.effort.spent < limit:
            self._seats = current.seats
            stale += 1
            if stale > _PATIENCE:
                current, stale = self._fresh(), 0
            trial = self._try(*self._changed(current))
            if trial.made > current.made:
                stale = 0
            odds = _LITTLE_WORSE if trial.made == current.made else _MUCH_WORSE
            if trial.score >= current.score or (
                trial.made > current.made - _STEPS_BACK and not rng.randrange(odds)
            ):
                current = trial
            if trial.score >= best.score:
                best = trial
        self.furthest = Guess(list(best.dealt), best.picks)
        return self.furthest if best.made > len(case.steps) else None

    def refusal(self, index: int, effort: int) -> Fault | None:
        """The rules' own words against a step that is never legal, from a deal that has its pieces ready."""
        self.run([], effort)
        assert self.furthest is not None
        attempt = self._try(list(self.furthest.dealt), self.furthest.steps)
        is_ready = attempt.made == index and attempt.hand and not attempt.lacks
        return self._case.refused(index) if is_ready else None

    def _fresh(self) -> Attempt:
        self._seats = []
        return self._try(self._case.shuffled(self._rng), [NONE] * len(self._case.steps))

    def _try(self, dealt: list[int], picks: list[int]) -> Attempt:
        """A witness has `made` one more than the steps."""
        case = self._case
        state, before, reserved = case.begin(dealt), NONE, case.clues.reserved
        seats: list[int] = []
        held, last = case.clues.held_last, len(case.steps) - 1 if case.clues.held_last else NONE
        for index, step in enumerate(case.steps):
            turn, number = state.turn, picks[index]
            seats.append(turn)
            if (step.continues and turn != before) or (
                step.sighting.seats and turn >= 0 and turn not in step.sighting.seats
            ):
                return self._counted(Attempt(dealt, picks, seats, index, distance=_FAR))
            if index == last and turn >= 0 and any(state.hands.count(turn, k) < held.count(k) for k in held):
                return self._counted(self._stuck(Attempt(dealt, picks, seats, index)))
            if number == NONE or not state.legal().has(number) or number in reserved:
                number = self._pick(index)
                if number == NONE:
                    return self._counted(self._stuck(Attempt(dealt, picks, seats, index)))
                picks[index] = number
            state.apply(number)
            if state.midway != step.midway:
                return self._counted(Attempt(dealt, picks, seats, index))
            before = turn
        attempt = Attempt(dealt, picks, seats, len(case.steps))
        fault = case.clues.ending(state)
        if fault is None:
            attempt.made += 1
        elif state.turn != OVER:
            attempt.distance = _FAR
        elif fault.part == Part.SHOWN and case.clues.shown is not None:
            attempt.distance = _LACKING + case.clues.distance_from_shown(state)
        elif fault.part == Part.PAYOFFS and case.clues.deal.payoffs is not None:
            due = zip(case.clues.deal.payoffs.value, state.ledger.chips(), strict=False)
            attempt.distance = 1 + sum((seen > 0) != (paid > 0) for seen, paid in due)
        if before >= 0:
            attempt.hand = state.hands.pieces(before)
        return self._counted(attempt)

    def _counted(self, attempt: Attempt) -> Attempt:
        self._case.effort.spent += len(attempt.seats)
        return attempt

    def _stuck(self, attempt: Attempt) -> Attempt:
        state, step = self._case.state, self._case.steps[attempt.made]
        if state.turn < 0:
            attempt.distance = _FAR
            return attempt
        attempt.hand = state.hands.pieces(state.turn)
        named = self._named[attempt.made]
        attempt.lacks = tuple(kind for kind in named if attempt.hand.count(kind) < named.count(kind))
        if attempt.lacks:
            attempt.distance = _LACKING + sum(
                named.count(k) - attempt.hand.count(k) for k in set(attempt.lacks)
            )
        elif named or HIDDEN in step.moves[0].kinds:
            attempt.distance = min(
                state.distance_from_legal(state.turn, (*step.numbers, NONE)[0]), _LACKING - 1
            )
        return attempt

    def _pick(self, index: int) -> int:
        """A legal move that the step may have been. It keeps the pieces that are wanted later, if it can."""
        numbers = self._case.legal(self._case.steps[index])
        if len(numbers) < 2 or not self._rng.randrange(8):
            return self._rng.choice(numbers) if numbers else NONE
        seat = self._case.state.turn
        later = range(index + 1, min(len(self._seats), index + _FORESIGHT))
        wanted = {kind for step in later if self._seats[step] == seat for kind in self._named[step]}
        self._case.effort.spent += 4 + len(numbers)

        def cost(number: int) -> float:
            kinds = self._moves[number].kinds
            needed = sum(2 * (kind in wanted) + (self._last_named.get(kind, -1) > index) for kind in kinds)
            return needed + self._rng.random()

        return min(numbers, key=cost)

    def _changed(self, attempt: Attempt) -> tuple[list[int], list[int]]:
        """Mostly, the seat that was stuck gives a piece for one that it lacks, or for any other."""
        case, rng = self._case, self._rng
        case.effort.spent += _CHANGING
        dealt, picks, places = list(attempt.dealt), list(attempt.picks), case.unknown_places
        seat = attempt.seats[-1] if attempt.seats else NONE
        unclear = [index for index in self._unclear if index < attempt.made]
        if self._aside and attempt.made == len(case.steps) and rng.randrange(2):
            # Only the ending is wrong, and the pieces that are set aside have a say in it.
            one, other = rng.choice(self._aside), rng.choice(places)
            for index in unclear:
                if dealt[other] in self._moves[picks[index]].kinds:
                    picks[index] = NONE
            dealt[one], dealt[other] = dealt[other], dealt[one]
        elif unclear and (not places or not rng.randrange(5)):
            own = [index for index in unclear if attempt.seats[index] == seat]
            lost = [index for index in own if set(self._moves[picks[index]].kinds) & set(attempt.lacks)]
            picks[rng.choice(rng.choice([lost or own or unclear, unclear]))] = NONE
        elif places:
            wanted = rng.choice(attempt.lacks) if attempt.lacks and rng.randrange(6) else HIDDEN
            given = rng.choice(attempt.hand) if attempt.hand and rng.randrange(4) else HIDDEN
            own = [p for p in case.hand_places(seat) if case.known[p] == HIDDEN] if seat >= 0 else []
            for _ in range(1 if rng.randrange(4) else 2):
                among = own if own and rng.randrange(3) else places
                one = rng.choice([place for place in among if dealt[place] == given] or among)
                other = rng.choice([place for place in places if dealt[place] == wanted] or places)
                dealt[one], dealt[other] = dealt[other], dealt[one]
                wanted = given = HIDDEN
        return dealt, picks
