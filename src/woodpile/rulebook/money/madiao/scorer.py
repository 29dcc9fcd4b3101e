"""Settling real deals of Madiao."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from woodpile.authoring import (
    MADIAO,
    NONE,
    Answers,
    Question,
    Scorer,
    Settled,
    WoodpileError,
    begun,
    bits,
    check_enough,
    check_tricks,
    mark,
    tr,
)
from woodpile.rulebook.money.madiao.payments import TOPS_AND_BOTTOMS, WINNING_HANDS
from woodpile.rulebook.money.madiao.plays import GREAT_TENS, HAND, SEATS, TOPS
from woodpile.rulebook.money.madiao.rules import MadiaoRules, MadiaoState

_MOST_TOPS: Final = bits.count(TOPS)
_HANDS: Final = {hand.name: hand for hand in WINNING_HANDS}
#: A pack that gives every seat all four suits and no winning hand, which would be paid as it was dealt.
_MIXED_PACK: Final = sorted(range(MADIAO.size), key=lambda card: card % 5)


def _played_out(answers: Answers) -> bool:
    return bool(answers.get("ending", "tricks") == "tricks")


def _by_hand(answers: Answers) -> bool:
    return not _played_out(answers)


def _hundred_in_play(answers: Answers) -> bool:
    return _played_out(answers) and answers["hundred"] != NONE


class MadiaoScorer(Scorer):
    """Asks for the tricks and the tops, and for more only if somebody was dealt the Hundred."""

    def __init__(self, rules: MadiaoRules) -> None:
        self.rules: Final = rules

    def questions(self) -> list[Question]:
        asked = [Question("dealer", "seat", mark("Who was the banker?"))]
        if self.rules.melds:
            endings = {"tricks": mark("Eight tricks were played")} | {
                name: hand.title for name, hand in _HANDS.items()
            }
            asked += [
                Question(
                    "ending", "choice", mark("How did the deal end?"), default="tricks", choices=endings
                ),
                Question("winner", "seat", mark("Who had that hand?"), when=_by_hand),
            ]
        tops = mark(
            "The highest card of each suit is a top. If the upcard is one, its second counts instead."
        )
        fates = {
            "nothing": mark("It won no trick"),
            "trick": mark("It won a trick"),
            "great-tens": mark("Its player won with all three great Tens"),
            "zero-cash": mark("With those three, and Zero Cash too"),
        }
        asked += [
            Question("tricks", "counts", mark("Tricks won"), high=HAND, when=_played_out),
            Question(
                "tops",
                "counts",
                mark("Tricks won with tops"),
                tops,
                default=(0,) * SEATS,
                high=_MOST_TOPS,
                when=_played_out,
            ),
            Question("hundred", "seat", mark("Who was dealt the Hundred?"), default=NONE),
            Question(
                "won",
                "choice",
                mark("What did the Hundred win?"),
                default="nothing",
                choices=fates,
                when=_hundred_in_play,
            ),
        ]
        if self.rules.under_card:
            title = mark("Who is fined for the under card?")
            text = mark("If it is a top: whoever played the second of its suit face up.")
            asked.append(Question("fined", "seat", title, text, default=NONE, when=_played_out))
        return asked

    def settle(self, answers: Answers, names: Sequence[str]) -> Settled:
        state = begun(MadiaoState(self.rules, told=True), answers, _MIXED_PACK)
        state.hundred = answers["hundred"]
        if _by_hand(answers):
            winner, hand = answers["winner"], _HANDS[answers["ending"]]
            if hand is TOPS_AND_BOTTOMS and state.hundred == winner:
                raise WoodpileError(
                    tr("The tops and the bottoms fill a hand, so it cannot hold the Hundred.")
                )
            state.win_by_hand(winner, hand)
            return Settled(tr("{who} won with the hand as dealt.", who=names[winner]), state)
        self._check(answers, names)
        outcome, won = state.outcome, answers.get("won", "nothing")
        for seat in range(SEATS):
            outcome.tricks[seat] = answers["tricks"][seat]
            outcome.tops[seat] = answers["tops"][seat]
        outcome.hundred_won = won != "nothing"
        outcome.great_tens = won in ("great-tens", "zero-cash")
        outcome.zero_cash = won == "zero-cash"
        outcome.fined = answers.get("fined", NONE)
        state.pay_outcome()
        if state.winner == NONE:
            return Settled(tr("Nobody gained or lost."), state)
        return Settled(tr("{who} gained most.", who=names[state.winner]), state)

    def _check(self, answers: Answers, names: Sequence[str]) -> None:
        """Refuses more tops than the pack has, and more winning cards than a player has tricks."""
        tricks, tops, won = answers["tricks"], answers["tops"], answers.get("won", "nothing")
        check_tricks(self.rules, tricks)
        if sum(tops) > _MOST_TOPS:
            raise WoodpileError(tr("There are only four tops, not {n}.", n=sum(tops)))
        if sum(tops) == _MOST_TOPS and answers.get("fined", NONE) != NONE:
            raise WoodpileError(tr("All four tops won tricks, so the under card cannot be one."))
        # Of the Hundred's winning cards, so many are tops and so many are not. Myriad Myriad is a top.
        lesser_tens = bits.count(GREAT_TENS) - 1
        least_tops, others = {
            "nothing": (0, 0),
            "trick": (0, 1),
            "great-tens": (1, lesser_tens),
            "zero-cash": (2, lesser_tens),
        }[won]
        for seat, name in enumerate(names):
            holds_hundred = seat == answers["hundred"]
            if holds_hundred and tops[seat] < least_tops:
                raise WoodpileError(
                    tr("Myriad Myriad and Zero Cash are tops, so count them among those of {who}.", who=name)
                )
            check_enough(name, tricks[seat], tops[seat] + (others if holds_hundred else 0))
