"""Settling real deals of Six Tigers and the Kanhu family."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from woodpile.engine.scoring import Answers, Question, Scorer, Settled, begun, check_enough, check_tricks
from woodpile.engine.state import NONE
from woodpile.errors import WoodpileError
from woodpile.games.common.cards import HAKKA
from woodpile.games.common.questions import check_most, last_trick, most_tricks, tricks_won, won
from woodpile.games.money.kanhu_plays import SPECIALS
from woodpile.games.money.kanhu_rules import KanhuRules, KanhuState
from woodpile.games.money.tigers_payments import ENOUGH, SAME_RANK
from woodpile.games.money.tigers_rules import TigersRules, TigersState
from woodpile.words import mark, tr

_HAND: Final = 12
#: The four 1s and the Extra Ace, as bits.
_TIGERS: Final = int(SAME_RANK[0])


def _has_winner(answers: Answers) -> bool:
    return bool(answers["ending"] != "nobody")


def _by_tricks(answers: Answers) -> bool:
    return bool(answers["ending"] == "tricks")


class TigersScorer(Scorer):
    def __init__(self, rules: TigersRules) -> None:
        self.rules: Final = rules

    def questions(self) -> list[Question]:
        dreaming = self.rules.seats == 4
        endings = {"tricks": mark("Six tricks or more")}
        endings |= {"five-tigers": mark("Five Tigers")} if dreaming else {}
        endings |= {"nobody": mark("Nobody won")}
        asked = [
            Question("dealer", "seat", mark("Who was the Master?")),
            Question("ending", "choice", mark("How was the deal won?"), default="tricks", choices=endings),
            Question("winner", "seat", mark("Who won?"), when=_has_winner),
        ]
        if dreaming or self.rules.tariff._red_bonus:
            text = mark("Those that won the winner’s tricks, and those claimed: one for each trick.")
            size = Question("cards", "pieces", mark("The winning cards"), text)
        else:
            text = mark("Count the old cards that were claimed too.")
            size = Question("tricks", "count", mark("The winner’s tricks"), text)
        asked.append(replace(size, low=ENOUGH, high=_HAND, when=_by_tricks))
        title = mark("Who called, and so was vulnerable?")
        asked.append(Question("vulnerable", "seat", title, default=NONE, when=_by_tricks))
        if dreaming:
            asked.append(
                Question("dream", "pieces", mark("The dreamer’s card"), low=1, high=1, when=_has_winner)
            )
        return asked

    def settle(self, answers: Answers, names: Sequence[str]) -> Settled:
        rules, dealt = self.rules, [int(kind) for kind in self.rules.pieces]
        for dream in answers.get("dream", ()):
            place = rules.hand_start(2, 0)
            dealt[place], dealt[dream] = dream, dealt[place]
        state = begun(TigersState(rules, True), answers, dealt)
        if not _has_winner(answers):
            state.settle()
            return Settled(tr("Nobody won this deal."), state)
        winner, state.vulnerable = answers["winner"], answers.get("vulnerable", NONE)
        cards = sum(1 << kind for kind in answers.get("cards", ())) if _by_tricks(answers) else _TIGERS
        if state.dreamer != NONE and state.dreamer in (winner, state.vulnerable):
            raise WoodpileError(
                tr("{who} sits opposite the Master, and so is the dreamer.", who=names[state.dreamer])
            )
        if state.vulnerable == state.dealer:
            raise WoodpileError(tr("The Master cannot call, and so is never vulnerable."))
        for dream in answers.get("dream", ()):
            if cards >> dream & 1:
                raise WoodpileError(
                    tr("{piece} cannot be both a winning card and the dreamer’s.", piece=HAKKA.name(dream))
                )
        if _by_tricks(answers) and cards & _TIGERS == _TIGERS:
            raise WoodpileError(tr("A hand with the four 1s and the Extra Ace wins at once, as Five Tigers."))
        state.winning[winner] = cards
        if not _by_tricks(answers):
            state._win(winner, rules.five_tigers)
            return Settled(tr("{who} showed the Five Tigers.", who=names[winner]), state)
        tricks = answers.get("tricks", cards.bit_count())
        state._win(winner, tricks)
        return Settled(tr("{who} won with {n} tricks.", who=names[winner], n=tricks), state)


class KanhuScorer(Scorer):
    def __init__(self, rules: KanhuRules) -> None:
        self.rules: Final = rules

    def questions(self) -> list[Question]:
        rules = self.rules
        asked = [Question("dealer", "seat", mark("Who dealt?"))] if rules.rotates else []
        asked += [last_trick()] if rules.scoring == "last-trick" else [most_tricks(), tricks_won(rules)]
        if rules.options["specials"] and rules.special_pay:
            title, none = mark("Specials that won a trick"), [0] * rules.seats
            asked.append(Question("specials", "counts", title, default=none, high=rules.sizes[0] // 3))
        return asked

    def settle(self, answers: Answers, names: Sequence[str]) -> Settled:
        rules = self.rules
        winner, tricks, specials = answers["winner"], answers.get("tricks", ()), answers.get("specials", ())
        if tricks:
            check_tricks(rules, tricks)
            check_most(winner, tricks, names)
            for seat, count in enumerate(specials):
                check_enough(names[seat], tricks[seat], 3 * count)
        # Two of the four specials share a card, so a pack makes three at once.
        most = min(rules.sizes[0] // 3, 3 * rules.copies[0])
        if sum(specials) > most:
            raise WoodpileError(
                tr("The specials add up to {n}, but a deal has room for {most}.", n=sum(specials), most=most)
            )
        state = begun(KanhuState(rules, True), answers)
        state.best = rules.table.where(lambda play: play.ladder is SPECIALS)[0]
        for state.holder, count in enumerate(specials):
            for _ in range(count):
                state.won()
        return won(state, winner, tricks, names)
