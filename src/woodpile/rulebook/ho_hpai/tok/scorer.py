"""Judging and settling a real deal of Tok."""

from __future__ import annotations

from collections.abc import Sequence

from woodpile.engine.definition import MOST_CARRY
from woodpile.engine.scoring import Answers, Question, Settled
from woodpile.rulebook.ho_hpai.shared.hand_rules import PASS, HandState
from woodpile.rulebook.ho_hpai.shared.scorer import HandScorer
from woodpile.rulebook.ho_hpai.tok.rules import TokState
from woodpile.words import mark, tr


def _is_drawn(answers: Answers) -> bool:
    return bool(answers.get("drawn"))


def _has_hand(answers: Answers) -> bool:
    return not _is_drawn(answers)


class TokScorer(HandScorer):
    """Also asks about the pot, and about the last tile. Even a drawn deal is settled, for its antes."""

    def questions(self) -> list[Question]:
        return [
            Question("drawn", "flag", mark("Did the deal end without a winner?"), default=False),
            Question("dealer", "seat", mark("Who dealt?"), when=_is_drawn),
            *[question._replace(when=_has_hand) for question in super().questions()],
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

    def set_up(self, answers: Answers) -> HandState:
        state = super().set_up(answers)
        assert isinstance(state, TokState)
        if answers.get("taken"):
            # Which of the six tiles was taken makes no difference to the payment.
            state.taken = answers["tiles"][0]
            state.discarder = (answers["winner"] - 1) % state.seats
        return state

    def settle(self, answers: Answers, names: Sequence[str]) -> Settled:
        if _has_hand(answers):
            return super().settle(answers, names)
        state = self.set_up(answers)
        state.apply(PASS)
        return Settled(tr("Nobody won, and the deal is drawn."), state)
