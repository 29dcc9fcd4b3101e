"""Settling real deals of the Kanhu family."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from woodpile.engine.scoring import Answers, Question, Scorer, Settled, begun, check_enough, check_tricks
from woodpile.errors import WoodpileError
from woodpile.rulebook.common.questions import check_most, last_trick, most_tricks, tricks_won, won
from woodpile.rulebook.money.kanhu.plays import SPECIAL_CARDS
from woodpile.rulebook.money.kanhu.rules import KanhuRules, KanhuState
from woodpile.rulebook.money.shared.plays import TRIO
from woodpile.words import mark, tr

#: Two of the article's four specials share a card, so one pack can make only three of them in a deal.
_SPECIALS_IN_A_PACK: Final = 3


class KanhuScorer(Scorer):
    """Asks who won and with how many tricks, and replays the tricks that specials won."""

    def __init__(self, rules: KanhuRules) -> None:
        self.rules: Final = rules

    def questions(self) -> list[Question]:
        rules = self.rules
        asked = [Question("dealer", "seat", mark("Who dealt?"))] if rules.rotates else []
        asked += [last_trick()] if rules.scoring == "last-trick" else [most_tricks(), tricks_won(rules)]
        if rules.specials and rules.special_pay:
            title, none = mark("Specials that won a trick"), [0] * rules.seats
            asked.append(Question("specials", "counts", title, default=none, high=rules.sizes[0] // TRIO))
        return asked

    def settle(self, answers: Answers, names: Sequence[str]) -> Settled:
        rules = self.rules
        winner, tricks, specials = answers["winner"], answers.get("tricks", ()), answers.get("specials", ())
        if tricks:
            check_tricks(rules, tricks)
            check_most(winner, tricks, names)
            for seat, count in enumerate(specials):
                check_enough(names[seat], tricks[seat], least=TRIO * count)
        listed = tuple(rules.pack.spell(rules.table.plays[play].kinds) for play in rules.special_plays)
        in_a_pack = _SPECIALS_IN_A_PACK if listed == SPECIAL_CARDS else len(listed)
        most = min(rules.sizes[0] // TRIO, in_a_pack * rules.packs)
        if sum(specials) > most:
            raise WoodpileError(
                tr("The specials add up to {n}, but a deal has room for {most}.", n=sum(specials), most=most)
            )
        state = begun(KanhuState(rules, told=True), answers)
        state.best = rules.special_plays[0]
        for seat, count in enumerate(specials):
            state.holder = seat
            for _ in range(count):
                state.won()
        return won(state, winner, tricks, names)
