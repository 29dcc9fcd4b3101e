"""What the scorers of several trick games ask and do."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from woodpile.engine.scoring import Answers, Question, Settled
from woodpile.engine.state import Rules
from woodpile.engine.trick.state import TrickState
from woodpile.errors import WoodpileError
from woodpile.words import mark, tr

_When = Callable[[Answers], bool]


def _always(_answers: Answers) -> bool:
    return True


def last_trick(when: _When = _always) -> Question:
    return Question("winner", "seat", mark("Who won the last trick?"), when=when)


def most_tricks(when: _When = _always) -> Question:
    text = mark("Of equals, the one who won a trick latest.")
    return Question("winner", "seat", mark("Who has the most tricks?"), text, when=when)


def tricks_won(rules: Rules, when: _When = _always) -> Question:
    text = mark("A trick of two pieces each counts as two, and so on.")
    return Question("tricks", "counts", mark("Tricks won"), text, high=rules.sizes[0], when=when)


def check_most(winner: int, tricks: Sequence[int], names: Sequence[str]) -> None:
    """Refuses a winner by most tricks who has fewer than another player."""
    if tricks[winner] < max(tricks):
        top = names[tricks.index(max(tricks))]
        raise WoodpileError(tr("{who} has more tricks than {winner}.", who=top, winner=names[winner]))


def won(state: TrickState, winner: int, tricks: Sequence[int], names: Sequence[str]) -> Settled:
    """Settles a deal with these tricks, in which `winner` took the last or is first among equals."""
    for seat, count in enumerate(tricks):
        state.tricks[seat] = count
    state.holder = winner
    state.settle()
    return Settled(tr("{who} won the deal.", who=names[winner]), state)
