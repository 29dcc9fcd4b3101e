"""Judging and settling a real hand of Ho-Hpai or Culin's game. Tok's scorer builds on this."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from woodpile.engine.lending import lent
from woodpile.engine.pack import Kinds
from woodpile.engine.presenter import Group
from woodpile.engine.scoring import Answers, Question, Scorer, Settled, begun
from woodpile.engine.state import NONE
from woodpile.rulebook.ho_hpai.shared.hand_rules import WIN, HandRules, HandState
from woodpile.rulebook.ho_hpai.shared.triplet_rules import FULL_HAND, NO_TRIPLET, halves, sort_of
from woodpile.words import mark, tr


class HandScorer(Scorer):
    """Asks for six tiles and their owner. It says whether they win, and who pays what."""

    def __init__(self, rules: HandRules) -> None:
        self.rules: Final = rules

    def questions(self) -> list[Question]:
        judged = mark("With nobody, the hand is only judged.")
        return [
            Question("tiles", "pieces", mark("The six tiles"), low=FULL_HAND, high=FULL_HAND),
            Question("winner", "seat", mark("Whose hand is it?"), judged, default=NONE),
        ]

    def set_up(self, answers: Answers) -> HandState:
        """A deal as the answers say that it stood, but for the winner's tiles."""
        state = begun(self.rules.new_state(told=True), answers)
        assert isinstance(state, HandState)
        return state

    def settle(self, answers: Answers, names: Sequence[str]) -> Settled:
        state, scale = self.set_up(answers), self.rules.scale
        tiles, winner = answers["tiles"], answers["winner"]
        # A hand that is nobody's is judged at the first seat.
        state.turn = 0 if winner == NONE else winner
        state.hands.fill(state.turn, lent(tiles), 0, len(tiles))
        worth = state.worth(state.turn)
        if not worth:
            return Settled(tr("Not a win. {why}", why=state.why_no_win()), None, self._nearest(tiles))
        if winner == NONE:
            return Settled(tr("A winning hand, worth {n}.", n=worth), None, scale.reading(tiles))
        state.apply(WIN)
        verdict = tr("{who} won with a hand worth {n}.", who=names[winner], n=worth)
        return Settled(verdict, state, scale.reading(tiles))

    def _nearest(self, tiles: Sequence[int]) -> list[Group]:
        """The halves of a losing hand that come nearest to two triplets; none if it has no triplet."""
        counted = self.rules.scale.counted

        def triplets(pair: list[Kinds]) -> list[int]:
            return [sort for sort in map(sort_of, pair) if sort != NO_TRIPLET]

        def nearness(pair: list[Kinds]) -> tuple[int, int]:
            return len(triplets(pair)), sum(counted[sort] for sort in triplets(pair))

        def label(half: Kinds) -> str:
            name = self.rules.scale.named(half).label
            if counted[sort_of(half)]:
                return name
            return tr("{triplet}: does not count", triplet=name) if name else tr("No triplet")

        nearest = max(halves(tiles), key=nearness)
        return [Group(label(half), half) for half in nearest] if triplets(nearest) else []
