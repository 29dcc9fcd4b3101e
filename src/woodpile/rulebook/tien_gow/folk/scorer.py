"""Settling real deals of the village game of Tien Gow."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from woodpile.engine.scoring import Answers, Question, Scorer, Settled, begun, check_enough, check_tricks
from woodpile.engine.state import NONE
from woodpile.errors import WoodpileError
from woodpile.rulebook.common.questions import check_most, last_trick, most_tricks, tricks_won, won
from woodpile.rulebook.tien_gow.folk import rules as folk_rules
from woodpile.rulebook.tien_gow.folk.rules import FolkRules, FolkState
from woodpile.words import mark, tr


def _contested(answers: Answers) -> bool:
    """Whether tricks were played, which takes two bidders if there were bids."""
    return "bidders" not in answers or len(answers["bidders"]) > 1


class FolkScorer(Scorer):
    """Asks who bid and who won, and for the tricks where the scoring needs them."""

    def __init__(self, rules: FolkRules) -> None:
        self.rules: Final = rules

    def questions(self) -> list[Question]:
        rules = self.rules
        asked = []
        if rules.resting or rules.bidding or rules.scoring == "classic":
            asked.append(Question("dealer", "seat", mark("Who dealt?")))
        if rules.bidding:
            asked.append(Question("bidders", "seats", mark("Who bid in?")))
        asked.append((most_tricks if rules.scoring == "most-tricks" else last_trick)(_contested))
        if rules.scoring != "last-trick":
            asked.append(tricks_won(rules, _contested))
        return asked

    def settle(self, answers: Answers, names: Sequence[str]) -> Settled:
        state = begun(FolkState(self.rules, told=True), answers)
        winner, tricks = answers.get("winner"), answers.get("tricks", ())
        takers = [seat for seat, count in enumerate(tricks) if count] + ([] if winner is None else [winner])
        for seat in [*answers.get("bidders", ()), *takers]:
            if not state.plays(seat):
                raise WoodpileError(tr("{who} sits before the dealer, and so rests.", who=names[seat]))
        while state.bidding:
            state.apply(folk_rules.IN if state.turn in answers["bidders"] else folk_rules.OUT)
        if winner is None and state.winner == NONE:
            return Settled(tr("Nobody bid, so the deal is void."), state)
        if winner is None:
            return Settled(tr("{who} won as the only bidder.", who=names[state.winner]), state)
        for seat in takers:
            if not state.plays(seat):
                raise WoodpileError(tr("{who} stayed out, and so won no trick.", who=names[seat]))
        if tricks:
            check_tricks(self.rules, tricks)
            check_enough(names[winner], tricks[winner], least=1)
        if self.rules.scoring == "most-tricks":
            check_most(winner, tricks, names)
        return won(state, winner, tricks, names)
