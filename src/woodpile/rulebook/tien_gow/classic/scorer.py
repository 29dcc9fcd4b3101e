"""Settling real deals of Tien Gow and Ancient Tiles."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from woodpile.engine.definition import MOST_CARRY
from woodpile.engine.scoring import Answers, Question, Scorer, Settled, begun, check_enough, check_tricks
from woodpile.engine.state import NONE
from woodpile.errors import WoodpileError
from woodpile.rulebook.common.questions import last_trick, tricks_won
from woodpile.rulebook.tien_gow.classic.rules import TienGowRules, TienGowState
from woodpile.rulebook.tien_gow.shared import payments
from woodpile.rulebook.tien_gow.shared.plays import BIG_SIX, HAND, LITTLE_THREE, SUPREME, TABLE
from woodpile.words import mark, tr

#: These stand for all quartets, and for all plays that earn no bonus.
_QUARTET: Final = TABLE.number("6-6 6-6 6-3 5-4")
_PLAIN: Final = TABLE.number("6-6")
#: For each ending, the last trick's lead and the play that won it.
_LAST_PLAYS: Final = {
    "plain": (_PLAIN, _PLAIN),
    "supreme": (SUPREME, SUPREME),
    "quartet": (_QUARTET, _QUARTET),
    "little-three": (LITTLE_THREE, LITTLE_THREE),
    "capture": (LITTLE_THREE, BIG_SIX),
}
_BONUS_ENDINGS: Final = {
    "supreme": mark("The Supreme"),
    "quartet": mark("A quartet"),
    "little-three": mark("Little Three alone"),
    "capture": mark("Big Six over Little Three"),
}
_CARRIES: Final = {
    payments.RISING: mark("The deals in a row that this banker has just won as banker."),
    payments.STREAK: mark("The deals in a row that this banker has just won, as banker or not."),
}


def _played(answers: Answers) -> bool:
    return answers.get("ending") != "one-red"


def _banker_swept(answers: Answers) -> bool:
    return "tricks" in answers and "dealer" in answers and answers["tricks"][answers["dealer"]] == HAND


class TienGowScorer(Scorer):
    def __init__(self, rules: TienGowRules) -> None:
        self.rules: Final = rules

    def questions(self) -> list[Question]:
        rules = self.rules
        earned = rules.earned_sweep and rules.bonuses
        asked = []
        if rules.scheme != payments.PLAIN or earned:
            asked.append(Question("dealer", "seat", mark("Who was the banker?")))
        if rules.carries:
            title = mark("The banker’s run of wins")
            asked.append(Question("carry", "count", title, _CARRIES[rules.scheme], 0, high=MOST_CARRY))
        asked.append(last_trick())
        endings = {"plain": mark("An ordinary play")}
        if rules.bonuses:
            endings |= {
                name: text for name, text in _BONUS_ENDINGS.items() if name != "quartet" or rules.mixed
            }
        if rules.one_red:
            endings["one-red"] = mark("No play: a hand with one red pip")
        if len(endings) > 1:
            asked.append(Question("ending", "choice", mark("With what?"), default="plain", choices=endings))
        if rules.bonuses:
            title = mark("Who led Little Three?")
            asked.append(Question("captured", "seat", title, when=lambda a: a["ending"] == "capture"))
        asked.append(tricks_won(rules, _played))
        if rules.bonuses:
            title = mark("Who won an earlier trick with the Supreme?")
            asked.append(Question("supreme", "seat", title, default=NONE, when=_played))
        if rules.bonuses and rules.mixed:
            title, text = mark("Earlier quartets"), mark("The quartets that won a trick before the last.")
            asked.append(Question("quartets", "counts", title, text, [0] * 4, high=1, when=_played))
        if earned:
            title = mark("Could the banker’s first lead have been beaten?")
            text = mark("By any play made from the other 24 tiles, whoever held them.")
            asked.append(Question("beatable", "flag", title, text, when=_banker_swept))
        return asked

    def settle(self, answers: Answers, names: Sequence[str]) -> Settled:
        state, winner = begun(TienGowState(self.rules, True), answers), answers["winner"]
        if not _played(answers):
            state.win_by_one_red(winner)
            return Settled(tr("{who} won the deal with one red pip.", who=names[winner]), state)
        tricks = [(seat, _QUARTET, _QUARTET) for seat, n in enumerate(answers.get("quartets", ())) if n]
        if answers.get("supreme", NONE) != NONE:
            tricks.append((answers["supreme"], SUPREME, SUPREME))
        tricks.append((winner, *_LAST_PLAYS[answers.get("ending", "plain")]))
        self._check(answers, tricks, names)
        # Other hands of the unshuffled pack beat Little Three, and nothing beats the Supreme.
        state.first_lead = LITTLE_THREE if answers.get("beatable") else SUPREME
        for state.holder, state.lead, state.best in tricks:
            state.size = TABLE.size(state.best)
            state.won()
        for seat, count in enumerate(answers["tricks"]):
            state.tricks[seat] = count
        state.leader = answers.get("captured", winner)
        state.settle()
        return Settled(tr("{who} won the last trick, and the deal.", who=names[winner]), state)

    def _check(self, answers: Answers, tricks: list[tuple[int, int, int]], names: Sequence[str]) -> None:
        """`tricks` are those that the answers tell of, each as its winner, its lead and its best play."""
        counts, winner, captured = answers["tricks"], answers["winner"], answers.get("captured", NONE)
        check_tricks(self.rules, counts)
        if sum(lead in (SUPREME, LITTLE_THREE) for _, lead, _ in tricks) > 1:
            raise WoodpileError(
                tr("The set has one Little Three, so it cannot be in both the Supreme and the last trick.")
            )
        if captured == winner:
            raise WoodpileError(tr("{who} cannot both lead Little Three and beat it.", who=names[winner]))
        least = [sum(TABLE.size(best) for who, _, best in tricks if who == seat) for seat in range(4)]
        for seat, name in enumerate(names):
            check_enough(name, counts[seat], least[seat])
        # These last tricks have a known leader, who must have won the trick before.
        leader = winner if tricks[-1][2] in (SUPREME, LITTLE_THREE) else captured
        if leader != NONE and counts[leader] == (TABLE.size(tricks[-1][2]) if leader == winner else 0):
            raise WoodpileError(
                tr("To lead to the last trick, {who} must have won the one before.", who=names[leader])
            )
        if self.rules.early_death and counts[winner] == 1:
            raise WoodpileError(
                tr("Early death: a player with no trick may not win a last trick of one tile.")
            )
