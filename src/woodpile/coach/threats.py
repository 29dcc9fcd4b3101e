"""What could beat a seat's plays, as far as it can know.

No rule is restated here. The play is made in a sampled deal, each player still to come is handed every piece
that they might hold, and the game says what they could answer.
"""

from __future__ import annotations

from collections import Counter

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine.moves import Move
from woodpile.engine.pack import Kinds
from woodpile.engine.plays import PLAY
from woodpile.engine.state import State
from woodpile.engine.story import hand_of
from woodpile.engine.trick import TrickState
from woodpile.table import View


def unaccounted(view: View, in_hands_too: bool = False) -> list[int]:
    """How many of each kind the seat cannot place; `in_hands_too` adds those that it knows others to hold."""
    rules, sight = view.game._rules, view._sight
    theirs = [hand_of(seat) for seat in range(rules.seats) if seat != sight.seat and in_hands_too]
    places = sight.places()
    placed = Counter(kind for name, pieces in places.items() if name not in theirs for kind, _ in pieces)
    return [copies - placed[kind] for kind, copies in enumerate(rules.copies)]


class Threats:
    """For the view of a seat that is about to lead or to follow."""

    def __init__(self, view: View) -> None:
        self._rules = view.game._rules
        self._seat = view._sight.seat
        #: How many of each kind the others might hold.
        self.out = unaccounted(view, in_hands_too=True)
        self._pieces = vec[i64]([kind for kind, count in enumerate(self.out) for _ in range(count)])
        self._sample = view.sample(0)
        self._now = self._sample._steps(0, len(self._sample.history))
        self._lead = list(self._now)
        while self._at(self._lead).public()["size"]:
            self._lead.pop()

    def to(self, move: Move) -> list[Kinds] | None:
        """The plays that might beat a legal one; `None` if nobody plays after it."""
        return self._answers(self._at(self._now), move.number)

    def to_lead(self, kinds: Kinds) -> list[Kinds]:
        """The plays that might beat one from the seat's hand, if the seat led it."""
        state = self._at(self._lead)
        state.turn = self._seat
        if isinstance(state, TrickState):
            state.leader = self._seat
        return self._answers(state, self._rules.book.find(PLAY.word, kinds).number) or []

    def _at(self, steps: list[int]) -> State:
        state, sample = self._rules.new_state(False), self._sample
        state.begin(sample._dealt, sample.dealer, sample.carry)
        for step in steps:
            state.apply(step)
        return state

    def _answers(self, state: State, play: int) -> list[Kinds] | None:
        state.apply(play)
        if state.turn < 0 or not state.public()["size"]:
            return None
        found: set[Kinds] = set()
        for seat in self._followers(state):
            state.hands.fill(seat, self._pieces, 0, len(self._pieces))
            state.turn = seat
            found |= {move.kinds for move in state.spell_all(state.legal()) if move.verb == PLAY.word}
        return sorted(found)

    def _followers(self, state: State) -> list[int]:
        if not isinstance(state, TrickState):
            return [seat for seat in range(state.seats) if seat != self._seat and state.hands.held(seat)]
        seats = [int(state.turn)]
        while state.following[seats[-1]] != state.leader:
            seats.append(state.following[seats[-1]])
        return seats
