"""Following a record's moves without knowing the hands, in a game whose `Secrecy` says that this can be done.

The rules are given any deal, and each seat is slipped the pieces that it was seen to play. Such a deal is
not a real one, but by the promise it has the same turns and the same end as every real one.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from woodpile.engine.lending import lent
from woodpile.engine.pack import HIDDEN, Kinds
from woodpile.engine.secrecy import Secrecy
from woodpile.engine.state import NONE, State
from woodpile.lab.fitting.case import Case
from woodpile.lab.fitting.clues import Fault
from woodpile.lab.fitting.sightings import Step

#: In place of a move whose piece nobody saw, and nothing depends on.
ANY = -1


class Turn(NamedTuple):
    """A step as it was followed: its seat or `CHANCE`, its move or `ANY`, and the pieces that it named."""

    seat: int
    move: int
    kinds: Kinds


class DoubtError(Exception):
    """The promise does not reach this far, so nothing more can be proved."""


def set_hand(state: State, seat: int, hand: Sequence[int]) -> None:
    state.hands.fill(seat, lent(hand), 0, len(hand))


class Follower:
    def __init__(self, case: Case, secrecy: Secrecy) -> None:
        self.case = case
        self.secrecy = secrecy
        self._state = case.state
        self._moves = case.rules.book.moves

    def is_blind(self, step: Step) -> bool:
        seen = step.moves[0]
        return seen.kinds == (HIDDEN,) and len(step.moves) == 1 and seen.verb in self.secrecy.blind

    def is_spent(self, step: Step) -> bool:
        return step.moves[0].verb in self.secrecy.spent

    def follow(
        self,
        dealt: list[int],
        turns: list[Turn],
        branches: list[list[Turn]],
        stop: int | None = None,
        watch: Callable[[int], None] | None = None,
    ) -> Fault | None:
        """Makes the `turns`, and adds those of the other steps, up to `stop` or to one that no hand allows.

        Where a step may have been several moves, the others are added to `branches`. `watch` is called with
        each step's place, before it is made.
        """
        case, before = self.case, NONE
        state = case.begin(dealt)
        for index, step in enumerate(case.steps[:stop]):
            if not self.secrecy.holds_at(state):
                raise DoubtError
            if not self.secrecy.spent and state.turn >= 0:
                self._limit_copies()
            if index == len(turns):
                if fault := case.clues.out_of_turn(index, state.turn, before):
                    return fault
                ways = self._ways(step)
                if not ways:
                    self._slip(tuple(kind for kind in step.moves[0].kinds if kind != HIDDEN))
                    return case.refused(index)
                branches += [[*turns, way] for way in ways[1:]]
                case.effort.spent += (len(ways) - 1) * index // 16
                turns.append(ways[0])
            if watch is not None:
                watch(index)
            before = state.turn
            self._make(step, turns[index])
            if state.midway != step.midway:
                turns[index:] = []
                return case.clues.wrong_length(index)
        return None

    def _ways(self, step: Step) -> list[Turn]:
        """The moves that `step` may have been, and that some hand would allow."""
        seat = self._state.turn
        if self.is_blind(step):
            if self.case.legal(step) or any(self._could(n, self._moves[n].kinds) for n in step.numbers):
                return [Turn(seat, ANY, ())]
            return []
        moves = [(number, self._moves[number].kinds) for number in step.numbers]
        if self.case.clues.reserved:
            if any(HIDDEN in move.kinds for move in step.moves):
                raise DoubtError
            unlisted = [move for move in step.moves if move.number not in step.numbers]
            moves += [
                (number, move.kinds) for move in unlisted for number in self._spelling(step, move.kinds)
            ]
        return [Turn(seat, number, kinds) for number, kinds in moves if self._could(number, kinds)]

    def _spelling(self, step: Step, kinds: Kinds) -> list[int]:
        """The reserved numbers that a hand of just these pieces makes into this step."""
        state = self._state
        if state.turn < 0:
            raise DoubtError
        hand = state.hands.pieces(state.turn)
        if not self._is_in_pack(kinds):
            return []
        set_hand(state, state.turn, kinds)
        numbers = [number for number in self.case.clues.reserved if step.fits(state.spell(number))]
        set_hand(state, state.turn, hand)
        return numbers

    def _is_in_pack(self, kinds: Kinds) -> bool:
        return all(kinds.count(kind) <= self.case.rules.pack.pieces[kind].copies for kind in kinds)

    def _could(self, number: int, kinds: Kinds) -> bool:
        state = self._state
        self.case.effort.spent += 2
        if number not in self.case.clues.reserved and state.legal().has(number):
            return True
        if state.turn >= 0 and not self._slip(kinds):
            return False
        if self.secrecy.needs_unseen(state, number) or state.legal().has(number):
            return True
        return state.turn >= 0 and bool(self.secrecy.spent) and self.allows(kinds, [number])

    def allows(self, hand: Sequence[int], numbers: Sequence[int]) -> bool:
        """Whether the seat to move could make one of these moves, if it held just this `hand`."""
        state = self._state
        kept = state.hands.pieces(state.turn)
        set_hand(state, state.turn, hand)
        allowed = any(map(state.legal().has, numbers))
        set_hand(state, state.turn, kept)
        self.case.effort.spent += 6
        return allowed

    def _slip(self, kinds: Kinds) -> bool:
        """Gives the seat to move these pieces in place of others. Returns whether its hand has room."""
        state, seat = self._state, self._state.turn
        if seat < 0 or all(state.hands.count(seat, kind) >= kinds.count(kind) for kind in kinds):
            return True
        self.case.effort.spent += 6
        hand = state.hands.pieces(seat)
        if len(hand) < len(kinds) or not self._is_in_pack(kinds):
            return False
        others = list((Counter(hand) - Counter(kinds)).elements())
        set_hand(state, seat, [*kinds, *others[: len(hand) - len(kinds)]])
        return True

    def _limit_copies(self) -> None:
        """Pieces that were slipped in may come back, and give a hand more of a kind than the pack has."""
        state, copies = self._state, self.case.rules.copies
        hand = state.hands.pieces(state.turn)
        if any(hand.count(kind) > copies[kind] for kind in hand):
            pack, held = Counter(self.case.rules.pieces), Counter(hand)
            set_hand(state, state.turn, [*(held & pack).elements(), *(pack - held).elements()][: len(hand)])

    def _make(self, step: Step, turn: Turn) -> None:
        state, move = self._state, turn.move
        self.case.effort.spent += 3
        if move == ANY:
            held = (n for n in step.numbers if state.hands.count(turn.seat, self._moves[n].kinds[0]))
            move = next(held) if turn.seat >= 0 else self.case.legal(step)[0]
        elif move in self.case.clues.reserved:
            # Its pieces are those of the hand that it was spelled from.
            self._slip(turn.kinds)
            rest = Counter(state.hands.pieces(turn.seat)) - Counter(turn.kinds)
            set_hand(state, turn.seat, turn.kinds)
            state.apply(move)
            for kind in rest.elements():
                state.hands.add(turn.seat, kind)
            return
        else:
            self._slip(turn.kinds)
        state.apply(move)
