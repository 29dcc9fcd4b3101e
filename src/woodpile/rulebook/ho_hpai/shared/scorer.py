"""Judging and settling a real hand of Ho-Hpai, Culin's game or Tok."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from woodpile.engine.definition import MOST_CARRY
from woodpile.engine.presenter import Group
from woodpile.engine.scoring import Answers, Question, Scorer, Settled, begun
from woodpile.engine.state import NONE
from woodpile.rulebook.ho_hpai.shared import winning_rules
from woodpile.rulebook.ho_hpai.shared.hand_rules import PASS, WIN, HandRules, HandState
from woodpile.words import mark, tr


def _has_hand(answers: Answers) -> bool:
    return not answers.get("drawn")


class HandScorer(Scorer):
    def __init__(self, rules: HandRules) -> None:
        self.rules: Final = rules

    def questions(self) -> list[Question]:
        judged = mark("With nobody, the hand is only judged.")
        hand = [
            Question("tiles", "pieces", mark("The six tiles"), low=6, high=6, when=_has_hand),
            Question("winner", "seat", mark("Whose hand is it?"), judged, default=NONE, when=_has_hand),
        ]
        if not self.rules.has_pot:
            return hand
        return [
            Question("drawn", "flag", mark("Did the deal end without a winner?"), default=False),
            Question("dealer", "seat", mark("Who dealt?"), when=lambda answers: not _has_hand(answers)),
            *hand,
            Question(
                "taken",
                "flag",
                mark("Was the last tile a discard?"),
                mark("Then the player before the winner, who discarded it, pays alone."),
                default=False,
                when=_has_hand,
            ),
            Question(
                "carry",
                "count",
                mark("Chips left in the pot"),
                mark("From earlier deals, without this deal’s antes."),
                default=0,
                high=MOST_CARRY,
            ),
        ]

    def settle(self, answers: Answers, names: Sequence[str]) -> Settled:
        state, scale = begun(self.rules.new_state(True), answers), self.rules.scale
        assert isinstance(state, HandState)
        if not _has_hand(answers):
            state.apply(PASS)
            return Settled(tr("Nobody won, and the deal is drawn."), state)
        tiles, winner = answers["tiles"], answers["winner"]
        state.turn = max(winner, 0)
        state.hands.fill(state.turn, vec[i64](tiles), 0, len(tiles))
        worth = state.worth(state.turn)
        if not worth:
            return Settled(tr("Not a win. {why}", why=state.why_no_win()), None, self._nearest(tiles))
        if winner == NONE:
            return Settled(tr("A winning hand, worth {n}.", n=worth), None, scale.reading(tiles))
        if answers.get("taken"):
            state.note_taken(tiles[0], (winner - 1) % state.seats)
        state.apply(WIN)
        verdict = tr("{who} won with a hand worth {n}.", who=names[winner], n=worth)
        return Settled(verdict, state, scale.reading(tiles))

    def _nearest(self, tiles: Sequence[int]) -> list[Group]:
        """The halves of a losing hand that come nearest to two triplets; none if it has no triplet."""

        def sorts(pair: list[tuple[int, ...]]) -> list[int]:
            return [sort for sort in map(winning_rules.sort_of, pair) if sort != winning_rules.NO_TRIPLET]

        def label(half: tuple[int, ...]) -> str:
            name = winning_rules.named(half).label
            if counted[winning_rules.sort_of(half)]:
                return name
            return tr("{triplet}: does not count", triplet=name) if name else tr("No triplet")

        counted = self.rules.scale.counted
        pair = max(
            winning_rules.halves(tiles), key=lambda p: (len(sorts(p)), sum(counted[s] for s in sorts(p)))
        )
        return [Group(label(half), half) for half in pair] if sorts(pair) else []
