"""Settling a real deal of Bất, from each hand's points. Cards are asked about only where points are equal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from woodpile.authoring import Answers, Question, Scorer, Settled, WoodpileError, begun, mark, tr
from woodpile.rulebook.banking.bat.rules import MOST_POINTS, TEN, BatRules, BatState
from woodpile.rulebook.banking.shared.scorer import bank_questions, place_bets, verdict

#: Stand-ins for the strength of a hand's strongest card. Only their order matters.
_WEAKER, _BANKERS, _STRONGER, _BEST = range(4)


class BatScorer(Scorer):
    def __init__(self, rules: BatRules) -> None:
        self.rules: Final = rules

    def questions(self) -> list[Question]:
        counting = mark("A card counts its number. The Old Man, Chi Chi and Thang Thang count 1.")
        strength = mark("The Old Man is strongest, then tens, myriads, strings and coins, each from 9 down.")
        return [
            *bank_questions(self.rules),
            Question("points", "counts", mark("Points in each hand"), counting, high=MOST_POINTS),
            Question(
                "stronger",
                "seats",
                mark("Of those with the banker’s points, who holds a card stronger than all the banker’s?"),
                strength,
                when=lambda answers: bool(self._level(answers)),
            ),
            Question(
                "best",
                "seat",
                mark("Whose hand of ten has the strongest card?"),
                strength,
                when=lambda answers: len(self._rival_tens(answers)) > 1,
            ),
        ]

    def _level(self, answers: Answers) -> list[int]:
        """The players whose bets the strongest card decides."""
        if not {"dealer", "points"} <= answers.keys():
            return []
        banker, points = answers["dealer"], answers["points"]
        if not (0 < points[banker] <= TEN and self.rules.settles(points[banker], points[banker])):
            return []
        return [seat for seat, total in enumerate(points) if seat != banker and total == points[banker]]

    def _rival_tens(self, answers: Answers) -> list[int]:
        """The players whose ten is not known to be weaker than the banker's."""
        if not {"dealer", "points"} <= answers.keys():
            return []
        tens = [seat for seat, total in enumerate(answers["points"]) if total == TEN]
        return [seat for seat in tens if answers["dealer"] not in tens or seat in answers.get("stronger", ())]

    def settle(self, answers: Answers, names: Sequence[str]) -> Settled:
        state = begun(BatState(self.rules, told=True), answers)
        place_bets(state, answers, names)
        for seat, points in enumerate(answers["points"]):
            if not points:
                raise WoodpileError(tr("{who} holds a card, and so at least 1 point.", who=names[seat]))
            state.points[seat] = points
            state.strongest[seat] = _BANKERS if seat == state.dealer else _WEAKER
        for seat in answers.get("stronger", ()):
            if seat not in self._level(answers):
                raise WoodpileError(tr("{who} is not a player with the banker’s points.", who=names[seat]))
            state.strongest[seat] = _STRONGER
        if "best" in answers:
            if answers["best"] not in self._rival_tens(answers):
                who = names[answers["best"]]
                raise WoodpileError(tr("By the other answers, {who} cannot have the best ten.", who=who))
            state.strongest[answers["best"]] = _BEST
        state.settle()
        return Settled(verdict(state, names), state)
