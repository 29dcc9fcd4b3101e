"""Settling real deals of Tien Gow and Ancient Tiles."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple

from woodpile.engine.definition import MOST_CARRY
from woodpile.engine.scoring import Answers, Question, Scorer, Settled, begun, check_enough, check_tricks
from woodpile.engine.state import NONE
from woodpile.errors import WoodpileError
from woodpile.rulebook.common.questions import last_trick, tricks_won
from woodpile.rulebook.tien_gow.classic.rules import (
    BIG_SIX,
    LITTLE_THREE,
    SUPREME,
    TienGowRules,
    TienGowState,
)
from woodpile.rulebook.tien_gow.shared import payments
from woodpile.rulebook.tien_gow.shared.plays import HAND, TABLE
from woodpile.words import mark, tr

#: These stand for all quartets, and for all plays that earn no bonus.
_QUARTET: Final = TABLE.number("6-6 6-6 6-3 5-4")
_PLAIN: Final = TABLE.number("6-6")
#: For each ending but a capture, a play that could be led to the last trick and win it.
_WINNING_LEADS: Final = {
    "plain": _PLAIN,
    "supreme": SUPREME,
    "quartet": _QUARTET,
    "little-three": LITTLE_THREE,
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


class _Trick(NamedTuple):
    """A trick that the answers tell of: who won it, the play that was led, and the play that won."""

    winner: int
    lead: int
    best: int


def _last_trick(winner: int, ending: str) -> _Trick:
    if ending == "capture":
        return _Trick(winner, lead=LITTLE_THREE, best=BIG_SIX)
    return _Trick(winner, lead=_WINNING_LEADS[ending], best=_WINNING_LEADS[ending])


def _known_tricks(answers: Answers) -> list[_Trick]:
    """The earlier tricks that collected, and then the last trick."""
    quartets = enumerate(answers.get("quartets", ()))
    tricks = [_Trick(seat, lead=_QUARTET, best=_QUARTET) for seat, count in quartets if count]
    if answers.get("supreme", NONE) != NONE:
        tricks.append(_Trick(answers["supreme"], lead=SUPREME, best=SUPREME))
    return [*tricks, _last_trick(answers["winner"], answers.get("ending", "plain"))]


def _played(answers: Answers) -> bool:
    return answers.get("ending") != "one-red"


def _banker_swept(answers: Answers) -> bool:
    return "tricks" in answers and "dealer" in answers and answers["tricks"][answers["dealer"]] == HAND


class TienGowScorer(Scorer):
    """Asks only what the options make matter, and replays the tricks that earn a bonus."""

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
            asked.append(
                Question("carry", "count", title, _CARRIES[rules.scheme], default=0, high=MOST_CARRY)
            )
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
            none = [0] * rules.seats
            asked.append(Question("quartets", "counts", title, text, default=none, high=1, when=_played))
        if earned:
            title = mark("Could the banker’s first lead have been beaten?")
            text = mark("By any play made from the other 24 tiles, whoever held them.")
            asked.append(Question("beatable", "flag", title, text, when=_banker_swept))
        return asked

    def settle(self, answers: Answers, names: Sequence[str]) -> Settled:
        state, winner = begun(TienGowState(self.rules, told=True), answers), answers["winner"]
        if not _played(answers):
            state.win_by_one_red(winner)
            return Settled(tr("{who} won the deal with one red pip.", who=names[winner]), state)
        tricks = _known_tricks(answers)
        self._check(answers, tricks, names)
        # The state holds an unshuffled pack, in which the other hands can beat Little Three. That so stands
        # for any first lead that could be beaten, and the Supreme for any that could not.
        state.first_lead = LITTLE_THREE if answers.get("beatable") else SUPREME
        for trick in tricks:
            state.holder, state.lead, state.best = trick.winner, trick.lead, trick.best
            state.size = TABLE.size(trick.best)
            state.won()
        for seat, count in enumerate(answers["tricks"]):
            state.tricks[seat] = count
        state.leader = answers.get("captured", winner)
        state.settle()
        return Settled(tr("{who} won the last trick, and the deal.", who=names[winner]), state)

    def _check(self, answers: Answers, tricks: list[_Trick], names: Sequence[str]) -> None:
        """Refuses answers that no deal could give together."""
        counts, winner, captured = answers["tricks"], answers["winner"], answers.get("captured", NONE)
        check_tricks(self.rules, counts)
        if sum(trick.lead in (SUPREME, LITTLE_THREE) for trick in tricks) > 1:
            raise WoodpileError(
                tr("The set has one Little Three, so it cannot be in both the Supreme and the last trick.")
            )
        if captured == winner:
            raise WoodpileError(tr("{who} cannot both lead Little Three and beat it.", who=names[winner]))
        least = [0] * len(names)
        for trick in tricks:
            least[trick.winner] += TABLE.size(trick.best)
        for seat, name in enumerate(names):
            check_enough(name, counts[seat], least[seat])
        # The Supreme and Little Three beat nothing, so whoever wins with one led it. After a capture the
        # leader is known too. A leader must have won the trick before.
        last = tricks[-1]
        leader = winner if last.best in (SUPREME, LITTLE_THREE) else captured
        from_last_trick = TABLE.size(last.best) if leader == winner else 0
        if leader != NONE and counts[leader] == from_last_trick:
            raise WoodpileError(
                tr("To lead to the last trick, {who} must have won the one before.", who=names[leader])
            )
        if self.rules.early_death and counts[winner] == 1:
            raise WoodpileError(
                tr("Early death: a player with no trick may not win a last trick of one tile.")
            )
