"""Proving that no deal agrees with a record, however many there are, from what its game promises."""

from __future__ import annotations

from bisect import bisect_left
from random import Random

from woodpile.engine import bits
from woodpile.engine.pack import HIDDEN
from woodpile.engine.plays import PLAY
from woodpile.engine.secrecy import Secrecy
from woodpile.engine.state import OVER, Rules
from woodpile.engine.trick.state import DOWN
from woodpile.lab.fitting.case import Case, remember
from woodpile.lab.fitting.clues import Clues, Fault, Guess, Part, Start, too_few
from woodpile.lab.fitting.course import DoubtError, Follower, Turn
from woodpile.lab.fitting.holdings import Holdings
from woodpile.lab.fitting.showdown import showdown, unplayed
from woodpile.words import tr

#: So many ways to read a deal's unclear moves are followed at first, and in a thorough proof.
_FEW_BRANCHES = 40
_MOST_BRANCHES = 3000
#: So many deals are tried for one that does not end before its first move.
_TRIES = 30


def never_made(rules: Rules, clues: Clues) -> Fault | None:
    """The first move that no deal of any game could have: the rules lack it, or the pack lacks its pieces."""
    table = rules.table
    for index, step in enumerate(clues.steps):
        if step.moves[0].verb in (PLAY.word, DOWN.word):
            lacking = [
                [
                    kind
                    for kind in move.kinds
                    if kind != HIDDEN and move.kinds.count(kind) > rules.copies[kind]
                ]
                for move in step.moves
            ]
            if all(lacking):
                return clues.fault(index, too_few(rules, lacking[0][0]))
        if not clues.reserved and all(
            table.is_play(number) and not bits.has(rules.allowed, 0, number) for number in step.numbers
        ):
            return clues.fault(index, tr("These rules have no such move."))
    return None


class Proof:
    """`guesses` are deals that made every step under other rules. New ones are put in front.

    A proof that is not `thorough` is as sound, but may give up sooner or name a later line than it need.
    """

    def __init__(
        self, case: Case, secrecy: Secrecy, guesses: list[Guess], rng: Random, thorough: bool
    ) -> None:
        self._case = case
        self._secrecy = secrecy
        self._follower = Follower(case, secrecy)
        self._guesses = guesses
        #: The turns of a course that reaches the record's end, once one is found.
        self.course: list[Turn] | None = None
        self._rng = rng
        self._thorough = thorough

    def run(self) -> Fault | set[Start] | None:
        """The fault by which every deal has failed, or else all that one could hand on, if that is known."""
        try:
            return self._run()
        except DoubtError:
            return None

    def _run(self) -> Fault | set[Start]:
        case = self._case
        looks_at_hand = self._thorough and self._secrecy.ends_by_own_hand(case.rules)
        if not case.steps and self._secrecy.may_end_unplayed(case.rules):
            if looks_at_hand and (at_once := unplayed(case, self._secrecy)):
                return at_once
            raise DoubtError
        if self._has_one_course() and not looks_at_hand:
            for guess in self._guesses:
                if case.replays(guess):
                    return self._ending() or {case.handed_on()}
        dealt = self._playable()
        branches: list[list[Turn]] = [[]]
        faults: list[Fault] = []
        endings: set[Start] = set()
        for _ in range(_MOST_BRANCHES if self._thorough else _FEW_BRANCHES):
            turns = branches.pop()
            fault = self._follow(dealt, turns, branches)
            ending = case.handed_on()
            if looks_at_hand and (fault is None or fault.part > Part.MOVES) and self._is_showdown(turns):
                fault = showdown(self._follower, dealt, turns, self._rng) or fault
            if fault is not None:
                faults.append(fault)
            else:
                endings.add(ending)
                self.course = turns
            if not branches or (endings and case.clues.following is None):
                return endings or max(faults, key=lambda fault: fault.place)
        raise DoubtError

    def _is_showdown(self, turns: list[Turn]) -> bool:
        """Whether the state is at the end of a deal that unseen pieces had a say in."""
        state = self._case.state
        return bool(turns) and state.turn == OVER and self._secrecy.pays_by_unseen(state)

    def _has_one_course(self) -> bool:
        """Whether every step can be read in only one way that matters, and the promise holds to the end."""
        return type(self._secrecy).holds_at is Secrecy.holds_at and all(
            (len(step.moves) == 1 and HIDDEN not in step.moves[0].kinds) or self._follower.is_blind(step)
            for step in self._case.steps
        )

    def _playable(self) -> list[int]:
        """A dealt pack that does not end the deal before its first move."""
        if not self._secrecy.may_end_unplayed(self._case.rules):
            return list(self._case.rules.pieces)
        for _ in range(_TRIES):
            dealt = self._case.shuffled(self._rng)
            if self._case.begin(dealt).turn != OVER:
                return dealt
        raise DoubtError

    def _follow(self, dealt: list[int], turns: list[Turn], branches: list[list[Turn]]) -> Fault | None:
        """The first fault of one course. With none, the state is at its end."""
        case, follower = self._case, self._follower
        fault = follower.follow(dealt, turns, branches)
        if not self._secrecy.spent or (fault and not turns):
            return fault or self._ending()
        holdings = Holdings(follower, turns)
        if fault := holdings.fault or fault:
            return (self._thorough and self._contradiction(dealt, turns[: fault.step])) or fault

        guess = holdings.guess(self._rng)
        if guess is None or not case.replays(guess):
            if fault := holdings.contradiction(dealt, self._rng):
                return (self._thorough and self._contradiction(dealt, turns)) or fault
            for _ in range(_TRIES):
                guess = holdings.guess(self._rng)
                if guess is None or case.begin(guess.dealt).turn != OVER:
                    break
            if guess is None or case.state.turn == OVER:
                raise DoubtError
            follower.follow(guess.dealt, turns, [])
        remember(self._guesses, guess)
        return self._ending()

    def _contradiction(self, dealt: list[int], turns: list[Turn]) -> Fault | None:
        """The first of the `turns` by which no hands allow them all."""

        def by(count: int) -> Fault | None:
            return Holdings(self._follower, turns[:count]).contradiction(dealt, self._rng)

        if not turns or by(len(turns)) is None:
            return None
        return by(bisect_left(range(len(turns)), True, lo=1, key=lambda count: by(count) is not None))

    def _ending(self) -> Fault | None:
        state = self._case.state
        if not self._secrecy.holds_at(state):
            raise DoubtError
        is_open = state.turn != OVER or not self._secrecy.pays_by_unseen(state)
        return self._case.clues.ending(state, with_payments=is_open)
