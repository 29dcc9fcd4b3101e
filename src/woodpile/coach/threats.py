"""What could beat a seat's plays, as far as it can know.

No rule is restated here. The play is made in a sampled deal, each player still to come is handed every piece
that they might hold, and the game says what they could answer.
"""

from __future__ import annotations

from collections import Counter

from woodpile.engine.lending import lent
from woodpile.engine.moves import Move
from woodpile.engine.pack import Kinds
from woodpile.engine.plays import PLAY
from woodpile.engine.state import State
from woodpile.engine.story import hand_of
from woodpile.table import View
from woodpile.table.internals import dealt_of, rules_of, sight_of, steps_of


def unaccounted(view: View, in_hands_too: bool = False) -> list[int]:
    """How many of each kind the seat cannot place; `in_hands_too` adds those that it knows others to hold."""
    rules, sight = rules_of(view.game), sight_of(view)
    theirs = [hand_of(seat) for seat in range(rules.seats) if seat != sight.seat and in_hands_too]
    places = sight.places()
    placed = Counter(kind for name, pieces in places.items() if name not in theirs for kind, _ in pieces)
    return [copies - placed[kind] for kind, copies in enumerate(rules.copies)]


class Threats:
    """For the view of a seat that is about to lead or to follow."""

    def __init__(self, view: View) -> None:
        self._rules = rules_of(view.game)
        self._seat = sight_of(view).seat
        #: How many of each kind the others might hold.
        self.out = unaccounted(view, in_hands_too=True)
        self._pieces = [kind for kind, count in enumerate(self.out) for _ in range(count)]
        self._sample = view.sample(0)
        self._now = steps_of(self._sample)
        self._lead = list(self._now)
        while self._at(self._lead).public()["size"]:
            self._lead.pop()

    def to(self, move: Move) -> list[Kinds] | None:
        """The plays that might beat a legal one; `None` if nobody plays after it."""
        return self._answers(self._at(self._now), move.number)

    def to_lead(self, kinds: Kinds) -> list[Kinds]:
        """The plays that might beat one from the seat's hand, if the seat led it."""
        state = self._at(self._lead)
        state.give_lead(self._seat)
        return self._answers(state, self._rules.book.find(PLAY.word, kinds).number) or []

    def _at(self, steps: list[int]) -> State:
        state, sample = self._rules.new_state(False), self._sample
        state.begin(dealt_of(sample), sample.dealer, sample.carry)
        for step in steps:
            state.apply(step)
        return state

    def _answers(self, state: State, play: int) -> list[Kinds] | None:
        state.apply(play)
        if state.turn < 0 or not state.public()["size"]:
            return None
        found: set[Kinds] = set()
        for seat in state.answerers(self._seat):
            state.hands.fill(seat, lent(self._pieces), 0, len(self._pieces))
            state.turn = seat
            found |= {move.kinds for move in state.spell_all(state.legal()) if move.verb == PLAY.word}
        return sorted(found)
